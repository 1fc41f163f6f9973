// What is out of sight, clipped or overprinted on the screen of play, which must never need scrolling.
() => {
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const card = (element) => element.closest(".unit, .held")?.querySelector("[data-card]").dataset.card ?? "";
  const called = (element) => `${element.id || element.className} ${card(element)} "${element.textContent.trim()}"`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const holds = (outer, inner) =>
    inner.left > outer.left - 1 && inner.right < outer.right + 1 && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;

  const labels = shown(".unit :is(.badge, .builds, .note, .tag), #ghost .whose");
  for (const part of [...shown("#play button, #play .seat, #play .card, #prompt p"), ...labels]) {
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box(part))) faults.push(`${called(part)} is off the screen`);
  }
  for (const part of shown("#play, #others, #prompt, #chooser")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${part.id} is cut off at the bottom`);
  }
  for (const part of [...labels, ...shown("#spot, .held .note")]) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${called(part)} is clipped`);
  }
  for (const part of [...labels, ...shown("#spot, #prompt p, .choice :is(b, small)")]) {
    if (parseFloat(getComputedStyle(part).fontSize) < 10) faults.push(`${called(part)} is too small to read`);
  }
  labels.forEach((label, at) => {
    const other = labels.slice(at + 1).find((next) => overlap(box(label), box(next)));
    if (other) faults.push(`${called(label)} overprints ${called(other)}`);
    for (const picture of shown(".unit .card")) {
      const { x, y, width, height } = box(picture);
      const index = new DOMRect(x, y, width * 0.4, height * 0.4);
      if (overlap(box(label), index)) faults.push(`${called(label)} covers the index of ${picture.dataset.card}`);
    }
  });
  for (const part of shown(".unit, #spot")) {
    if (!holds(box(part.closest("#table, .seat, #own")), box(part))) faults.push(`${called(part)} is off the table`);
    // Under a question the table is only looked at.
    if (box(part).width < 24 && !shown("#chooser, #undo-question").length) faults.push(`${called(part)} is too small to hit`);
  }
  return [...new Set(faults)];
};
