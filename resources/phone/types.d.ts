// The seats, the moves and the score. view.py and score.py, in casino_desktop/features/together/phone, make these.

/** For the eye, and for a screen reader. */
interface Said { text: string; spoken: string }

/** A call has no card, and a pass no words. `takes` go to the pile of `seat`, and `stolen` has each card's victim. */
interface Step extends Said {
  seat: number;
  card: string;
  takes: string[];
  stolen: Record<string, number>;
  sound: string;
  cheer: string;
}

/** Only the partner who may call is sent one. */
interface CallOffer { move: string; label: string; text: string; seconds: number }

/** The name's first part may be shortened first, since the second tells it from the other names. */
interface Player { face: string; name_parts: [string, string] }

interface Seat extends Player {
  name: string;
  is_partner: boolean;
  side: number;
  presence: string;
  note: string;
  about: string;
  deals: boolean;
  holds: number;
  shows: string[];
  spoken: string;
}

interface Row { title: string; points: number[] }

/** `cards` are by side, and only at a round's end. An empty one lies face down. */
interface Item extends Row { note: string; counts: number[] | null; cards?: string[][] }

interface Score {
  sides: { players: Player[]; is_own: boolean; total: number; gain: number }[];
  goal: string;
  points_are_bad: boolean;
  is_final: boolean;
  leader: number | null;
  spoken: string;
  lines: Item[];
  notes: string[];
  /** For a screen reader: the cards that score, by their names in this game. */
  card_names: Record<string, string | undefined>;
  sum: Row;
  pad: Row[];
  total: Row | null;
  games: Row | null;
}

interface Outcome { title: string; story: string; winner: number | null }

interface Ending extends Outcome { onward: string; waiting: string }

interface Result extends Outcome { type: "result"; score: Score }

interface Game {
  can_move: boolean;
  round: number;
  played: number;
  waiting: string;
  stock: string;
  /** The other seats, from left to right. */
  others: number[];
  to_play: number | null;
  /** How many cards a deal gives each seat. */
  dealt: number;
  hand: HandCard[];
  units: Unit[];
  /** By seat, or none where the piles lie face down. */
  piles: Pile[];
  call: CallOffer | null;
  moves: Step[];
  last_move: string;
  news: Said;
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
