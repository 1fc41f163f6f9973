// The player's own cards. Each keeps its slot, unless it is dragged to another.

import { arrange, byId, centre, make, setVariables } from "./dom.js";
import { draggable, isCarried, release } from "./drag.js";
import { playingCard } from "./pictures.js";

const USUAL_SLOTS = 4;

export class Hand {
  #row = byId("hand");
  /** An empty slot is "". @type {string[]} */
  #slots = [];
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #gestures;
  #targetOf;

  /**
   * @param {import("./gestures.js").Gestures} gestures
   * @param {(card: DOMRect) => string | null} targetOf
   */
  constructor(gestures, targetOf) {
    this.#gestures = gestures;
    this.#targetOf = targetOf;
  }

  /** @param {HandCard[]} hand @param {boolean} afresh */
  show(hand, afresh) {
    if (afresh) this.#buttons.clear();
    const old = this.#buttons;
    this.#buttons = new Map(hand.map((held) => [held.card, old.get(held.card) ?? this.#make(held)]));
    this.#slots = this.#slots.map((card) => (!afresh && this.#buttons.has(card) ? card : ""));
    for (const { card, spoken } of hand) {
      this.#buttons.get(card)?.setAttribute("aria-label", spoken);
      const free = [...this.#slots, ""].indexOf("");
      if (!this.#slots.includes(card)) this.#slots[free] = card;
    }
    this.#lay();
  }

  light() {
    const { active, hint, isWaiting } = this.#gestures;
    for (const [card, element] of this.#buttons) {
      element.setAttribute("aria-pressed", String(card === active));
      element.classList.toggle("hinted", card === hint?.card);
      if (!isWaiting || card !== active) release(element);
    }
  }

  /** Takes up a card that was in the air when the turn came, so that the screen names what its drop does. */
  resumeDrag() {
    for (const [card, element] of this.#buttons) {
      if (!isCarried(element) || !this.#gestures.canMove) continue;
      if (this.#gestures.held !== card) this.#gestures.pickUp(card);
      this.#gestures.aimAt(this.#targetOf(element.getBoundingClientRect()));
    }
  }

  #lay() {
    const slots = Math.max(USUAL_SLOTS, this.#slots.length);
    const pairs = Math.ceil(slots / 2);
    setVariables(this.#row, { slots, pairs });
    const buttons = this.#slots.flatMap((card, slot) => {
      const element = this.#buttons.get(card);
      if (element) setVariables(element, { slot, across: slot % pairs, down: Math.floor(slot / pairs) });
      return element ?? [];
    });
    arrange(this.#row, buttons);
  }

  /** @param {HandCard} held */
  #make({ card, note }) {
    const gestures = this.#gestures;
    const element = make("button", "held", playingCard(card, note));
    const target = () => this.#targetOf(element.getBoundingClientRect());
    draggable(element, {
      tapped: () => gestures.tapCard(card),
      began: () => gestures.canMove && gestures.pickUp(card),
      moved: () => gestures.aimAt(target()),
      ended: (isDropped) => {
        const onTable = isDropped ? target() : null;
        if (onTable === null) {
          if (isDropped) this.#rearrange(card, element);
          gestures.putBack();
        } else if (gestures.canMove) {
          gestures.drop(onTable);
        } else {
          gestures.pickUp(card); // which says why not
        }
        this.light();
      },
    });
    return element;
  }

  /** Changes places with the card that it was let go on. @param {string} card @param {Element} element */
  #rearrange(card, element) {
    const { x, y } = centre(element.getBoundingClientRect());
    for (const [other, under] of this.#buttons) {
      const rect = under.getBoundingClientRect();
      if (other !== card && x > rect.left && x < rect.right && y > rect.top && y < rect.bottom) {
        this.#slots = this.#slots.map((slot) => (slot === card ? other : slot === other ? card : slot));
      }
    }
    this.#lay();
  }
}
