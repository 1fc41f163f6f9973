// The one button by which a partner calls shiya. It lies over the prompt for as long as the table waits.

import { announce, byId, setText, setVariables } from "./dom.js";
import { shrinkToFit } from "./fit.js";

export class CallButton {
  #button = byId("call");
  #move = "";

  /** @param {import("./guest.js").Guest} guest */
  constructor(guest) {
    this.#button.addEventListener("click", () => guest.sendUntilAnswered({ type: "move", move: this.#move }));
  }

  /** @param {CallOffer | null} offer */
  show(offer) {
    const isNew = this.#button.hidden;
    this.#button.hidden = !offer;
    byId("play").classList.toggle("calling", offer !== null);
    if (!offer) return;
    this.#move = offer.move;
    setText(byId("call-label"), offer.label);
    setText(byId("call-text"), offer.text);
    setVariables(this.#button, { beat: `${offer.seconds}s` });
    shrinkToFit(this.#button);
    if (!isNew) return;
    this.#button.focus({ preventScroll: true });
    announce(offer.text);
  }
}
