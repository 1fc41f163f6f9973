// The cards, as the host describes them. casino_desktop/features/together/phone/cards.py makes these.

interface Light { highlight: string; style: string; set: number; sum: string; builds: string; spoken: string }

/** By a unit's name. A unit that is left out is dimmed. */
type Lights = Record<string, Light | undefined>;

interface Choice {
  move: string;
  card: string;
  label: Said;
  sums: string;
  uses: string;
  sets: string[][];
  lights: Lights;
}

/** With no choices, `text` is a refusal. `instead` is the capture that a trail would pass up. */
interface Meaning { choices: Choice[]; text: Said; question?: Said; instead: Choice | null }

interface Reach { lights: Lights; prompt: Said }

/** `about` explains its note, and says what it scores. */
interface HandCard { card: string; note: string; about: Said | null; spoken: string; reach: Reach | null }

/** A loose card or a build, named by its first card. */
interface Unit {
  name: string;
  sets: string[][];
  adds: number;
  note: string;
  about: Said | null;
  spoken: string;
  build: { tag: string; owner: number } | null;
}

/** `units` go from the top down. A pile with a `refusal` is closed to this seat, and has only its top card. */
interface Pile { units: Unit[]; spoken: string; refusal: Said | null; is_robbed: boolean }

/** A hand card, where it is let go, and the table cards that were selected first. */
interface Drop { card: string; target: string; selection: string[] }

interface Answer extends Drop { type: "meaning"; revision: number; meaning: Meaning }

/** `meanings` goes by "card,target", where the cloth is "". The host is asked about any other drop. */
interface Foreseen { type: "foreseen"; revision: number; meanings: Record<string, Meaning> }
