// How to play, and the cards that greet a newcomer. The table sends them when they are wanted.

import { byId, make, redraw, setText } from "./dom.js";
import { memory, remember } from "./memory.js";
import { passage } from "./passages.js";
import { partnerLine } from "./seats.js";
import { openedSheet, openSheet } from "./sheets.js";
import { text } from "./words.js";

const TAKING = 1; // the card that also says how a card is moved

export class Guide {
  #guest;
  /** @type {Help | null} */
  #help = null;
  /** The state at which the table was last asked. Any later one asks again. @type {State | null} */
  #askedAt = null;
  /** Which card of the introduction shows, counted among those that are news. @type {number | null} */
  #step = null;

  /** @param {import("./guest.js").Guest} guest */
  constructor(guest) {
    this.#guest = guest;
    const sheet = /** @type {HTMLDialogElement} */ (byId("introduction"));
    byId("introduction-next").addEventListener("click", () => {
      if (this.#step === null || !guest.state) return;
      if (++this.#step < news(guest.state).length) this.show();
      else sheet.close();
    });
    sheet.addEventListener("close", () => {
      const { state } = guest;
      this.#step = null;
      if (!state || isAskedAboutUndo(state)) return; // it was not the guest who closed it
      remember({ introduced: [...new Set([...known(), ...state.phone.topics.flat()])].join(" ").trim() });
    });
    // The introduction waits for any other sheet to close.
    addEventListener("close", () => queueMicrotask(() => this.show()), { capture: true });
  }

  /** @param {Help} help */
  hear(help) {
    this.#help = help;
    for (const id of ["help", "introduction"]) byId(id).classList.toggle("bad-points", help.points_are_bad);
    this.show();
  }

  show() {
    const { state } = this.#guest;
    if (!state) return;
    const sheet = openedSheet()?.id;
    const cards = news(state);
    if (sheet !== "help" && !cards.length) return;
    const help = this.#helpFor(state);
    if (sheet === "help") showHowToPlay(help);
    if (!help || !cards.length) return;
    if (!sheet && this.#step === null && !isAskedAboutUndo(state)) {
      this.#step = 0;
      openSheet("introduction");
    }
    if (this.#step !== null) showIntroduction(state, help, cards, Math.min(this.#step, cards.length - 1));
  }

  /** Returns the help for this table and language, or asks for it. @param {State} state */
  #helpFor(state) {
    const help = this.#help;
    const isOfTable = help?.rules === state.rules && help.players === state.phone.seats.length;
    if (isOfTable && help.language === memory.language) return help;
    if (this.#askedAt !== state) this.#guest.send({ type: "help" });
    this.#askedAt = state;
    return null;
  }
}

function known() {
  return memory.introduced.split(" ");
}

/** The numbers of the introduction's cards that teach something new. @param {State} state */
function news({ phone }) {
  return phone.topics.flatMap((topics, card) => (topics.every((it) => known().includes(it)) ? [] : [card]));
}

/** @param {State} state */
function isAskedAboutUndo({ undo_awaits, seat }) {
  return undo_awaits.includes(seat);
}

/** @param {Help | null} help */
function showHowToPlay(help) {
  redraw(byId("help-text"), help && [help.rules, help.players], () => {
    if (!help) return [make("p", "", text("rulesComing"))];
    const [opening, ...rest] = help.sections.map(passage);
    const moving = make("p", "", `${text("howTo")} ${text("howToSelect")}`);
    return [opening, make("section", "passage", make("h3", "", text("playACard")), moving), ...rest];
  });
}

/** @param {State} state @param {Help} help @param {number[]} cards @param {number} step */
function showIntroduction({ phone }, help, cards, step) {
  const [card, isLast] = [cards[step], step === cards.length - 1];
  const partner = card === 0 && phone.seats.find((seat) => seat.is_partner);
  const place = byId("introduction-card");
  redraw(place, [help.rules, card, isLast, partner && [partner.name_parts, partner.face]], () => {
    const shown = passage(help.introduction[card]);
    if (partner) shown.append(partnerLine(partner));
    if (card === TAKING) shown.append(make("p", "", `${text("oneCard")} ${text("howTo")}`));
    if (isLast) shown.append(make("p", "aside", text("moreInMenu")));
    place.scrollTop = 0;
    return [shown];
  });
  const count = cards.length > 1 ? text("step", { number: step + 1, count: cards.length }) : "";
  setText(byId("introduction-step"), count);
  setText(byId("introduction-turn"), phone.game?.can_move ? text("yourTurn") : "");
  setText(byId("introduction-next"), isLast ? text("gotIt") : text("next"));
}
