// Small helpers for the document. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} className @param {() => void} action @param {(Node | string)[]} children */
export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/** Sets an element's text. The same text is left alone, so that a screen reader keeps its place.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Makes an element's children anew, but only if what they show has changed.
 * @param {Element} element @param {unknown} facts @param {() => (Node | string)[]} children */
export function redraw(element, facts, children) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawn.get(element) !== key) element.replaceChildren(...children());
  drawn.set(element, key);
}

/** Puts children in order, and moves none that need not move: a moved element loses the focus.
 * @param {Element} parent @param {Element[]} children */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  if (text) log.append(make("p", "", text));
  while (log.children.length > 4) log.firstElementChild?.remove();
}

/** @param {Element | null} element */
export function isShown(element) {
  return Boolean(element?.getClientRects().length);
}

export function isFocusLost() {
  return document.activeElement === document.body || !isShown(document.activeElement);
}

/** @param {DOMRect} rect */
export function centre(rect) {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}
