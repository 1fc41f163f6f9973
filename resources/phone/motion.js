// Shows a move. The page is already up to date underneath: these are only copies of cards, flying over it.

import { byId, centre, make, setVariables } from "./dom.js";
import { cardPicture } from "./pictures.js";
import { text } from "./words.js";

const FLY_MS = 380;
const REST_MS = 420;
const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";

/** @typedef {Map<string, DOMRect>} Whereabouts */

export function isStill() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function cards() {
  return [...byId("play").querySelectorAll("[data-card]")].map((element) => ({
    element,
    card: element.getAttribute("data-card") ?? "",
    rect: element.getBoundingClientRect(),
  }));
}

/** @returns {Whereabouts} */
export function whereabouts() {
  return new Map(cards().map(({ card, rect }) => [card, rect]));
}

/** Returns how long it takes. @param {Step} step @param {Whereabouts} before @param {Element} player */
export function showMove(step, before, player) {
  if (isStill()) return 0;
  const { x, y } = centre(player.getBoundingClientRect());
  const seat = new DOMRect(x - 12, y - 17, 24, 34);
  const taken = step.takes.flatMap((card) => before.get(card) ?? []);
  const origin = before.get(step.card) ?? seat;
  const whole = taken.length ? 2 * FLY_MS + REST_MS : FLY_MS;
  if (taken.length) {
    const [on] = taken;
    const landing = new DOMRect(on.x + on.width * 0.42, on.y + on.height * 0.12, on.width, on.height);
    taken.forEach((rect, index) => fly(step.takes[index], rect, [rect, rect, rect, seat], whole));
    fly(step.card, landing, [origin, landing, landing, seat], whole);
  }
  for (const { element, card, rect } of cards()) {
    const from = card === step.card ? origin : before.get(card);
    if (!from) {
      dealIn(element, FLY_MS);
    } else if (card === step.card || Math.hypot(from.x - rect.x, from.y - rect.y) > rect.width / 3) {
      fly(card, rect, [from, rect], FLY_MS);
      element.animate({ opacity: [0, 0] }, FLY_MS);
    }
  }
  if (step.cheered) cheer();
  return whole;
}

export function showDeal() {
  if (!isStill()) cards().forEach(({ element }, index) => dealIn(element, index * 45));
}

/** @param {Element} element @param {number} delay */
function dealIn(element, delay) {
  const frames = { opacity: [0, 1], transform: ["translateY(-30%) scale(0.8)", "none"] };
  element.animate(frames, { duration: FLY_MS, delay, easing: EASE, fill: "backwards" });
}

/** Flies a card along a path. A path of four stops rests in the middle, and fades at the end.
 * @param {string} card @param {DOMRect} size @param {DOMRect[]} path @param {number} duration */
function fly(card, size, path, duration) {
  const copy = cardPicture(card);
  const offsets = path.length > 2 ? [0, FLY_MS / duration, 1 - FLY_MS / duration, 1] : [0, 1];
  setVariables(copy, { card: `${size.width}px` });
  const frames = path.map(({ x, y, width }, stop) => ({
    transform: `translate(${x}px, ${y}px) scale(${width / size.width})`,
    opacity: stop === 3 ? 0.2 : 1,
    offset: offsets[stop],
    easing: EASE,
  }));
  flash(copy, frames, duration);
}

function cheer() {
  const { y } = centre(byId("table").getBoundingClientRect());
  const word = make("span", "cheer", text("sweep"));
  word.style.top = `${y}px`;
  const frames = [0, 1, 1, 1, 0].map((opacity) => ({ opacity, transform: `scale(${0.7 + opacity * 0.3})` }));
  flash(word, frames, 1700);
}

/** @param {HTMLElement} element @param {Keyframe[]} frames @param {number} duration */
function flash(element, frames, duration) {
  byId("air").append(element);
  const animation = element.animate(frames, { duration, fill: "both" });
  animation.onfinish = animation.oncancel = () => element.remove();
}
