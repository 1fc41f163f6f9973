// What goes with a hint: marks on the cards that it speaks of, the ghost of a feared reply, and Why?.

import { button, byId, make, redraw, setText, setVariables } from "./dom.js";
import { cardPicture, portrait } from "./pictures.js";
import { openSheet } from "./sheets.js";

const ASK_AGAIN_MS = 2000;

export class Advice {
  /** @type {Hint | null} */
  #hint = null;
  #label = make("span");
  #button = button("", () => this.#ask(), make("b", "", "?"), this.#label);
  #ghost = make("span");
  #sheet = make("dialog");
  /** Loaded when it is first asked for. @type {import("./why.js").WhyTable | null} */
  #whyTable = null;
  #asking = 0;
  #guest;
  #gestures;

  /** @param {import("./guest.js").Guest} guest @param {import("./gestures.js").Gestures} gestures */
  constructor(guest, gestures) {
    this.#guest = guest;
    this.#gestures = gestures;
    [this.#button.id, this.#ghost.id, this.#sheet.id] = ["ask-why", "ghost", "why"];
    this.#button.setAttribute("aria-haspopup", "dialog");
    this.#ghost.setAttribute("role", "img");
    byId("hint").after(this.#button);
    document.body.append(this.#sheet);
    this.#sheet.addEventListener("keydown", (event) => event.stopPropagation()); // so Esc leaves the hint
    this.#sheet.addEventListener("close", () => this.#sheet.open || clearInterval(this.#asking));
  }

  /** @param {Hint | Why} message */
  hear(message) {
    if (message.type === "hint") {
      if (this.#sheet.open) return;
      this.#hint = message;
      this.#gestures.advise(message.advice, message.choice);
    } else if (this.#sheet.open && this.#guest.state) {
      clearInterval(this.#asking);
      this.#whyTable?.show(message, this.#guest.state);
    }
  }

  /** Shows all this while the hint lies untouched, and else takes it away. */
  show() {
    const hint = this.#untouched();
    const hadFocus = document.activeElement === byId("hint");
    byId("play").classList.toggle("advised", hint !== null);
    for (const card of byId("play").querySelectorAll("[data-card]")) {
      const mark = hint?.marks[card.getAttribute("data-card") ?? ""];
      if (mark) card.setAttribute("data-mark", mark);
      else card.removeAttribute("data-mark");
    }
    this.#showGhost(hint?.ghost ?? null);
    if (!hint) return this.#sheet.close();
    setText(this.#label, hint.why);
    for (const named of [this.#button, this.#sheet]) named.setAttribute("aria-label", hint.why);
    this.#button.classList.toggle("needed", hint.needs_why);
    if (hadFocus) this.#button.focus();
  }

  #untouched() {
    const { hint, held, selection, canMove } = this.#gestures;
    const isShown = hint === this.#hint?.choice && canMove && this.#guest.state?.hints;
    return isShown && !held && !selection.length ? this.#hint : null;
  }

  /** It lies where a card would be laid down, which is always bare cloth. @param {Ghost | null} ghost */
  #showGhost(ghost) {
    const seat = ghost && this.#guest.state?.phone.seats[ghost.seat];
    if (!ghost || !seat || seat.shows.includes(ghost.card)) return this.#ghost.remove();
    const place = byId("spot").style;
    setVariables(this.#ghost, { x: place.getPropertyValue("--x"), y: place.getPropertyValue("--y") });
    redraw(this.#ghost, [ghost, seat.face], () => [
      cardPicture(ghost.card),
      portrait(seat.face),
      make("span", "deed", ghost.text),
    ]);
    this.#ghost.setAttribute("aria-label", ghost.spoken);
    byId("cells").append(this.#ghost);
  }

  async #ask() {
    const { WhyTable, loadStyles } = await import("./why.js");
    await loadStyles();
    if (!this.#untouched() || this.#sheet.open) return;
    this.#whyTable ??= new WhyTable(this.#sheet);
    this.#whyTable.wait();
    openSheet(this.#sheet.id);
    const ask = () => this.#guest.send({ type: "why" });
    ask();
    clearInterval(this.#asking);
    this.#asking = setInterval(ask, ASK_AGAIN_MS);
  }
}
