// The screen on which the game is played.

import { announce, byId, isFocusLost, isShown, redraw } from "./dom.js";
import { isDragging } from "./drag.js";
import { Gestures } from "./gestures.js";
import { situation } from "./guest.js";
import { Hand } from "./hand.js";
import { showDeal, showMove, whereabouts } from "./motion.js";
import { withSuits } from "./pictures.js";
import { showChooser } from "./question.js";
import { showOthers, showScoreSummary } from "./seats.js";
import { Table } from "./table.js";
import { plain, text } from "./words.js";

const ASK_AGAIN_MS = 2000;
const NUDGE_MS = [120, 80, 120];

export class Play {
  /** @type {State | null} */
  #state = null;
  #lastSpoken = "";
  #shape = "";
  #asking = 0;
  #table;
  #hand;

  /** @param {import("./guest.js").Guest} guest */
  constructor(guest) {
    const gestures = (this.gestures = new Gestures(guest, () => this.#showGesture()));
    this.#table = new Table(gestures);
    this.#hand = new Hand(gestures, (card) => this.#table.targetOf(card));
    byId("undo").addEventListener("click", () => guest.state?.can_undo && guest.send({ type: "undo" }));
    byId("hint").addEventListener("click", () => {
      if (!gestures.canMove) return;
      gestures.say(plain(text("thinking")), "");
      guest.send({ type: "hint" });
    });
    addEventListener("keydown", (event) => event.key === "Escape" && gestures.cancel());
  }

  forget() {
    this.#state = null;
  }

  /** Returns how long the cards will be moving. @param {State} state @param {Game} game */
  show(state, game) {
    const before = this.#state;
    const old = before?.phone.game;
    const isSame = before !== null && situation(before) === situation(state);
    const isNewRound = !old || old.round !== game.round || (before.phase !== "play" && !game.ending);
    const unseen = isNewRound ? 0 : game.played - old.played;
    const shape = `${innerWidth} ${document.documentElement.className}`;
    const places = whereabouts();
    this.#state = state;
    if (state !== before) this.gestures.present(state, isSame);
    if (!isSame) byId("prompt").style.minHeight = "";
    byId("hint").hidden = !state.hints;
    byId("undo").setAttribute("aria-disabled", String(!state.can_undo));
    showOthers(state);
    showScoreSummary(game);
    this.#hand.show(game.hand, isNewRound);
    this.#showPrompt(game, false);
    showChooser(this.gestures);
    this.#table.show(game.units, state.phone.seats, isNewRound || shape !== this.#shape);
    this.#shape = shape;
    state.phone.seats.forEach(({ presence, spoken }, seat) => {
      if (before && before.phone.seats[seat]?.presence !== presence) announce(spoken);
    });
    if (unseen > 0) announce(game.moves.slice(-unseen).map(({ spoken }) => spoken).join(" "));
    if (old && old.stock !== game.stock && !game.ending) announce(game.stock);
    if (game.can_move && !isSame) {
      this.#lastSpoken = "";
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(NUDGE_MS);
    }
    this.#showGesture();
    if (isNewRound && !game.played) showDeal();
    if (unseen !== 1) return 0;
    const step = game.moves[game.moves.length - 1];
    const player = document.querySelector(`#seat-${step.seat} .face`);
    return showMove(step, places, player && isShown(player) ? player : byId("tools"));
  }

  #showGesture() {
    const game = this.#state?.phone.game;
    if (!game) return;
    const { gestures } = this;
    byId("play").classList.toggle("my-turn", gestures.canMove);
    byId("play").classList.toggle("asking", gestures.question !== null);
    byId("hint").setAttribute("aria-disabled", String(!gestures.canMove));
    this.#showPrompt(game, true);
    showChooser(gestures);
    this.#table.light();
    this.#hand.light();
    clearInterval(this.#asking);
    if (gestures.isWaiting) this.#asking = setInterval(() => gestures.askAgain(), ASK_AGAIN_MS);
    if (isShown(byId("play")) && isFocusLost()) {
      (byId("hand").querySelector("button") ?? byId("play")).focus({ preventScroll: true });
    }
  }

  /** @param {Game} game @param {boolean} aloud */
  #showPrompt(game, aloud) {
    const { question } = this.gestures;
    const about = question ? { ...question.title, spoken: "", tone: "label" } : this.gestures.prompt();
    const prompt = about ?? usualPrompt(game);
    const last = game.moves[game.moves.length - 1]?.text ?? (game.can_move ? text("howTo") : "");
    const news = about ? "" : last;
    const box = byId("prompt");
    // The table must not shift under a dragged card when a shorter text comes.
    if (isDragging()) box.style.minHeight = `${box.offsetHeight}px`;
    box.dataset.tone = prompt.tone;
    redraw(byId("prompt-text"), prompt.text, () => withSuits(prompt.text));
    redraw(byId("last-move"), news, () => withSuits(news));
    if (!aloud) return;
    if (prompt.spoken !== this.#lastSpoken) announce(prompt.spoken);
    this.#lastSpoken = prompt.spoken;
  }
}

/** @param {Game} game */
function usualPrompt(game) {
  if (game.undo) return { ...plain(game.undo), tone: "" };
  if (game.can_move) return { ...plain(text("yourTurn")), tone: "turn" };
  return { ...plain(game.ending ? game.stock : game.waiting), tone: "" };
}
