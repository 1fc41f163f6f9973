// What a player can read off the screen of play.
() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const cards = (selector, root) => all(`${selector} [data-card]`, root).map((card) => card.dataset.card);
  return {
    prompt: document.getElementById("prompt-text").textContent,
    tone: document.getElementById("prompt").dataset.tone,
    raised: cards('.held[aria-pressed="true"]').join(),
    hand: cards("#hand"),
    units: all(".unit").map((unit) => ({
      cards: cards(":scope", unit).join(" "),
      light: unit.dataset.light,
      builds: unit.querySelector(".builds").textContent,
    })),
    choices: all(".choice").map((choice) => choice.dataset.move),
    has_spot: !document.getElementById("spot").hidden,
  };
};
