// A hint, and its Why?. casino_desktop/features/together/phone/hints.py makes them.

/** The card that another seat could reply with. */
interface Ghost extends Said { seat: number; card: string }

interface Hint {
  type: "hint";
  revision: number;
  choice: Choice;
  advice: Said;
  /** By card. */
  marks: Record<string, "pointed" | "feared" | undefined>;
  ghost: Ghost | null;
  why: string;
  needs_why: boolean;
}

// From here on, several cards are one text, with spaces between.

interface ImaginedUnit { sets: string[]; tag: string; owner: number | null; spoken: string }

/** The cards before or after a move. `hands` and `piles` go by seat, and a pile has only the cards that show. */
interface Moment { hands: string[]; piles: string[]; units: ImaginedUnit[] }

interface ImaginedStep extends Said { seat: number; card: string; uses: string }

/** It has one more moment than it has steps. */
interface ImaginedLine { imagined: string; note: Said; outcome: Said; moments: Moment[]; steps: ImaginedStep[] }

interface Why {
  type: "why";
  revision: number;
  /** The better one first. */
  moves: { title: Said; verdict: Said }[];
  /** One for each move in the first deal, then one for each in the next, and so on. */
  lines: ImaginedLine[];
  other_cards: string;
  imagined: string;
}
