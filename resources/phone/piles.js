// The open piles, one for each seat. A top card stays put, and those under it slide out beside it.

import { arrange, button, make, setVariables } from "./dom.js";
import { labelStack, lightUnit } from "./lights.js";
import { playingCard } from "./pictures.js";

export class Piles {
  /** By seat. @type {Pile[]} */
  #piles = [];
  /** By seat. @type {HTMLElement[]} */
  #places = [];
  /** The cards that show, by name. @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #gestures;

  /** @param {import("./gestures.js").Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
  }

  /** Returns each seat's place, which `light` fills. @param {Pile[]} piles */
  show(piles) {
    this.#piles = piles;
    this.#places = piles.map(({ spoken, is_robbed }, seat) => {
      const place = this.#places[seat] ?? make("span", "pile");
      place.id = `pile-${seat}`;
      place.setAttribute("role", "group");
      place.setAttribute("aria-label", spoken);
      place.classList.toggle("robbed", is_robbed);
      return place;
    });
    return this.#places;
  }

  /** Shows as many cards as the gesture has uncovered. Returns the labels that are yet to be written. */
  light() {
    const old = this.#buttons;
    this.#buttons = new Map();
    return this.#piles.flatMap((pile, seat) => {
      const shown = pile.units.slice(0, this.#uncovered(pile));
      const buttons = shown.map((unit, depth) => {
        const element = old.get(unit.name) ?? this.#make(unit);
        this.#buttons.set(unit.name, element);
        setVariables(element, { depth });
        return element;
      });
      setVariables(this.#places[seat], { gaps: Math.max(1, shown.length - 2) });
      arrange(this.#places[seat], buttons);
      return shown.flatMap((unit, depth) => lightUnit(buttons[depth], unit, this.#gestures));
    });
  }

  /** What a card can be dropped on. One that only a light has uncovered might be gone by then.
   * @returns {[string, HTMLElement][]} */
  targets() {
    const steady = this.#piles.flatMap((pile) => pile.units.slice(0, this.#picked(pile) + 1));
    return [...this.#buttons].filter(([name]) => steady.some((unit) => unit.name === name));
  }

  /** @param {Pile} pile */
  #picked({ units }) {
    return units.filter(({ name }) => this.#gestures.selection.includes(name)).length;
  }

  /** The top card, one more for each that is picked, and all that a lit move would steal.
   * @param {Pile} pile */
  #uncovered(pile) {
    const lights = this.#gestures.lights() ?? {};
    const isOneMove = lights !== this.#gestures.reach?.lights;
    const isUsed = pile.units.map(({ name }) => (isOneMove ? name in lights : lights[name]?.style === "set"));
    return Math.max(this.#picked(pile), isUsed.lastIndexOf(true)) + 1;
  }

  /** @param {Unit} unit */
  #make({ name, note }) {
    const labels = labelStack(make("span", "note", note));
    return button("unit", () => this.#gestures.tapUnit(name), playingCard(name), labels);
  }
}
