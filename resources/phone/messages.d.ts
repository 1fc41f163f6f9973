// The messages between the host and a phone. docs/protocol.md describes them.

interface State {
  type: "state";
  revision: number;
  phase: "lobby" | "play" | "score" | "over";
  rules: string;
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
  phone: { rules: string; may_pass_up: boolean; topics: string[][]; seats: Seat[]; game: Game | null };
}

interface Refused { type: "refused"; reason: string; text: string }
interface Remark { type: "said" | "undone"; seat: number; text: string }

/** What a join would meet. */
interface Vacancy {
  type: "table";
  has_seat: boolean;
  has_host: boolean;
  faces: string[];
  held: { name: string; face: string; is_away: boolean }[];
}

type FromHost =
  | State
  | Answer
  | Foreseen
  | Help
  | Hint
  | Why
  | Refused
  | Remark
  | Result
  | Vacancy
  | { type: "welcome"; token: string }
  | { type: "knocked" | "closing" | "pong" };

interface Command { type: string; revision?: number; [field: string]: unknown }
