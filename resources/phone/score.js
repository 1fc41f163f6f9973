// The score paper: the race while a round is played, its count when it ends, and the game's result.

import { byId, make, redraw, setText, setVariables } from "./dom.js";
import { unanswered } from "./memory.js";
import { sidePortraits, withSuits } from "./pictures.js";

/** @param {Row} row @param {string} kind */
function line({ title, points, counts }, kind) {
  const cells = points.map((figure, side) => {
    const shown = make("b", figure ? "won" : "", kind === "item" && !figure ? "–" : String(figure));
    if (!counts) return make("td", "", shown);
    return make("td", "", figure ? shown : "", make("small", "", `(${counts[side]})`));
  });
  const head = make("th", "", title);
  head.scope = "row";
  return make("tr", kind, head, ...cells);
}

/** @param {Score} score @param {Seat[]} seats */
export function scorePaper(score, seats) {
  const heads = score.sides.map(({ name }, side) => {
    const head = make("th", "", sidePortraits(seats, side), make("bdi", "name", name));
    head.scope = "col";
    return head;
  });
  const rows = [
    ...score.lines.map((row) => line(row, "item")),
    line(score.sum, "sum"),
    line(score.total, "total"),
    ...(score.games ? [line(score.games, "games")] : []),
    ...score.pad.map((row) => line(row, "round")),
  ];
  rows.forEach((row, order) => setVariables(row, { order: Math.min(order, score.lines.length + 1) }));
  const top = make("thead", "", make("tr", "", make("td", "", score.round), ...heads));
  const paper = make("table", "paper", top, make("tbody", "", ...rows));
  setVariables(paper, { sides: heads.length });
  return paper;
}

/** @param {State} state @param {Game} game @param {Ending} ending */
export function showEnding({ winner, ready, seat, can_undo, undo_awaits, phone: { seats } }, game, ending) {
  const isReady = ready.includes(seat) || unanswered !== null;
  const faces = seats.map(({ name, face }) => [name, face]);
  const story = winner === null ? `${game.moves.at(-1)?.text ?? ""} ${ending.story}` : ending.story;
  setText(byId("ending-title"), ending.title);
  redraw(byId("story"), story, () => withSuits(story));
  redraw(byId("winners"), [winner, faces], () => (winner === null ? [] : [sidePortraits(seats, winner)]));
  redraw(byId("count"), [game.score, faces], () => [scorePaper(game.score, seats)]);
  setText(byId("onward"), ending.onward);
  byId("onward").setAttribute("aria-disabled", String(isReady));
  byId("undo-last").hidden = !can_undo;
  setText(byId("awaited"), undo_awaits.includes(seat) ? "" : game.undo || ending.waiting);
}
