// Draws one passage of How to play: its words, its pictures and the cards that score.

import { make, setVariables } from "./dom.js";
import { cardPicture } from "./pictures.js";

// In card widths, as in help.css.
const FAN_STEP = 0.44;
const GAP = 0.2;
const SIGN = 0.6;
const MOST_ACROSS = 11; // pictures that are wider together lie one above the other

/** @param {string[]} cards */
function fan(cards) {
  return make("span", "fan", ...cards.map((card) => cardPicture(card)));
}

/** @param {string} fans */
function cardsOf(fans) {
  return fans.split(",").map((each) => each.split(" "));
}

/** In card widths. @param {Picture} picture */
function widthOf({ spreads }) {
  let width = 0;
  for (const { fans, sign } of spreads) {
    for (const { length } of cardsOf(fans)) width += 1 + FAN_STEP * (length - 1) + GAP;
    if (sign) width += SIGN + GAP;
  }
  return width;
}

/** @param {Picture} picture */
function illustration({ spoken, spreads }) {
  const parts = spreads.flatMap(({ fans, caption, sign }) => {
    const lying = make("span", "fans", ...cardsOf(fans).map(fan));
    const spread = make("span", "spread", lying, make("small", "", caption));
    return sign ? [make("b", "", sign), spread] : [spread];
  });
  const mat = make("div", "mat", ...parts);
  mat.setAttribute("role", "img");
  mat.setAttribute("aria-label", spoken);
  return mat;
}

/** @param {Section} section */
export function passage({ title, sentences, pictures, points, warning }) {
  const shown = make("section", "passage", make("h3", "", title));
  if (pictures.length) {
    const mats = make("div", "mats", ...pictures.map(illustration));
    const widest = Math.max(...pictures.map(widthOf));
    const isStacked = pictures.length * widest > MOST_ACROSS;
    mats.classList.toggle("stacked", isStacked);
    setVariables(mats, { across: isStacked ? widest : pictures.length * widest });
    shown.append(mats);
  }
  if (points.length) {
    const tiles = points.map((item) => {
      const about = make("span", "", make("b", "", item.title), " ", make("small", "", item.worth));
      return make("li", "", fan(item.cards), about);
    });
    const [first, ...rest] = sentences;
    shown.append(make("p", "", first), make("ul", "points", ...tiles), make("p", "aside", rest.join(" ")));
  } else {
    shown.append(make("p", "", sentences.join(" ")));
  }
  shown.append(make("p", "warning", warning));
  return shown;
}
