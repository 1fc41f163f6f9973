// Carries an element under a finger. A tap stays a click, so that keys and screen readers do the same.

import { isNear } from "./taps.js";

/**
 * @typedef {object} Carrier
 * @property {() => void} tapped
 * @property {() => void} began
 * @property {() => void} moved
 * @property {(isDropped: boolean) => void} ended
 */

/** One card is carried at a time. @type {HTMLElement | null} */
let carried = null;

/** @param {HTMLElement} element */
export function isCarried(element) {
  return element === carried;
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
    if (!wasDragged && !isNear(start, event)) {
      [carried, wasDragged] = [element, true];
      carrier.began();
    }
    // It follows the finger from the first pixel, though that may yet turn out to be a tap.
    element.classList.add("carried");
    element.style.transform = `translate(${event.x - start.x}px, ${event.y - start.y}px)`;
    if (wasDragged) carrier.moved();
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== start?.pointerId) return;
    start = carried = null;
    if (wasDragged) carrier.ended(event.type === "pointerup");
    else release(element);
  };
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("click", (event) => {
    if (!wasDragged || event.detail === 0) carrier.tapped();
    wasDragged = false;
  });
}
