// Carries an element under a finger. A tap stays a click, so that keys and screen readers do the same.

const TRAVEL = 9; // pixels before a touch is a drag

/**
 * @typedef {object} Carrier
 * @property {() => void} tapped
 * @property {() => void} began
 * @property {() => void} moved
 * @property {(isDropped: boolean) => void} ended
 */

/** One card is carried at a time. @type {HTMLElement | null} */
let carried = null;

export function isDragging() {
  return Boolean(carried?.isConnected);
}

/** Lets a carried element glide home. @param {HTMLElement} element */
export function release(element) {
  if (element === carried) return;
  element.classList.remove("carried");
  element.style.transform = "";
}

/** @param {HTMLElement} element @param {Carrier} carrier */
export function draggable(element, carrier) {
  /** @type {PointerEvent | null} */
  let start = null;
  let wasDragged = false;

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    [start, wasDragged] = [event, false];
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const [x, y] = [event.x - start.x, event.y - start.y];
    if (!wasDragged) {
      if (Math.hypot(x, y) < TRAVEL) return;
      [carried, wasDragged] = [element, true];
      element.classList.add("carried");
      carrier.began();
    }
    element.style.transform = `translate(${x}px, ${y}px)`;
    carrier.moved();
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== start?.pointerId) return;
    start = carried = null;
    if (wasDragged) carrier.ended(event.type === "pointerup");
  };
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("click", (event) => {
    if (!wasDragged || event.detail === 0) carrier.tapped();
    wasDragged = false;
  });
}
