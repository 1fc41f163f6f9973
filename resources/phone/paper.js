// The score paper: the race while a round is played, and its count, with the cards, when it ends.

import { make, setVariables } from "./dom.js";
import { cardPicture, nameLabel, sidePortraits, withSuits } from "./pictures.js";
import { cardName } from "./words.js";

/** @param {number} figure */
const signed = (figure) => (figure < 0 ? `−${-figure}` : `+${figure}`);

/** @param {string[]} cards @param {Score} score */
function fan(cards, score) {
  const pictures = make("span", "counted", ...cards.map((card) => cardPicture(card)));
  const names = cards.filter(Boolean).map((card) => cardName(card, score));
  if (names.length) {
    pictures.setAttribute("role", "img");
    pictures.setAttribute("aria-label", names.join(", "));
  }
  return pictures;
}

/** @param {string} kind @param {string} title @param {HTMLElement[]} cells */
function row(kind, title, cells, note = "") {
  const head = make("th", "", title, make("small", "", note));
  head.scope = "row";
  return make("tr", kind, head, ...cells);
}

/** One thing that scores. @param {Item} item @param {Score} score */
function itemRow({ title, note, points, counts, cards }, score) {
  const cells = points.map((figure, side) => {
    const parts = [
      ...(cards?.[side].length ? [fan(cards[side], score)] : []),
      ...(counts ? [make("span", "amount", String(counts[side]))] : []),
      ...(figure ? [make("b", figure < 0 ? "won lost" : "won", signed(figure))] : []),
    ];
    return make("td", "", make("div", "", ...(parts.length ? parts : ["–"])));
  });
  return row("item", title, cells, note);
}

/** @param {string} kind @param {Row} figures @param {number | null} leader */
function figureRow(kind, { title, points }, leader = null) {
  const cells = points.map((figure, side) => {
    const shown = kind === "sum" && figure ? signed(figure) : String(figure);
    return make("td", "", make("b", side === leader ? "leads" : "", shown));
  });
  return row(kind, title, cells);
}

/** @param {Score} score */
export function scorePaper(score) {
  const heads = score.sides.map(({ players }, side) => {
    const head = make("th", "", sidePortraits(players, side), ...players.map(nameLabel));
    head.scope = "col";
    return head;
  });
  const rows = [
    ...score.lines.map((item) => itemRow(item, score)),
    figureRow("sum", score.sum),
    ...(score.total ? [figureRow(score.is_final ? "total" : "earlier", score.total, score.leader)] : []),
    ...(score.games ? [figureRow("games", score.games)] : []),
    ...score.pad.map((figures) => figureRow("round", figures)),
  ];
  rows.forEach((each, order) => setVariables(each, { order: Math.min(order, score.lines.length + 1) }));
  const top = make("thead", "", make("tr", "", make("td", "goal", score.goal), ...heads));
  const paper = make("table", "paper", top, make("tbody", "", ...rows));
  if (score.notes.length) paper.prepend(make("caption", "", ...withSuits(score.notes.join(" "))));
  paper.classList.toggle("bad-points", score.points_are_bad);
  paper.dataset.sides = String(heads.length);
  return paper;
}
