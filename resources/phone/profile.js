// The choice of a portrait and of a language, on the join form and in the menu.

import { make, redraw, setText } from "./dom.js";
import { memory } from "./memory.js";
import { portrait } from "./pictures.js";
import { text, words } from "./words.js";

const MAX_NAME_LENGTH = 40; // in code points, as the host counts. A field's own limit counts an emoji as two.

/** The portraits that others at the table have. @type {string[]} */
let taken = [];

/** @param {string[]} faces */
export function setTakenPortraits(faces) {
  taken = faces;
}

export function isOwnPortraitTaken() {
  return taken.includes(memory.portrait);
}

/** Cuts a name to the length that the host keeps, but never inside a letter or an emoji.
 * @param {string} name */
function shortened(name) {
  if ([...name].length <= MAX_NAME_LENGTH) return name;
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if ([...(kept + segment)].length > MAX_NAME_LENGTH) break;
    kept += segment;
  }
  return kept;
}

/** @param {string} group @param {string} value @param {string} label @param {Node | string} shown */
function radio(group, value, label, shown) {
  const input = Object.assign(make("input", "unseen"), { type: "radio", name: group, value });
  input.setAttribute("aria-label", label);
  return make("label", "", input, make("span", "option", shown));
}

/** @param {Element} form */
export function showProfile(form) {
  const [faces, languages] = [form.querySelector(".portraits"), form.querySelector(".languages")];
  if (!faces || !languages) return;
  redraw(faces, null, () =>
    words.offered.map((face) => radio("portrait", face, words.portraits[face], portrait(face))),
  );
  // The languages name themselves, so they are drawn once, and keep the focus.
  if (!languages.children.length) {
    for (const [code, name] of Object.entries(words.languages)) {
      languages.append(Object.assign(radio("language", code, name, name), { lang: code }));
    }
  }
  for (const input of form.querySelectorAll("input")) {
    const kept = Reflect.get(memory, input.name);
    if (input.type !== "text") input.checked = input.type === "radio" ? input.value === kept : kept;
    else if (input !== document.activeElement) input.value = kept;
  }
  for (const input of faces.querySelectorAll("input")) {
    const name = words.portraits[input.value];
    input.disabled = taken.includes(input.value);
    input.checked &&= !input.disabled;
    input.setAttribute("aria-label", input.disabled ? text("takenFace", { name }) : name);
  }
  const note = form.querySelector(".portrait-note");
  if (note) setText(note, isOwnPortraitTaken() ? text("portraitTaken") : "");
}

/** Calls back when the portrait or the language is changed. Each field is named as in the memory.
 * @param {Element} form @param {(changes: Partial<typeof memory>) => void} changed */
export function watchProfile(form, changed) {
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "text") return;
    const kept = shortened(target.value);
    if (kept !== target.value) target.value = kept;
  });
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changed({ [target.name]: target.type === "checkbox" ? target.checked : target.value.trim() });
  });
}
