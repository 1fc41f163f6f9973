// Draws one passage of How to play: its words, its pictures and the cards that score.

import { make, setVariables } from "./dom.js";
import { cardPicture } from "./pictures.js";

// In card widths, as in help.css.
const FAN_STEP = 0.44;
const GAP = 0.2;
const SIGN = 0.6;

/** @param {string[]} cards */
function fan(cards) {
  return make("span", "fan", ...cards.map((card) => cardPicture(card)));
}

/** @param {Picture} picture */
function illustration({ spoken, spreads }) {
  let across = 0;
  const parts = spreads.flatMap(({ fans, caption, sign }) => {
    const cards = fans.split(",").map((each) => each.split(" "));
    for (const { length } of cards) across += 1 + FAN_STEP * (length - 1) + GAP;
    const lying = make("span", "fans", ...cards.map(fan));
    const spread = make("span", "spread", lying, make("small", "", caption));
    across += sign ? SIGN + GAP : 0;
    return sign ? [make("b", "", sign), spread] : [spread];
  });
  const mat = make("div", "mat", ...parts);
  mat.setAttribute("role", "img");
  mat.setAttribute("aria-label", spoken);
  setVariables(mat, { across });
  return mat;
}

/** @param {Section} section */
export function passage({ title, text, pictures, points, warning }) {
  const tiles = points.map((item) => {
    const about = make("span", "", make("b", "", item.title), " ", make("small", "", item.worth));
    return make("li", "", fan(item.cards), about);
  });
  return make(
    "section",
    "passage",
    make("h3", "", title),
    ...(pictures.length ? [make("div", "mats", ...pictures.map(illustration))] : []),
    make("p", "", text),
    ...(tiles.length ? [make("ul", "points", ...tiles)] : []),
    make("p", "warning", warning),
  );
}
