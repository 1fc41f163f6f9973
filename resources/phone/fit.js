// Makes words fit a box that must keep its size.

import { setText, setVariables } from "./dom.js";

const STEPS = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5, 0.44, 0.38];

/** @param {Element} element */
const isTooWide = (element) => element.scrollWidth > element.clientWidth;

/** Lowers `--fit`, by which the styles scale what is inside, until nothing overflows.
 * @param {HTMLElement} box */
export function shrinkToFit(box) {
  const parts = [...box.querySelectorAll("p, button")];
  for (const fit of STEPS) {
    setVariables(box, { fit });
    if (box.scrollHeight <= box.clientHeight && !parts.some(isTooWide)) return;
  }
}

/** Gives each label the first of its wordings that is not too wide for it.
 * @param {[Element, string[]][]} labels */
export function writeLongestThatFits(labels) {
  // All are written and then all are measured, so that the page is laid out once for each round.
  for (let round = 0; labels.length; round++) {
    for (const [label, wordings] of labels) setText(label, wordings[round]);
    labels = labels.filter(([label, wordings]) => round + 1 in wordings && isTooWide(label));
  }
}
