// The screen on which the game is played.

import { Advice } from "./advice.js";
import { CallButton } from "./call.js";
import { announce, byId, isFocusLost, isShown } from "./dom.js";
import { Gestures } from "./gestures.js";
import { situation } from "./guest.js";
import { Hand } from "./hand.js";
import { showDeal, showMove, whereabouts } from "./motion.js";
import { unanswered } from "./memory.js";
import { Piles } from "./piles.js";
import { PromptBox } from "./prompt.js";
import { showChooser } from "./question.js";
import { showScoreSummary, showSeats } from "./seats.js";
import { Table } from "./table.js";
import { forgiveUnsteadyTaps, ignoreRepeatedTaps } from "./taps.js";
import { plain, text } from "./words.js";

const ASK_AGAIN_MS = 2000;
const NUDGE_MS = [120, 80, 120];

export class Play {
  /** @type {State | null} */
  #state = null;
  #prompt = new PromptBox();
  #shape = "";
  #isCramped = false; // the cards were laid out in what room a question left
  #asking = 0;
  #table;
  #hand;
  #piles;
  #call;

  /** @param {import("./guest.js").Guest} guest */
  constructor(guest) {
    const gestures = (this.gestures = new Gestures(guest, () => this.#showGesture()));
    this.advice = new Advice(guest, gestures);
    this.#piles = new Piles(gestures);
    this.#call = new CallButton(guest);
    this.#table = new Table(gestures, this.#piles);
    this.#hand = new Hand(gestures, (card) => this.#table.targetOf(card));
    forgiveUnsteadyTaps(byId("play"));
    ignoreRepeatedTaps(byId("play"), byId("chooser"));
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
    byId("hint").hidden = !state.hints;
    byId("undo").setAttribute("aria-disabled", String(!state.can_undo));
    showSeats(state.phone.seats, state.seat, game, this.#piles.show(game.piles));
    showScoreSummary(game);
    this.#hand.show(game.hand, game.dealt, isNewRound);
    showChooser(this.gestures);
    if (shape !== this.#shape) this.#isCramped = this.gestures.question !== null;
    this.#table.show(game.units, state.phone.seats, isNewRound || shape !== this.#shape, unseen < 0);
    this.#shape = shape;
    state.phone.seats.forEach(({ presence, spoken }, seat) => {
      if (before && before.phone.seats[seat]?.presence !== presence) announce(spoken);
    });
    if (unseen > 0) announce(game.moves.slice(-unseen).map(({ spoken }) => spoken).join(" ").trim());
    if (old && old.stock !== game.stock && !game.ending) announce(game.stock);
    if (game.can_move && !isSame) {
      this.#prompt.repeat();
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(NUDGE_MS);
    }
    this.#showGesture();
    this.#hand.resumeDrag();
    if (isNewRound && !game.played) showDeal();
    if (unseen !== 1) return 0;
    const step = game.moves[game.moves.length - 1];
    const face = document.querySelector(`#seat-${step.seat} .face`);
    const player = face && isShown(face) ? face : byId("tools");
    return showMove(step, places, player, document.querySelector(`#pile-${step.seat} .card`));
  }

  #showGesture() {
    const game = this.#state?.phone.game;
    if (!game) return;
    const { gestures } = this;
    byId("play").classList.toggle("my-turn", gestures.canMove);
    byId("hint").setAttribute("aria-disabled", String(!gestures.canMove));
    this.#prompt.show(game, gestures);
    this.#call.show(unanswered ? null : game.call);
    showChooser(gestures);
    if (this.#isCramped && !gestures.question && this.#state) {
      this.#isCramped = false;
      this.#table.show(game.units, this.#state.phone.seats, true);
    }
    this.#table.light();
    this.#hand.light();
    this.advice.show();
    clearInterval(this.#asking);
    if (gestures.isWaiting) this.#asking = setInterval(() => gestures.askAgain(), ASK_AGAIN_MS);
    if (isShown(byId("play")) && isFocusLost()) {
      (byId("hand").querySelector("button") ?? byId("play")).focus({ preventScroll: true });
    }
  }
}
