// The people at the table: listed in the lobby, and along the top during play.

import { byId, make, redraw } from "./dom.js";
import { cardPicture, inColourOf, nameLabel, portrait, sidePortraits } from "./pictures.js";
import { text } from "./words.js";

const MOST_BACKS = 6;

/** @param {Seat} seat @param {(Node | string)[]} below */
function person(seat, ...below) {
  const face = make("span", "face", portrait(seat.face));
  if (seat.deals) face.append(make("span", "dealer", text("dealer")));
  const about = make("span", "about", nameLabel(seat), ...below);
  for (const seen of [face, about]) seen.setAttribute("aria-hidden", "true");
  const item = inColourOf(make("li", "seat", face, about, make("span", "unseen", seat.spoken)), seat.side);
  item.dataset.presence = seat.presence;
  return item;
}

/** @param {Seat[]} seats */
export function showLobbySeats(seats) {
  redraw(byId("lobby-seats"), seats, () => seats.map((seat) => person(seat, make("small", "", seat.about))));
}

/** Says who the partner is, in the introduction. @param {Seat} seat */
export function partnerLine(seat) {
  return make("ul", "", person({ ...seat, deals: false }, make("small", "", text("yourPartner"))));
}

/** A hand as its cards. Where the hands are long, one that is hidden is a back and a number.
 * @param {Seat} seat @param {boolean} isLong */
function handOf({ holds, shows }, isLong) {
  if (shows.length) return make("span", "fan open", ...shows.map((card) => cardPicture(card)));
  if (isLong && holds) return make("span", "fan numbered", cardPicture(), String(holds));
  return make("span", "fan", ...Array.from({ length: holds }, () => cardPicture()));
}

/** A partner's label takes the place of their cards, unless those lie open.
 * @param {Seat} seat @param {boolean} isLong */
function underName(seat, isLong) {
  const label = seat.is_partner ? [make("small", "partner", text("partner"))] : [];
  if (seat.note) return [...label, make("small", "", seat.note)];
  return seat.is_partner && !seat.shows.length ? label : [...label, handOf(seat, isLong)];
}

/** The others from left to right, each with their pile if it is open, and this seat's own pile.
 * @param {Seat[]} seats @param {number} own @param {Game} game @param {HTMLElement[]} piles By seat. */
export function showSeats(seats, own, { others, to_play, dealt }, piles) {
  const isLong = dealt > MOST_BACKS || piles.length > 0;
  byId("play").classList.toggle("open-piles", piles.length > 0);
  byId("others").classList.toggle("three", others.length === 3);
  redraw(byId("others"), [seats, others, to_play, isLong, piles.length], () =>
    others.map((number) => {
      const seat = seats[number];
      const item = person(seat, make("span", "below", ...underName(seat, isLong)));
      item.id = `seat-${number}`;
      item.classList.toggle("to-play", number === to_play);
      item.append(piles[number] ?? "");
      return item;
    }),
  );
  redraw(byId("own"), [own, others, piles.length], () => (piles.length ? [text("you"), piles[own]] : []));
}

/** Each side's score, what it has won in this round, and a warning where points are bad.
 * @param {Game} game */
export function showScoreSummary({ score, stock }) {
  const bar = byId("score-summary");
  bar.setAttribute("aria-label", `${score.spoken} ${stock}`);
  bar.classList.toggle("bad-points", score.points_are_bad);
  bar.classList.toggle("two-rows", (score.sides.length > 2 && stock !== "") || score.points_are_bad);
  redraw(bar, [score.sides, score.is_final, score.goal, stock], () => [
    ...score.sides.map(({ players, is_own, total, gain }, side) => {
      // A final total has the round's points in it already.
      const more = gain && !score.is_final ? `+${gain}` : "";
      const figures = [make("b", "", String(total)), make("small", "", more)];
      const alone = is_own && score.sides.length === 2 ? text("you") : "";
      const whose = players.length > 1 ? text(is_own ? "we" : "they") : alone;
      const faces = sidePortraits(players, side);
      faces.classList.toggle("pair", players.length > 1);
      return make("span", is_own ? "side own" : "side", make("i", "", whose), faces, ...figures);
    }),
    make(
      "span",
      "facts",
      ...(score.points_are_bad ? [make("b", "", score.goal)] : []),
      ...(stock ? [make("span", "stock", cardPicture(), stock)] : []),
    ),
  ]);
}
