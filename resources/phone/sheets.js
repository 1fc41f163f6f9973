// What opens over a screen when it is asked for: the score, the moves, the phrases and the menu.

import { announce, button, byId, isShown, make, redraw, setText } from "./dom.js";
import { portrait, withSuits } from "./pictures.js";
import { showProfile } from "./profile.js";
import { scorePaper } from "./score.js";
import { text, words } from "./words.js";

const REMARK_MS = 4000;
let remarkTimer = 0;

/** @param {() => void} opening */
export function wireSheets(opening) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const sheet = /** @type {HTMLDialogElement} */ (byId(opener.getAttribute("data-opens") ?? ""));
    opener.setAttribute("aria-haspopup", "dialog");
    opener.addEventListener("click", () => {
      sheet.showModal();
      sheet.append(byId("announcer")); // what lies behind a sheet is not read aloud
      opening();
    });
  }
  for (const sheet of document.querySelectorAll("dialog")) {
    sheet.querySelector(".close")?.addEventListener("click", () => sheet.close());
    sheet.addEventListener("close", () => document.body.append(byId("announcer")));
    sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  }
}

/** @param {string} kept The id of one that may stay open. */
export function closeSheets(kept = "") {
  for (const sheet of document.querySelectorAll("dialog")) if (sheet.id !== kept) sheet.close();
}

/** @param {State} state @param {(phrase: string) => void} say */
export function showSheets({ phone: { game, seats, rules } }, say) {
  if (!document.querySelector("dialog[open]")) return;
  showProfile(byId("menu"));
  redraw(byId("phrases"), null, () =>
    Object.entries(words.phrases).map(([phrase, sentence]) => {
      const choose = () => {
        closeSheets();
        say(phrase);
      };
      return button("plain", choose, sentence);
    }),
  );
  if (!game) return;
  setText(byId("score-rules"), rules);
  redraw(byId("race"), [game.score, seats], () => [scorePaper(game.score, seats)]);
  redraw(byId("move-list"), [game.moves, seats], () => {
    const latestFirst = [...game.moves].reverse().map((step) => {
      const seen = make("span", "", ...withSuits(step.text));
      seen.setAttribute("aria-hidden", "true");
      return make("li", "", portrait(seats[step.seat].face), seen, make("span", "unseen", step.spoken));
    });
    return latestFirst.length ? latestFirst : [make("li", "", text("noMoves"))];
  });
}

/** @param {Seat} seat @param {string} sentence */
export function showRemark(seat, sentence) {
  const bubble = byId("remark");
  bubble.replaceChildren(portrait(seat.face), make("bdi", "name", seat.name), make("b", "", sentence));
  // During play it takes the place of the last move, and so covers nothing.
  (isShown(byId("play")) ? byId("last-move") : byId("air")).before(bubble);
  bubble.hidden = false;
  announce(text("says", { name: seat.name, words: sentence }));
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => (bubble.hidden = true), REMARK_MS);
}
