// The questions that are asked beside the table: which move was meant, and whether one may be taken back.

import { button, byId, make, redraw, setText, setVariables } from "./dom.js";
import { shrinkToFit } from "./fit.js";
import { remember } from "./memory.js";
import { cardPicture, withSuits } from "./pictures.js";
import { text } from "./words.js";

/** @typedef {import("./gestures.js").Gestures} Gestures */

const MOST_PICTURED = 6; // cards

/** Pictures a move's first sets, and says how many cards are left out. @param {string[][]} sets */
function picture(sets) {
  const [first, ...others] = sets;
  const pictured = [first.slice(0, MOST_PICTURED)];
  for (const set of others) if (pictured.flat().length + set.length <= MOST_PICTURED) pictured.push(set);
  const more = sets.flat().length - pictured.flat().length;
  const fans = pictured.map((set) => make("span", "fan open", ...set.map((card) => cardPicture(card))));
  return make("span", "sets", ...fans, make("small", "", more ? `+${more}` : ""));
}

/** @param {Choice} choice @param {Gestures} gestures */
function option(choice, gestures) {
  const label = make("b", "", ...withSuits(choice.label.text));
  const parts = [picture(choice.sets), label, make("small", "", choice.sums)];
  const element = button("choice", () => gestures.choose(choice), ...parts);
  element.dataset.move = choice.move;
  element.setAttribute("aria-label", [choice.label.spoken, choice.uses].filter(Boolean).join(": "));
  for (const event of ["focus", "pointerenter"]) {
    element.addEventListener(event, () => gestures.question && gestures.consider(choice));
  }
  return element;
}

/** @param {Gestures} gestures */
export function showChooser(gestures) {
  const { question } = gestures;
  const chooser = byId("chooser");
  const isNew = question && chooser.hidden;
  chooser.hidden = !question;
  byId("play").classList.toggle("asking", question !== null);
  chooser.setAttribute("aria-label", question?.title.spoken ?? "");
  redraw(chooser, question, () => {
    if (!question) return [];
    const { choices, beforeTrail } = question;
    const stopAsking = () => {
      remember({ askBeforeTrail: false });
      gestures.choose(choices[choices.length - 1]);
    };
    const options = make("div", "choices", ...choices.map((choice) => option(choice, gestures)));
    const others = make("div", "buttons", button("plain", () => gestures.cancel(), text("cancel")));
    if (beforeTrail) others.prepend(button("plain", stopAsking, text("stopAsking")));
    setVariables(options, { across: choices.length === 3 || choices.length > 4 ? 3 : 2 });
    return [options, others];
  });
  if (question) shrinkToFit(chooser);
  if (isNew) chooser.focus();
}

/** @param {State | null} state */
export function showUndoQuestion(state) {
  const question = byId("undo-question");
  const isAsked = Boolean(state?.undo_awaits.includes(state.seat));
  const isNew = isAsked && question.hidden;
  question.hidden = !isAsked;
  setText(byId("undo-text"), state?.phone.game?.undo ?? "");
  if (isNew) {
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    question.focus();
    navigator.vibrate?.(80);
  }
}
