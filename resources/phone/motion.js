// Shows a move. The page is already up to date underneath: these are only copies of cards, flying over it.

import { byId, centre, make, setVariables } from "./dom.js";
import { cardPicture } from "./pictures.js";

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

/** Returns how long it takes.
 * @param {Step} step @param {Whereabouts} before @param {Element} player
 * @param {Element | null} top The top card of the player's pile, where piles are open. */
export function showMove(step, before, player, top) {
  if (isStill()) return 0;
  const { x, y } = centre(player.getBoundingClientRect());
  const seat = new DOMRect(x - 12, y - 17, 24, 34);
  const places = new Map(before);
  // A stolen card that was buried comes from its pile all the same.
  for (const [card, victim] of Object.entries(step.stolen)) {
    if (!places.has(card)) places.set(card, topPlace(byId(`pile-${victim}`)));
  }
  const origin = places.get(step.card) ?? seat;
  const whole = step.takes.length && step.card ? 2 * FLY_MS + REST_MS : FLY_MS;
  flyCapture(step, places, origin, top?.getBoundingClientRect() ?? seat, whole);
  for (const { element, card, rect } of cards()) {
    const from = card === step.card ? origin : places.get(card);
    if (step.takes.length && element === top) {
      element.animate({ opacity: [0, 0] }, whole);
    } else if (!from) {
      if (!element.closest(".pile")) dealIn(element, FLY_MS);
    } else if (card === step.card || Math.hypot(from.x - rect.x, from.y - rect.y) > rect.width / 3) {
      fly(card, rect, [from, rect], FLY_MS);
      element.animate({ opacity: [0, 0] }, FLY_MS);
    }
  }
  if (step.cheer) cheer(step.cheer);
  return whole;
}

/** Gathers the stolen cards and the played one on those that are taken, and flies them all home.
 * After a pass they have been gathered already.
 * @param {Step} step @param {Whereabouts} places @param {DOMRect} origin @param {DOMRect} home
 * @param {number} duration */
function flyCapture({ card: played, takes, stolen }, places, origin, home, duration) {
  const lying = [...places].filter(([card]) => takes.includes(card) && !(card in stolen));
  for (const [card, rect] of lying) fly(card, rect, [rect, ...(played ? [rect, rect] : []), home], duration);
  if (!played || !lying.length) return;
  const [[, on]] = lying;
  [...Object.keys(stolen), played].forEach((card, before) => {
    const x = on.x + on.width * 0.42 * (before + 1);
    const landing = new DOMRect(x, on.y + on.height * 0.12, on.width, on.height);
    fly(card, landing, [places.get(card) ?? origin, landing, landing, home], duration);
  });
}

/** Where a pile's top card lies. @param {Element} pile */
function topPlace(pile) {
  const { right, y, height } = pile.getBoundingClientRect();
  return new DOMRect(right - height / 1.4, y, height / 1.4, height);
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

/** @param {string} shout */
function cheer(shout) {
  const { y } = centre(byId("table").getBoundingClientRect());
  const word = make("span", "cheer", shout);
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
