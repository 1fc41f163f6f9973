// What the page remembers. Where storage is forbidden, the tab's history still outlasts a reload.

const SHELF = "casino";
const IDENTITY = /** @type {const} */ (["id", "token"]); // one browser is one guest, in however many tabs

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

for (const [name, value] of Object.entries({ ...history.state?.memory, ...stored() })) {
  if (typeof value === typeof Reflect.get(memory, name)) Reflect.set(memory, name, value);
}

let isShared = true; // with the browser's other tabs

/** Stores changes, and takes in the id and the token that another tab may have stored meanwhile.
 * @param {Partial<typeof memory>} changes */
export function remember(changes) {
  const others = isShared ? stored() : {};
  for (const name of IDENTITY) if (typeof others[name] === "string") memory[name] = others[name];
  Object.assign(memory, changes);
  keepInTab();
  try {
    localStorage.setItem(SHELF, JSON.stringify({ ...memory, ...others, ...changes }));
    isShared = true;
  } catch {
    isShared = false; // the tab has it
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
