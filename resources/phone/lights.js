// Lights a loose card, a build or a card of a pile as the gesture has it.

import { make } from "./dom.js";

const SET_MARKS = "●▲■◆★✚"; // they tell the sets apart without their colours

/** @typedef {[Element, string[]]} Label An element and its wordings, from the longest. */

/** They lie in one stack, so that none can cover another. @param {HTMLElement} lasting */
export function labelStack(lasting) {
  return make("span", "labels", make("span", "builds"), make("span", "badge"), lasting);
}

/** Returns the labels that are yet to be written.
 * @param {HTMLElement} element @param {Unit} unit @param {import("./gestures.js").Gestures} gestures
 * @returns {Label[]} */
export function lightUnit(element, unit, gestures) {
  const lights = gestures.lights();
  const light = lights?.[unit.name];
  const isSelected = gestures.selection.includes(unit.name);
  const set = (light?.set ?? 0) % SET_MARKS.length;
  const mark = isSelected ? "✓" : light?.style === "set" ? SET_MARKS[set] : "";
  element.dataset.light = isSelected ? "selected" : (light?.style ?? (lights ? "dim" : ""));
  element.dataset.set = String(set);
  element.dataset.highlight = gestures.reach?.lights[unit.name]?.highlight ?? "";
  element.setAttribute("aria-pressed", String(isSelected));
  element.setAttribute("aria-label", [unit.spoken, light?.spoken].filter(Boolean).join(", "));
  return [
    [part(element, ".badge"), mark && light?.sum ? [`${mark} ${light.sum}`, mark] : [mark]],
    [part(element, ".builds"), buildWordings(light?.builds ?? "")],
  ];
}

/** @param {Element} element @param {string} selector */
const part = (element, selector) => /** @type {Element} */ (element.querySelector(selector));

/** From the longest. Several values may go unsaid, since a question will name them. @param {string} label */
function buildWordings(label) {
  return [label, label.replace(" ", ""), label.includes("/") ? "" : label.replace(/\D/g, "")];
}
