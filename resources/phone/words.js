// The page's words. They all come from the app's catalogue.

/** @type {Words} */
export let words;

/** @type {Map<string, Words>} */
const fetched = new Map();

/** Rejects if the host cannot be reached. @param {string} language */
export async function speak(language) {
  const found = fetched.get(language) ?? (await (await fetch(`words-${language}.json`)).json());
  fetched.set(language, (words = found));
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text(element.getAttribute("data-label") ?? ""));
  }
}

/** Fills in all values at once, so that a name is never read as a placeholder.
 * @param {string} key @param {Record<string, string | number>} values */
export function text(key, values = {}) {
  return words.text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} sentence @returns {Said} */
export function plain(sentence) {
  return { text: sentence, spoken: sentence };
}

/** Names a card for a screen reader. @param {string} card @param {Score | undefined} score */
export function cardName(card, score) {
  return score?.card_names[card] ?? words.cards[card].spoken;
}
