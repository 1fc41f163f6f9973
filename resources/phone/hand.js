// The player's own cards. Each keeps its slot, unless it is dragged to another.

import { arrange, byId, centre, make, setVariables } from "./dom.js";
import { draggable, isCarried, release } from "./drag.js";
import { playingCard } from "./pictures.js";

// The most cards in a row that a finger can still tell apart, on an upright phone and on one on its side.
const MOST_ACROSS = { upright: 8, sideways: 14 };
const LONG = 7; // from so many cards on, the hand lies along the foot of a phone on its side

/** Shares slots out among rows. `at` gives a slot's row and column, as a grid area.
 * @param {number} slots @param {number} rows */
function rowsOf(slots, rows) {
  const across = Math.ceil(slots / rows);
  /** @param {number} slot */
  const at = (slot) => `${Math.floor(slot / across) + 1} / ${(slot % across) + 1}`;
  return { rows, across, at };
}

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

  /** @param {HandCard[]} hand @param {number} dealt How many cards a deal gives. @param {boolean} afresh */
  show(hand, dealt, afresh) {
    if (afresh) {
      this.#buttons.clear();
      this.#slots = Array(dealt).fill("");
    }
    const old = this.#buttons;
    this.#buttons = new Map(hand.map((held) => [held.card, old.get(held.card) ?? this.#make(held)]));
    this.#slots = this.#slots.map((card) => (this.#buttons.has(card) ? card : ""));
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
    const slots = this.#slots.length;
    const upright = rowsOf(slots, slots <= LONG ? 1 : Math.max(2, Math.ceil(slots / MOST_ACROSS.upright)));
    const wide = rowsOf(slots, Math.ceil(slots / MOST_ACROSS.sideways));
    const pairs = rowsOf(slots, 2);
    const { across, rows } = upright;
    setVariables(this.#row, { "upright-across": across, "upright-rows": rows, pairs: pairs.across });
    setVariables(this.#row, { "wide-across": wide.across, "wide-rows": wide.rows });
    byId("play").classList.toggle("long-hand", slots >= LONG);
    byId("play").classList.toggle("longest-hand", wide.rows > 1);
    const buttons = this.#slots.flatMap((card, slot) => {
      const element = this.#buttons.get(card);
      const places = { place: upright.at(slot), "wide-place": wide.at(slot), "pair-place": pairs.at(slot) };
      if (element) setVariables(element, places);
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
