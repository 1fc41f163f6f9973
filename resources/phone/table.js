// The cards in the middle: a button for each loose card and each build, and the spot to lay one down on.

import { arrange, button, byId, centre, make, redraw, setVariables } from "./dom.js";
import { writeLongestThatFits } from "./fit.js";
import { CLOTH } from "./gestures.js";
import { labelStack, lightUnit } from "./lights.js";
import { inColourOf, playingCard, portrait } from "./pictures.js";
import { CELL, Places, fan, keyOf } from "./places.js";
import { text } from "./words.js";

const LEAST_OVERLAP = 0.18;
const SMALL_CARD = 50; // pixels: a narrower one has no room for three labels

export class Table {
  #area = byId("table");
  #grid = byId("cells");
  #spot = byId("spot");
  #places = new Places();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Unit[]} */
  #units = [];
  /** @type {Seat[]} */
  #seats = [];
  /** Where this player's card was let go, in cells. @type {import("./places.js").Point | null} */
  #wanted = null;
  #gestures;
  #piles;

  /** @param {import("./gestures.js").Gestures} gestures @param {import("./piles.js").Piles} piles */
  constructor(gestures, piles) {
    this.#gestures = gestures;
    this.#piles = piles;
    this.#area.addEventListener("click", (event) => {
      if (event.target instanceof Element && event.target.closest(".unit")) return;
      if (event.target !== this.#spot && gestures.held) this.#wanted = this.#inCells(event);
      gestures.tapCloth();
    });
    new ResizeObserver(() => {
      this.#scale();
      this.light();
    }).observe(this.#area);
  }

  /** @param {Unit[]} units @param {Seat[]} seats @param {boolean} afresh */
  show(units, seats, afresh, isTakenBack = false) {
    const hasChanged = units.map(keyOf).join() !== this.#units.map(keyOf).join();
    [this.#units, this.#seats] = [units, seats];
    if (afresh) this.#places.reset(this.#size());
    else if (isTakenBack) this.#places.restore(units);
    this.#places.update(units, this.#size(), afresh ? null : this.#wanted);
    if (hasChanged) this.#wanted = null;
    this.#buttons = new Map(units.map((unit) => [keyOf(unit), this.#draw(unit)]));
    const inReadingOrder = [...units].sort((a, b) => {
      const [first, second] = [this.#places.of(a), this.#places.of(b)];
      return first.y - second.y || first.x - second.x;
    });
    arrange(this.#grid, [...inReadingOrder.map((unit) => this.#button(unit)), this.#spot]);
    this.#scale();
  }

  light() {
    const { trail } = this.#gestures;
    const labels = this.#units.flatMap((unit) => lightUnit(this.#button(unit), unit, this.#gestures));
    labels.push(...this.#piles.light());
    this.#spot.hidden = !trail;
    this.#spot.setAttribute("aria-label", trail?.label.spoken ?? "");
    this.#placeSpot();
    if (trail) labels.push([this.#spot, [text("layDown"), "↓"]]);
    writeLongestThatFits(labels);
  }

  /** What a dragged card is over: the unit or the pile's card that it covers most, the cloth, or nothing.
   * @param {DOMRect} card @returns {string | null} */
  targetOf(card) {
    const area = this.#area.getBoundingClientRect();
    const middle = centre(card);
    const isOnCloth =
      middle.x >= area.left && middle.x <= area.right && middle.y >= area.top && middle.y <= area.bottom;
    const targets = this.#piles.targets();
    let [target, most] = [isOnCloth ? CLOTH : null, LEAST_OVERLAP];
    if (isOnCloth) {
      this.#wanted = this.#inCells(middle);
      this.#placeSpot();
      if (!this.#spot.hidden) most = Math.max(most, covered(card, this.#spot));
      for (const unit of this.#units) targets.push([unit.name, this.#button(unit)]);
    }
    for (const [name, element] of targets) {
      // A near miss goes to the card that can be used.
      const weight = this.#gestures.reach?.lights[name] ? 1.25 : 0.75;
      const share = weight * covered(card, element);
      if (share > most) [target, most] = [name, share];
    }
    return target;
  }

  /** @param {Unit} unit */
  #button(unit) {
    return /** @type {HTMLElement} */ (this.#buttons.get(keyOf(unit)));
  }

  /** @param {Unit} unit */
  #draw(unit) {
    const element = this.#buttons.get(keyOf(unit)) ?? button("unit", () => this.#gestures.tapUnit(unit.name));
    const place = this.#places.of(unit);
    const { cards, width, rows } = fan(unit, place.width);
    const owner = unit.build && this.#seats[unit.build.owner];
    setVariables(element, { x: place.x, y: place.y, span: place.width, wide: width, rows });
    redraw(element, [unit, cards, owner?.face], () => [
      ...cards.map(({ card, x, row }) => {
        const picture = playingCard(card);
        setVariables(picture, { along: x, down: row });
        return picture;
      }),
      ...(unit.sets.length > 1 ? brackets(cards) : []),
      labelStack(unit.build && owner ? tag(unit.build.tag, owner) : make("span", "note", unit.note)),
    ]);
    return element;
  }

  #placeSpot() {
    const place = this.#places.free(this.#wanted);
    if (place) setVariables(this.#spot, { x: place.x, y: place.y });
  }

  #size() {
    return { width: this.#area.clientWidth, height: this.#area.clientHeight };
  }

  #scale() {
    const { width: columns, height: rows } = this.#places.grid;
    if (!columns || !this.#area.clientWidth) return;
    const width = Math.floor(this.#places.cardWidth(this.#size()));
    const card = `${width}px`;
    this.#grid.classList.toggle("small", width < SMALL_CARD);
    setVariables(this.#grid, { card, columns, lines: rows, "cell-x": CELL.width, "cell-y": CELL.height });
  }

  /** @param {import("./places.js").Point} point */
  #inCells({ x, y }) {
    const rect = this.#grid.getBoundingClientRect();
    const { width, height } = this.#places.grid;
    return { x: ((x - rect.x) / rect.width) * width, y: ((y - rect.y) / rect.height) * height };
  }
}

/** How much of the smaller of the two the other covers. @param {DOMRect} card @param {Element} element */
function covered(card, element) {
  const other = element.getBoundingClientRect();
  const width = Math.max(0, Math.min(card.right, other.right) - Math.max(card.left, other.left));
  const height = Math.max(0, Math.min(card.bottom, other.bottom) - Math.max(card.top, other.top));
  return (width * height) / Math.min(card.width * card.height, other.width * other.height);
}

/** A build's value and owner. @param {string} value @param {Seat} owner */
function tag(value, owner) {
  return inColourOf(make("span", "tag", value, portrait(owner.face)), owner.side);
}

/** One over each set of a multiple build. @param {ReturnType<typeof fan>["cards"]} cards */
function brackets(cards) {
  const firsts = cards.filter((card, at) => card.set !== cards[at - 1]?.set || card.x === 0);
  return firsts.map(({ x, row }, at) => {
    const next = firsts[at + 1];
    const rowEnd = 1 + Math.max(...cards.filter((card) => card.row === row).map((card) => card.x));
    const bracket = make("span", "bracket");
    setVariables(bracket, { along: x, down: row, long: (next?.row === row ? next.x : rowEnd) - x });
    return bracket;
  });
}
