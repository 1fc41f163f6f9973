// What opens over a screen when it is asked for: the score, the moves, the phrases and the menu.

import { announce, button, byId, make, redraw, setText } from "./dom.js";
import { remember } from "./memory.js";
import { scorePaper } from "./paper.js";
import { nameLabel, portrait, withSuits } from "./pictures.js";
import { showProfile } from "./profile.js";
import { text, words } from "./words.js";

const REMARK_MS = 4000;
let remarkTimer = 0;
// The address at which an entry was added to the history, for the browser's Back to use up. It is left there
// when a sheet is closed by other means, since going back takes time, and would race with the next sheet.
let spareEntry = "";

/** @param {() => void} opening */
export function wireSheets(opening) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.setAttribute("aria-haspopup", "dialog");
    opener.addEventListener("click", () => {
      openSheet(opener.getAttribute("data-opens") ?? "");
      opening();
    });
  }
  for (const sheet of document.querySelectorAll("dialog")) {
    sheet.querySelector(".close")?.addEventListener("click", () => sheet.close());
    sheet.addEventListener("close", keepNewsOnTop);
    sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  }
  addEventListener("popstate", ({ state }) => {
    if (spareEntry !== location.href || !state) return; // a link was opened in this tab
    spareEntry = "";
    remember({}); // this entry has the memory as it was before the sheet
    if (openedSheet()) closeSheets();
    else history.back();
  });
}

/** Opens a sheet in the place of any other. The browser's Back closes it. @param {string} id */
export function openSheet(id) {
  closeSheets();
  const sheet = /** @type {HTMLDialogElement} */ (byId(id));
  sheet.showModal();
  sheet.scrollTop = 0;
  keepNewsOnTop();
  if (!spareEntry) history.pushState(history.state, "");
  spareEntry = location.href;
}

export function openedSheet() {
  return document.querySelector("dialog[open]");
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** Closes the sheets that belong to the screen under them. */
export function closePassingSheets() {
  if (!openedSheet()?.classList.contains("lasting")) closeSheets();
}

/** What lies behind a sheet is dimmed, and is not read aloud. */
function keepNewsOnTop() {
  (openedSheet() ?? document.body).append(byId("remark"), byId("announcer"));
}

/** @param {State} state @param {(phrase: string) => void} say */
export function showSheets({ phone: { game, seats, rules, may_pass_up } }, say) {
  if (!openedSheet()) return;
  showProfile(byId("menu"));
  byId("ask-before-trail").hidden = !may_pass_up;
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
  redraw(byId("race"), game.score, () => [scorePaper(game.score)]);
  redraw(byId("move-list"), [game.moves, seats], () => {
    const latestFirst = game.moves.filter((step) => step.text).reverse().map((step) => {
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
  bubble.replaceChildren(portrait(seat.face), nameLabel(seat), make("b", "", sentence));
  bubble.hidden = false;
  announce(text("says", { name: seat.name, words: sentence }));
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => (bubble.hidden = true), REMARK_MS);
}
