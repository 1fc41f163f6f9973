// The people at the table: listed in the lobby, and along the top during play.

import { byId, make, redraw } from "./dom.js";
import { cardPicture, inColourOf, portrait, sidePortraits } from "./pictures.js";
import { text } from "./words.js";

/** @param {Seat} seat @param {(Node | string)[]} below */
function person(seat, ...below) {
  const face = make("span", "face", portrait(seat.face));
  if (seat.deals) face.append(make("span", "dealer", text("dealer")));
  const about = make("span", "about", make("bdi", "name", seat.name), ...below);
  for (const seen of [face, about]) seen.setAttribute("aria-hidden", "true");
  const item = inColourOf(make("li", "seat", face, about, make("span", "unseen", seat.spoken)), seat.side);
  item.dataset.presence = seat.presence;
  return item;
}

/** @param {Seat[]} seats */
export function showLobbySeats(seats) {
  redraw(byId("lobby-seats"), seats, () => seats.map((seat) => person(seat, make("small", "", seat.about))));
}

/** The others, in the order that they play after this seat. @param {State} state */
export function showOthers({ seat: own, turn, phase, phone: { seats } }) {
  const others = seats.slice(1).map((_, after) => (own + 1 + after) % seats.length);
  redraw(byId("others"), [seats, turn, phase], () =>
    others.map((number) => {
      const seat = seats[number];
      const cards = Array.from({ length: seat.holds }, (_, index) => cardPicture(seat.shows[index]));
      const hand = make("span", seat.shows.length ? "fan open" : "fan", ...cards);
      const item = person(seat, seat.note ? make("small", "", seat.note) : hand);
      item.id = `seat-${number}`;
      item.classList.toggle("to-play", phase === "play" && number === turn);
      return item;
    }),
  );
}

/** Each side's score, with what it would get if the round ended now.
 * @param {Game} game @param {Seat[]} seats */
export function showScoreSummary({ score, stock }, seats) {
  byId("score-summary").setAttribute("aria-label", `${score.spoken} ${stock}`);
  redraw(byId("score-summary"), [score.sides, stock, seats.map(({ face }) => face)], () => [
    ...score.sides.map(({ total, gain }, side) => {
      const figures = [make("b", "", String(total)), make("small", "", gain ? `+${gain}` : "")];
      return make("span", "side", sidePortraits(seats, side), ...figures);
    }),
    make("span", "stock", cardPicture(), stock),
  ]);
}
