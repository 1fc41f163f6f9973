// The box over the table that says what to do. It never changes size, so the cards stay put.

import { announce, byId, redraw } from "./dom.js";
import { shrinkToFit } from "./fit.js";
import { withSuits } from "./pictures.js";
import { plain, text } from "./words.js";

export class PromptBox {
  #box = byId("prompt");
  #shown = "";
  #spoken = "";

  constructor() {
    new ResizeObserver(() => shrinkToFit(this.#box)).observe(this.#box);
  }

  /** Has the next prompt read aloud, even if it is the same as the last. */
  repeat() {
    this.#spoken = "";
  }

  /** @param {Game} game @param {import("./gestures.js").Gestures} gestures */
  show(game, gestures) {
    const { question, about } = gestures;
    const own = question ? { ...question.title, spoken: "", tone: "label" } : gestures.prompt();
    const prompt = own ?? usualPrompt(game);
    const last = game.last_move || (!own && game.can_move ? text("howTo") : "");
    const aside = own ? about : game.news;
    const lines = { "prompt-text": prompt.text, "about-card": aside?.text ?? "", "last-move": last };
    for (const [id, line] of Object.entries(lines)) redraw(byId(id), line, () => withSuits(line));
    this.#box.dataset.tone = prompt.tone;
    const shown = JSON.stringify([lines, prompt.tone, getComputedStyle(document.documentElement).fontSize]);
    if (shown !== this.#shown) shrinkToFit(this.#box);
    this.#shown = shown;
    const spoken = [prompt.spoken, (own || game.can_move) && aside?.spoken].filter(Boolean).join(" ");
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }
}

/** @param {Game} game */
function usualPrompt(game) {
  if (game.undo) return { ...plain(game.undo), tone: "" };
  if (game.can_move) return { ...plain(text("yourTurn")), tone: "turn" };
  return { ...plain(game.ending ? game.stock : game.waiting), tone: "" };
}
