// Tracks what is held, selected and asked. It knows no rule: the host says what each drop means.

import { memory, unanswered } from "./memory.js";
import { cardName, plain, text, words } from "./words.js";

export const CLOTH = "";
const MOST_ASKED_AHEAD = 12;

/** @typedef {{ card: string, title: Said, choices: Choice[], beforeTrail: boolean }} Question */
/** @typedef {Said & { tone: string }} Prompt */

/** @param {Drop} drop */
const keyOf = ({ card, target, selection }) => [card, target, ...selection].join();

export class Gestures {
  held = "";
  /** The units' names. @type {string[]} */
  selection = [];
  /** @type {Question | null} */
  question = null;
  /** The choice that is being looked at, or is on its way to the host. @type {Choice | null} */
  shown = null;
  /** The hint, until the player does anything but follow it. @type {Choice | null} */
  hint = null;
  /** What is special about the card that was last touched. @type {Said | null} */
  about = null;

  /** @type {Game | null} */
  #game = null;
  /** @type {string | null} */
  #aim = null;
  /** @type {Prompt | null} */
  #message = null;
  /** The unit whose tap selected all the hint's cards. */
  #hintSelectedBy = "";
  /** A drop that waits to hear what it means. @type {Drop | null} */
  #dropped = null;
  /** Null while the host is being asked. @type {Map<string, Meaning | null>} */
  #meanings = new Map();
  #host;
  #changed;

  /**
   * @param {{ send(command: Command): void, sendUntilAnswered(command: Command): void }} host
   * @param {() => void} changed
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  get canMove() {
    return Boolean(this.#game?.can_move) && !this.isWaiting;
  }

  get isWaiting() {
    return Boolean(this.#dropped || unanswered);
  }

  /** The hand card that stands out. */
  get active() {
    return this.question?.card ?? this.shown?.card ?? this.held;
  }

  get reach() {
    return this.#game?.hand.find(({ card }) => card === this.held)?.reach ?? null;
  }

  /** The move that lays the held card down, if it may be. */
  get trail() {
    return this.selection.length ? undefined : this.#known(this.#dropOn(CLOTH))?.choices[0];
  }

  /** A gesture outlasts a state with the same cards. @param {State} state @param {boolean} isSame */
  present({ phone }, isSame) {
    this.#game = phone.game;
    this.#meanings = new Map();
    if (!isSame) {
      this.#clear();
      this.selection = [];
    }
    this.askAgain();
  }

  /** Asks again what a drop means, in case the question or its answer went missing. */
  askAgain() {
    if (this.#dropped) this.#host.send({ type: "meaning", ...this.#dropped });
  }

  /** @param {string} card */
  tapCard(card) {
    if (this.question || (card === this.held && this.canMove)) return this.putBack();
    this.pickUp(card);
    if (this.selection.length) this.drop(CLOTH);
  }

  /** Selects a unit, or puts the held card on it. One card of a hint selects them all.
   * @param {string} name */
  tapUnit(name) {
    const about = this.#units().find((unit) => unit.name === name)?.about ?? null;
    const pile = this.#game?.piles.find(({ units }) => units.some((unit) => unit.name === name));
    if (!this.canMove) return this.#notNow(about);
    if (this.question) return this.putBack();
    if (this.held) return this.drop(name);
    if (pile?.refusal) return this.say(pile.refusal, "alert", about);
    const { hint, selection } = this;
    const inPile = pile?.units.map((unit) => unit.name) ?? [name];
    if (hint && selection.length && name === this.#hintSelectedBy) return this.cancel();
    this.#clear();
    if (hint?.lights[name]) {
      if (!selection.length) this.#hintSelectedBy = name;
      [this.selection, this.hint] = [Object.keys(hint.lights), hint];
    } else if (selection.includes(name)) {
      const covered = inPile.slice(inPile.indexOf(name)); // a card that is put back covers those under it
      this.selection = selection.filter((other) => !covered.includes(other));
    } else {
      [this.selection, this.about] = [[...selection, name], about];
    }
    this.#changed();
  }

  tapCloth() {
    if (this.held) this.drop(CLOTH);
    else this.cancel();
  }

  /** @param {string} card */
  pickUp(card) {
    const about = this.#game?.hand.find((own) => own.card === card)?.about ?? null;
    if (!this.canMove) return this.#notNow(about);
    const hint = this.hint?.card === card ? this.hint : null;
    this.#clear();
    [this.held, this.hint, this.about] = [card, hint, about];
    // What the host has not foreseen is asked now, and is known by the time that the finger gets there.
    const lit = this.selection.length ? [] : [CLOTH, ...Object.keys(this.reach?.lights ?? {})];
    for (const target of lit.slice(0, MOST_ASKED_AHEAD)) this.#learn(this.#dropOn(target));
    this.#changed();
  }

  /** @param {string | null} target */
  aimAt(target) {
    if (!this.held || target === this.#aim) return;
    this.#aim = target;
    if (target !== null) this.#learn(this.#dropOn(target));
    this.#changed();
  }

  /** @param {string} target */
  drop(target) {
    if (!this.held || !this.canMove) return;
    const followed = this.#followedOn(target);
    if (followed) return this.choose(followed);
    const drop = this.#dropOn(target);
    const meaning = this.#learn(drop);
    if (meaning) return this.#settle(meaning);
    this.#dropped = drop;
    this.#changed();
  }

  putBack() {
    if (!this.isWaiting) this.#clear();
    this.#changed();
  }

  /** Backs out one step: first the held card or the question, then the selection. */
  cancel() {
    if (!this.held && !this.question) this.selection = [];
    this.putBack();
  }

  /** @param {Choice} choice */
  choose(choice) {
    this.#clear();
    this.selection = [];
    this.shown = choice;
    this.#host.sendUntilAnswered({ type: "move", move: choice.move });
  }

  /** @param {Choice} choice */
  consider(choice) {
    this.shown = choice;
    this.#changed();
  }

  /** Says something until the next gesture. Nothing stays selected, since the prompt no longer tells of it.
   * @param {Said} said @param {string} tone @param {Said | null} about */
  say(said, tone, about = null) {
    if (!unanswered) {
      this.#clear();
      [this.#message, this.selection, this.about] = [{ ...said, tone }, [], about];
    }
    this.#changed();
  }

  /** Points out a move, unless the player has begun one while waiting.
   * @param {Said} said @param {Choice} hint */
  advise(said, hint) {
    if (!this.canMove || this.held || this.question || this.selection.length) return;
    this.#clear();
    [this.#message, this.hint] = [{ ...said, tone: "advice" }, hint];
    this.#changed();
  }

  /** @param {Foreseen} foreseen */
  foresee({ meanings }) {
    for (const [key, meaning] of Object.entries(meanings)) this.#meanings.set(key, meaning);
    if (this.held) this.#changed();
  }

  /** @param {Answer} answer */
  hear(answer) {
    this.#meanings.set(keyOf(answer), answer.meaning);
    if (this.#dropped && keyOf(this.#dropped) === keyOf(answer)) this.#settle(answer.meaning);
    else this.#changed();
  }

  /** The highlights to show, or null when nothing is lit or dimmed. @returns {Lights | null} */
  lights() {
    if (this.shown) return this.shown.lights;
    if (this.selection.length) return this.held ? {} : null;
    const aimed = this.#aim === CLOTH ? null : this.#aimed();
    const advised = this.#followedOn(CLOTH) ? null : this.hint;
    return aimed?.choices[0]?.lights ?? advised?.lights ?? this.reach?.lights ?? null;
  }

  /** The prompt to show, or null when the gesture has nothing to say. @returns {Prompt | null} */
  prompt() {
    const aimed = this.#aimed();
    if (this.isWaiting) return { ...plain(text("sending")), spoken: "", tone: "" };
    if (this.#message) return this.#message;
    if (aimed?.choices.length) return { ...aimed.text, tone: "label" };
    if (this.selection.length) return { ...this.#selected(), tone: "advice" };
    return this.reach && { ...this.reach.prompt, tone: "advice" };
  }

  /** @param {Said | null} about */
  #notNow(about) {
    if (!this.isWaiting) this.say(plain(text("notYourTurn")), "alert", about);
  }

  /** Those of the table, and the cards of the piles. */
  #units() {
    return this.#game ? [...this.#game.units, ...this.#game.piles.flatMap(({ units }) => units)] : [];
  }

  #selectedUnits() {
    return this.#units().filter(({ name }) => this.selection.includes(name));
  }

  /** @returns {Said} */
  #selected() {
    const units = this.#selectedUnits();
    const cards = units.flatMap(({ sets }) => sets.flat());
    const total = units.reduce((sum, { adds }) => sum + adds, 0);
    const key = total ? "selectedTotal" : "selected";
    return {
      text: text(key, { total, cards: cards.map((card) => words.cards[card].text).join(" ") }),
      spoken: text(key, { total, cards: cards.map((card) => cardName(card, this.#game?.score)).join(", ") }),
    };
  }

  /** @param {string} target @returns {Drop} */
  #dropOn(target) {
    return { card: this.held, target, selection: this.#selectedUnits().flatMap(({ sets }) => sets.flat()) };
  }

  /** @returns {Pick<Meaning, "choices" | "text"> | null | undefined} */
  #aimed() {
    if (this.#aim === null) return null;
    const followed = this.#followedOn(this.#aim);
    return followed ? { choices: [followed], text: followed.label } : this.#known(this.#dropOn(this.#aim));
  }

  /** The hint, if its card is held and a drop on this target follows it. @param {string} target */
  #followedOn(target) {
    if (!this.held || !this.hint) return null;
    const lit = Object.keys(this.hint.lights);
    const isOnIt = target === CLOTH ? !lit.length : lit.includes(target);
    return isOnIt || this.selection.length ? this.hint : null;
  }

  /** @param {Drop} drop */
  #known(drop) {
    return this.#meanings.get(keyOf(drop));
  }

  /** Asks the host, unless it is known or has been asked. @param {Drop} drop */
  #learn(drop) {
    const meaning = this.#known(drop);
    if (meaning === undefined) {
      this.#meanings.set(keyOf(drop), null);
      this.#host.send({ type: "meaning", ...drop });
    }
    return meaning;
  }

  /** @param {Meaning} meaning */
  #settle({ choices, instead, question, text: refusal }) {
    if (!question) return this.say(refusal, "alert", this.about);
    const offered = instead && memory.askBeforeTrail ? [instead, ...choices] : choices;
    if (offered.length === 1) return this.choose(offered[0]);
    const { about } = this;
    this.#clear();
    this.about = about;
    this.question = { card: offered[0].card, title: question, choices: offered, beforeTrail: !!instead };
    this.#changed();
  }

  #clear() {
    this.held = "";
    this.#aim = this.#message = this.#dropped = this.question = this.shown = this.hint = this.about = null;
  }
}
