// Cards and portraits, cut from the sheets that scripts/make_phone_art.py renders.

import { make, setVariables } from "./dom.js";
import { words } from "./words.js";

const RANKS = "A23456789TJQK";
const SUITS = "CDHS";
const PORTRAIT_COLUMNS = 6;

/** Makes a card's picture, or with no card, a back. */
export function cardPicture(card = "", note = "") {
  const picture = make("span", "card", ...(note ? [make("span", "note", note)] : []));
  if (card) setVariables(picture, { rank: RANKS.indexOf(card[0]), suit: SUITS.indexOf(card[1]) });
  return picture;
}

/** A card of the hand or the table, which can be followed as it moves. @param {string} card */
export function playingCard(card, note = "") {
  const picture = cardPicture(card, note);
  picture.dataset.card = card;
  return picture;
}

/** @param {string} face */
export function portrait(face) {
  const picture = make("span", "portrait");
  const number = Object.keys(words.portraits).indexOf(face);
  setVariables(picture, { column: number % PORTRAIT_COLUMNS, row: Math.floor(number / PORTRAIT_COLUMNS) });
  return picture;
}

/** @template {HTMLElement} Painted @param {Painted} element @param {number} side */
export function inColourOf(element, side) {
  element.dataset.side = String(side);
  return element;
}

/** The portraits of those who share a score. @param {Player[]} players @param {number} side */
export function sidePortraits(players, side) {
  return inColourOf(make("span", "faces", ...players.map(({ face }) => portrait(face))), side);
}

/** A name that can still be told from the others when it is shortened. @param {Player} player */
export function nameLabel({ name_parts: [start, own] }) {
  if (!start) return make("bdi", "name", own);
  const kind = start.endsWith(" ") ? "name split by-word" : "name split";
  return make("bdi", kind, make("span", "", start), make("span", "", own));
}

/** A sentence in which hearts and diamonds are red. @param {string} sentence */
export function withSuits(sentence) {
  return sentence
    .split(/((?:10|[2-9AJQK])[♣♦♥♠])/)
    .map((part, index) => (index % 2 ? make("span", /[♦♥]/.test(part) ? "sign red" : "sign", part) : part));
}
