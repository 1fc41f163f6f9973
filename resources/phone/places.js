// Where the table's cards lie. Each keeps its cell until it is taken; the grid grows and shrinks round them.

// In card widths.
export const CELL = { width: 1.16, height: 1.72 };
const FAN = 0.42;
const BETWEEN_SETS = 0.1;
const LARGEST = 130; // pixels
const USUAL_CELLS = 8;

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & Size} Place In cells. */

/** @param {Unit} unit */
export const keyOf = (unit) => unit.sets.flat().sort().join();

/** Fans a build so that every index shows, in more rows than one if it is too long.
 * @param {Unit} unit @param {number} columns */
export function fan(unit, columns) {
  const room = columns * CELL.width - 1.1;
  let x = 0;
  let row = 0;
  const cards = unit.sets.flatMap((set, number) =>
    set.map((card, index) => {
      if (number || index) x += FAN + (index ? 0 : BETWEEN_SETS);
      if (x > room) [x, row] = [0, row + 1];
      return { card, x, row, set: number };
    }),
  );
  return { cards, width: 1 + Math.max(...cards.map((card) => card.x)), rows: row + 1 };
}

/** @param {Size} grid @param {Size} area */
function fit(grid, area) {
  return Math.min(area.width / grid.width / CELL.width, area.height / grid.height / CELL.height, LARGEST);
}

/** @param {Place} a @param {Place} b */
function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class Places {
  /** In cells. */
  grid = { width: 0, height: 0 };
  #usual = this.grid;
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** Where each unit of the round lay last. @type {Map<string, Place>} */
  #former = new Map();

  /** Starts afresh, with the grid that gives the largest cards. @param {Size} area */
  reset(area) {
    const grids = [4, 3, 5, 8].map((width) => ({ width, height: Math.ceil(USUAL_CELLS / width) }));
    this.grid = this.#usual = grids.reduce((best, grid) => (fit(grid, area) > fit(best, area) ? grid : best));
    this.#places.clear();
    this.#former.clear();
  }

  /** @param {Size} area */
  cardWidth(area) {
    return fit(this.grid, area);
  }

  /** @param {Unit} unit */
  of(unit) {
    return /** @type {Place} */ (this.#places.get(keyOf(unit)));
  }

  /** Puts the units that a move taken back has returned where they lay. @param {Unit[]} units */
  restore(units) {
    const keys = units.map(keyOf);
    this.#places = new Map([...this.#places].filter(([key]) => keys.includes(key)));
    for (const key of keys) {
      const place = this.#former.get(key);
      const taken = [...this.#places.values()];
      if (place && !taken.some((other) => overlap(place, other))) this.#places.set(key, place);
    }
  }

  /** Places what is new. A build lies where its cards lay, and a new card as near to `wanted` as it can.
   * @param {Unit[]} units @param {Size} area @param {Point | null} wanted */
  update(units, area, wanted) {
    const before = [...this.#places];
    const keys = units.map(keyOf);
    this.#places = new Map(before.filter(([key]) => keys.includes(key)));
    const added = units.filter((unit) => !this.#places.has(keyOf(unit)));
    // Many cards that come at once are easier to find in order.
    const inOrder = added.length > USUAL_CELLS;
    while (inOrder && this.grid.width * this.grid.height <= units.length) this.#grow(area);
    for (const unit of added.sort((a, b) => keyOf(b).length - keyOf(a).length)) {
      const parts = before.filter(([key]) => key.split(",").some((card) => keyOf(unit).includes(card)));
      const old = parts.sort(([a], [b]) => b.length - a.length)[0]?.[1];
      const near = old ? { x: old.x + old.width / 2, y: old.y + 0.5 } : wanted;
      let place;
      while (!(place = inOrder ? this.#vacant(this.#size(unit))[0] : this.free(near, this.#size(unit)))) {
        this.#grow(area);
      }
      this.#places.set(keyOf(unit), place);
    }
    for (const [key, place] of this.#places) this.#former.set(key, place);
    const taken = [...this.#places.values()];
    this.grid = {
      width: Math.max(this.#usual.width, ...taken.map(({ x, width }) => x + width)),
      height: Math.max(this.#usual.height, ...taken.map(({ y, height }) => y + height)),
    };
    if (!this.free(null)) this.#grow(area); // there is always room to lay a card down
  }

  /** The free place nearest to a point, or to the middle.
   * @param {Point | null} near @returns {Place | undefined} */
  free(near, size = { width: 1, height: 1 }) {
    const goal = near ?? { x: this.grid.width / 2, y: this.grid.height / 2 };
    /** @param {Place} place */
    const distance = ({ x, y, width, height }) => Math.hypot(x + width / 2 - goal.x, y + height / 2 - goal.y);
    return this.#vacant(size).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** In reading order. @param {Size} size */
  #vacant(size) {
    const taken = [...this.#places.values()];
    const places = [];
    for (let y = 0; y + size.height <= this.grid.height; y++) {
      for (let x = 0; x + size.width <= this.grid.width; x++) places.push({ x, y, ...size });
    }
    return places.filter((place) => !taken.some((other) => overlap(place, other)));
  }

  /** @param {Unit} unit */
  #size(unit) {
    const { width, rows } = fan(unit, this.grid.width);
    return { width: Math.min(this.grid.width, Math.ceil((width + 0.1) / CELL.width)), height: rows };
  }

  /** @param {Size} area */
  #grow(area) {
    const wider = { ...this.grid, width: this.grid.width + 1 };
    const taller = { ...this.grid, height: this.grid.height + 1 };
    this.grid = fit(wider, area) >= fit(taller, area) ? wider : taller;
  }
}
