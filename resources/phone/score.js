// The end of a round or a game: its screen, and the sheet for a guest who was away at the time.

import { announce, byId, make, redraw, setText } from "./dom.js";
import { unanswered } from "./memory.js";
import { scorePaper } from "./paper.js";
import { sidePortraits, withSuits } from "./pictures.js";
import { openSheet } from "./sheets.js";

/** @param {Outcome} outcome @param {Score} score */
function winners({ winner }, { sides }) {
  return winner === null ? [] : [sidePortraits(sides[winner].players, winner)];
}

/** @param {State} state @param {Game} game @param {Ending} ending */
export function showEnding({ ready, seat, can_undo, undo_awaits }, game, ending) {
  const isReady = ready.includes(seat) || unanswered !== null;
  const story = ending.winner === null ? `${game.last_move} ${ending.story}` : ending.story;
  setText(byId("ending-title"), ending.title);
  redraw(byId("story"), story, () => withSuits(story));
  redraw(byId("winners"), [ending.winner, game.score.sides], () => winners(ending, game.score));
  redraw(byId("count"), game.score, () => [scorePaper(game.score)]);
  setText(byId("onward"), ending.onward);
  byId("onward").setAttribute("aria-disabled", String(isReady));
  byId("undo-last").hidden = !can_undo;
  setText(byId("awaited"), undo_awaits.includes(seat) ? "" : game.undo || ending.waiting);
}

/** Shows, over any screen, how a game ended while this guest was away. @param {Result} result */
export function showResult(result) {
  byId("result-text").replaceChildren(
    make("div", "winners", ...winners(result, result.score)),
    make("h3", "", result.title),
    make("p", "", result.story),
    make("div", "pad", scorePaper(result.score)),
  );
  openSheet("result");
  announce(`${result.title} ${result.story} ${result.score.spoken}`);
}
