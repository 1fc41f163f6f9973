// What a reader would trip over on the screen that shows: a list of sentences.
(wholeScreen) => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const called = (element) => `${element.id || element.className || element.tagName} "${element.textContent.trim()}"`;
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const floats = (element) =>
    element && (getComputedStyle(element).position === "sticky" ? element : floats(element.parentElement));
  const scroller = (element) => element.closest("#table, #chooser, .pad, dialog, section");

  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    // Only a name is shortened to fit.
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".unseen, .name, .unit, .held, #spot")) continue;
    for (const match of node.data.matchAll(/[^\s+-]+/g)) {
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      const rect = range.getBoundingClientRect();
      const box = element.closest("button, #prompt, li, td, th, p, h1, h2, h3, .mat, label, legend, body").getBoundingClientRect();
      const slack = rect.height / 4;
      if (range.getClientRects().length > 1) faults.push(`"${match[0]}" is broken in ${called(element)}`);
      if (rect.left < 0 || rect.right > innerWidth) faults.push(`${called(element)} leaves the screen`);
      if (rect.left < box.left - 1 || rect.right > box.right + 1) faults.push(`${called(element)} is too wide`);
      if (rect.top < box.top - slack || rect.bottom > box.bottom + slack) faults.push(`${called(element)} is too tall`);
      for (const other of words) {
        const isBeside = floats(other.element) === floats(element) && scroller(other.element) === scroller(element);
        if (isBeside && overlap(rect, other.rect, 2 * slack)) {
          faults.push(`${called(element)} overprints ${called(other.element)}`);
        }
      }
      words.push({ element, rect });
    }
  }

  const shown = (selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  for (const group of ["#play > :not(.unseen, #call)", "#table .unit", ".held", "#others .seat"]) {
    shown(group).forEach((one, index, all) => {
      const other = all.slice(index + 1).find((next) => overlap(one.getBoundingClientRect(), next.getBoundingClientRect(), 1));
      if (other) faults.push(`${called(one)} overlaps ${called(other)}`);
    });
  }
  for (const control of shown("button:not(.unit, #spot, .asking.long-hand .held), .option")) {
    const { width, height, bottom } = control.getBoundingClientRect();
    if (Math.min(width, height) < 36) faults.push(`${called(control)} is too small to hit`);
    if (wholeScreen && control.matches(".held, #tools *, .primary") && bottom > innerHeight + 1) {
      faults.push(`${called(control)} is below the screen`);
    }
  }
  return [...new Set(faults)];
};
