// What the host sends to a phone. casino_desktop/features/together/phone/view.py makes it.

/** For the eye, and for a screen reader. */
interface Said { text: string; spoken: string }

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

interface HandCard { card: string; note: string; spoken: string; reach: Reach | null }

/** A loose card or a build, named by its first card. */
interface Unit {
  name: string;
  sets: string[][];
  adds: number;
  note: string;
  spoken: string;
  build: { tag: string; owner: number } | null;
}

interface Step extends Said { seat: number; card: string; takes: string[]; cheered: boolean }

interface Seat {
  name: string;
  face: string;
  side: number;
  presence: string;
  note: string;
  about: string;
  deals: boolean;
  holds: number;
  shows: string[];
  spoken: string;
}

interface Row { title: string; points: number[]; counts: number[] | null }

interface Score {
  sides: { name: string; total: number; gain: number }[];
  spoken: string;
  round: string;
  lines: Row[];
  sum: Row;
  pad: Row[];
  total: Row;
  games: Row | null;
}

interface Ending { title: string; story: string; onward: string; waiting: string }

interface Game {
  can_move: boolean;
  round: number;
  played: number;
  waiting: string;
  stock: string;
  hand: HandCard[];
  units: Unit[];
  moves: Step[];
  score: Score;
  ending: Ending | null;
  undo: string;
}

interface State {
  type: "state";
  revision: number;
  phase: "lobby" | "play" | "score" | "over";
  seat: number;
  turn: number;
  hand: string[];
  table: string;
  scores: number[];
  winner: number | null;
  ready: number[];
  hints: boolean;
  can_undo: boolean;
  undo_awaits: number[];
  /** `meanings` goes by "card,target", where the cloth is "". The host is asked about any other drop. */
  phone: { rules: string; seats: Seat[]; game: Game | null; meanings: Record<string, Meaning> };
}

/** A hand card, where it is let go, and the table cards that were selected first. */
interface Drop { card: string; target: string; selection: string[] }

interface Answer extends Drop { type: "meaning"; revision: number; meaning: Meaning }
interface Hint { type: "hint"; revision: number; choice: Choice; advice: Said }
interface Refused { type: "refused"; reason: string; text: string }
interface Remark { type: "said"; seat: number; text: string }

type FromHost =
  | State
  | Answer
  | Hint
  | Refused
  | Remark
  | { type: "welcome"; token: string }
  | { type: "knocked" | "closing" | "pong" };

interface Command { type: string; revision?: number; [field: string]: unknown }

/** casino_desktop/features/together/phone/words.py makes it. */
interface Words {
  text: Record<string, string>;
  cards: Record<string, Said>;
  portraits: Record<string, string>;
  offered: string[];
  phrases: Record<string, string>;
  languages: Record<string, string>;
}
