// What the page remembers. Where storage is forbidden, the tab's history still outlasts a reload.

const SHELF = "casino";

/** @typedef {{ command: Command, situation: string }} Unanswered */

export function randomName() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function firstLanguage() {
  const known = navigator.languages.find((language) => /^(en|nb|nn|no)\b/i.test(language));
  return known && /^n/i.test(known) ? "nb" : "en";
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(SHELF) ?? "{}");
  } catch {
    return {};
  }
}

export const memory = {
  id: randomName(),
  token: "",
  name: "",
  portrait: "",
  language: firstLanguage(),
  askBeforeTrail: true,
  largeText: false,
  sound: true,
  introduced: "", // the topics that the introduction has covered
};

/** This tab's own: another must not send its move. @type {Unanswered | null} */
export let unanswered = history.state?.unanswered ?? null;

for (const [name, value] of Object.entries({ ...stored(), ...history.state?.memory })) {
  if (typeof value === typeof Reflect.get(memory, name)) Reflect.set(memory, name, value);
}

/** @param {Partial<typeof memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  keepInTab();
  try {
    localStorage.setItem(SHELF, JSON.stringify(memory));
  } catch {
    // The tab has it.
  }
}

/** @param {Unanswered | null} waiting */
export function setUnanswered(waiting) {
  unanswered = waiting;
  keepInTab();
}

function keepInTab() {
  try {
    history.replaceState({ memory, unanswered }, "");
  } catch {
    // Safari limits how often this may be done. The next change makes up for it.
  }
}
