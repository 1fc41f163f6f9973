// Why?: plays a hint's two moves out on a table of its own, which lies over the real one.

import { announce, button, make, setVariables } from "./dom.js";
import { isStill } from "./motion.js";
import { cardPicture, inColourOf, portrait, withSuits } from "./pictures.js";
import { CELL, Places, fan } from "./places.js";
import { cardName, plain, text } from "./words.js";

const LOOK_MS = 1300; // at what a move has done
const AIM_MS = 1000; // at the cards that the next will use
const BETWEEN_LINES_MS = 4000;
const GLIDE_MS = 380;
const MOST_APART = 4; // cards of a hand that have room to lie side by side
const MOST_IN_A_FAN = [20, 8, 5]; // in one row, by how many others share the screen's width

/** @type {Promise<unknown> | undefined} */
let styles;

export function loadStyles() {
  const link = Object.assign(make("link"), { rel: "stylesheet", href: "why.css" });
  return (styles ??= new Promise((loaded, failed) => {
    link.onload = loaded;
    link.onerror = () => failed((styles = undefined));
    document.head.append(link);
  }));
}

/** @param {string} cards */
const split = (cards) => cards.split(" ").filter(Boolean);

/** Shows a sentence, and gives a screen reader its spoken form. @param {Said} said */
function written(said) {
  const seen = make("span", "", ...withSuits(said.text));
  seen.setAttribute("aria-hidden", "true");
  return [seen, make("span", "unseen", said.spoken)];
}

export class WhyTable {
  #others = make("ul", "why-others");
  #cells = make("div", "why-cells");
  #cloth = make("div", "why-cloth", this.#cells);
  #hand = make("div", "why-hand");
  #story = make("p", "why-story");
  #caption = make("p", "why-caption");
  #choices = make("div", "why-moves");
  #dealAgain = button("plain", () => this.#playAll(this.#deal + 1));
  #close;
  #places = new Places();
  /** @type {{ why: Why, seats: Seat[], own: number, game: Game | null } | null} */
  #told = null;
  #deal = 0;
  #move = 0;
  #step = 0;
  #goesOn = false; // to the other move's line
  #timer = 0;
  #sheet;

  /** @param {HTMLDialogElement} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    this.#close = button("plain close", () => sheet.close());
    this.#close.autofocus = true;
    const said = make("div", "why-said", this.#story, this.#caption);
    const foot = make("div", "buttons", this.#dealAgain, this.#close);
    sheet.append(make("div", "why", this.#others, this.#cloth, this.#hand, said, this.#choices, foot));
    sheet.addEventListener("close", () => sheet.open || this.wait());
    this.#cloth.addEventListener("click", () => this.#playOn());
    new ResizeObserver(() => this.#lay()).observe(this.#cloth);
  }

  /** Clears the table, until the lines come. */
  wait() {
    clearTimeout(this.#timer);
    this.#told = null;
    const parts = [this.#others, this.#cells, this.#hand, this.#choices, this.#caption];
    for (const part of parts) part.replaceChildren();
    this.#story.replaceChildren(...written(plain(text("thinking"))));
    this.#close.textContent = text("close");
    this.#dealAgain.hidden = true;
  }

  /** @param {Why} why @param {State} state */
  show(why, { seat, phone }) {
    if (this.#told) return; // the question was repeated, and so is the answer
    this.#told = { why, seats: phone.seats, own: seat, game: phone.game };
    this.#choices.replaceChildren(
      ...why.moves.map(({ title, verdict }, move) =>
        button("", () => this.#play(move, false), make("b", "", ...written(title)), ...written(verdict)),
      ),
    );
    this.#dealAgain.textContent = why.other_cards;
    this.#dealAgain.hidden = why.lines.length === why.moves.length;
    this.#playAll(0);
  }

  get #line() {
    const why = this.#told?.why;
    return why?.lines[(this.#deal * why.moves.length + this.#move) % why.lines.length];
  }

  /** @param {number} deal */
  #playAll(deal) {
    this.#deal = deal;
    this.#play(0, this.#choices.children.length > 1);
  }

  /** @param {number} move @param {boolean} goesOn */
  #play(move, goesOn) {
    [this.#move, this.#goesOn] = [move, goesOn];
    for (const [at, choice] of [...this.#choices.children].entries()) {
      choice.setAttribute("aria-pressed", String(at === move));
    }
    const chosen = this.#told?.why.moves[move];
    announce(`${chosen?.title.spoken}. ${chosen?.verdict.spoken} ${this.#line?.note.spoken}`);
    this.#goTo(0);
  }

  #playOn() {
    if (this.#line?.steps[this.#step]) this.#goTo(this.#step + 1);
    else if (this.#line && this.#goesOn) this.#play(1, false);
  }

  /** @param {number} step */
  #goTo(step) {
    const line = this.#line;
    if (!line) return;
    const before = new Map(this.#cards().map(([card, picture]) => [card, picture.getBoundingClientRect()]));
    const [last, next] = [line.steps[step - 1], line.steps[step]];
    this.#step = step;
    this.#story.replaceChildren(...(last ? written(last) : []));
    this.#caption.replaceChildren(...written(next ? line.note : line.outcome));
    this.#caption.classList.toggle("outcome", !next);
    this.#showHands(line.moments[step]);
    this.#lay();
    if (last) announce([last.spoken, next ? "" : line.outcome.spoken].join(" "));
    if (last && !isStill()) this.#glideFrom(before);
    clearTimeout(this.#timer);
    if (next) this.#timer = setTimeout(() => this.#aim(next), LOOK_MS);
    else if (this.#goesOn) this.#timer = setTimeout(() => this.#playOn(), BETWEEN_LINES_MS);
  }

  /** Lights the cards of a move, and then makes it. @param {ImaginedStep} step */
  #aim({ card, uses }) {
    const used = [card, ...split(uses)];
    for (const [name, picture] of this.#cards()) picture.classList.toggle("aimed", used.includes(name));
    this.#timer = setTimeout(() => this.#playOn(), AIM_MS);
  }

  /** @param {Moment} moment */
  #showHands({ hands, piles }) {
    if (!this.#told) return;
    const { seats, own, game } = this.#told;
    const others = game?.others ?? [];
    /** @param {string} kind @param {string} cards */
    const fanOf = (kind, cards) => make("span", kind, ...split(cards).map((card) => this.#card(card)));
    /** @param {number} seat */
    const cards = (seat) => [fanOf("fan", hands[seat]), piles.length ? fanOf("why-pile", piles[seat]) : ""];
    const everyHand = this.#line?.moments.flatMap((moment) => moment.hands) ?? [];
    const longest = Math.max(...everyHand.map((hand) => split(hand).length));
    const rows = Math.ceil(longest / MOST_IN_A_FAN[others.length - 1]);
    const across = Math.ceil(longest / rows);
    setVariables(this.#sheet, { seats: others.length, longest, rows, across, piles: piles.length && 1 });
    this.#sheet.classList.toggle("long-hands", longest > MOST_APART || piles.length > 0);
    this.#others.replaceChildren(
      ...others.map((seat) => {
        const who = make("span", "who", portrait(seats[seat].face), make("bdi", "name", seats[seat].name));
        return inColourOf(make("li", "", who, ...cards(seat)), seats[seat].side);
      }),
    );
    this.#hand.replaceChildren(...cards(own));
  }

  /** Lays the table as the line has left it. It starts from the first moment, so that cards stay put. */
  #lay() {
    const [line, seats] = [this.#line, this.#told?.seats];
    const size = { width: this.#cloth.clientWidth, height: this.#cloth.clientHeight };
    if (!line || !seats || !size.width) return;
    const tables = line.moments.slice(0, this.#step + 1).map(({ units }) => units.map(asUnit));
    this.#places.reset(size);
    for (const units of tables) this.#places.update(units, size, null);
    const { width: columns, height: lines } = this.#places.grid;
    const card = `${Math.floor(this.#places.cardWidth(size))}px`;
    setVariables(this.#cells, { card, columns, lines, "cell-x": CELL.width, "cell-y": CELL.height });
    this.#cells.replaceChildren(...tables[this.#step].map((unit) => this.#unit(unit, seats)));
  }

  /** @param {Unit} unit @param {Seat[]} seats */
  #unit(unit, seats) {
    const place = this.#places.of(unit);
    const { cards, width, rows } = fan(unit, place.width);
    const pictures = cards.map(({ card, x, row }) => {
      const picture = this.#card(card);
      setVariables(picture, { along: x, down: row });
      return picture;
    });
    const element = make("span", "unit", ...pictures);
    setVariables(element, { x: place.x, y: place.y, span: place.width, wide: width, rows });
    if (unit.build) {
      const { face, side } = seats[unit.build.owner];
      const tag = inColourOf(make("span", "tag", unit.build.tag, portrait(face)), side);
      element.append(make("span", "labels", tag));
      element.setAttribute("role", "img");
      element.setAttribute("aria-label", unit.spoken);
    }
    return element;
  }

  /** @param {string} card */
  #card(card) {
    const picture = cardPicture(card);
    const isImagined = split(this.#line?.imagined ?? "").includes(card);
    picture.dataset.shown = card;
    picture.classList.toggle("imagined", isImagined);
    picture.setAttribute("role", "img");
    const facts = [cardName(card, this.#told?.game?.score), isImagined && this.#told?.why.imagined];
    picture.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    return picture;
  }

  /** @returns {[string, Element][]} */
  #cards() {
    const pictures = [...this.#sheet.querySelectorAll("[data-shown]")];
    return pictures.map((picture) => [picture.getAttribute("data-shown") ?? "", picture]);
  }

  /** @param {Map<string, DOMRect>} before */
  #glideFrom(before) {
    for (const [card, picture] of this.#cards()) {
      const [from, to] = [before.get(card), picture.getBoundingClientRect()];
      const shift = from && `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      const frames = from && { transform: [`${shift} scale(${from.width / to.width})`, "none"] };
      picture.animate(frames ?? { opacity: [0, 1] }, { duration: GLIDE_MS, easing: "ease-out" });
    }
  }
}

/** @param {ImaginedUnit} unit @returns {Unit} */
function asUnit({ sets, tag, owner, spoken }) {
  const build = owner === null ? null : { tag, owner };
  return { name: split(sets[0])[0], sets: sets.map(split), adds: 0, note: "", spoken, about: null, build };
}
