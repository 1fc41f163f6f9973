// The seats, the moves and the score. casino_desktop/features/together/phone/view.py makes these.

/** For the eye, and for a screen reader. */
interface Said { text: string; spoken: string }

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

/** casino_desktop/features/together/phone/words.py makes it. */
interface Words {
  text: Record<string, string>;
  cards: Record<string, Said>;
  portraits: Record<string, string>;
  offered: string[];
  phrases: Record<string, string>;
  languages: Record<string, string>;
}
