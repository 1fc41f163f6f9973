// The choice of a portrait and of a language, on the join form and in the menu.

import { make, redraw } from "./dom.js";
import { memory } from "./memory.js";
import { portrait } from "./pictures.js";
import { words } from "./words.js";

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
}

/** Calls back when the portrait or the language is changed. Each field is named as in the memory.
 * @param {Element} form @param {(changes: Partial<typeof memory>) => void} changed */
export function watchProfile(form, changed) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changed({ [target.name]: target.type === "checkbox" ? target.checked : target.value.trim() });
  });
}
