// A browser never asks again for a style's picture that failed to arrive, and blank cards are no game.

const RETRY_MS = [300, 1000, 3000];

/** Watches every picture that the page preloads, and fetches it again until it has come. */
export function retryFailedPictures() {
  for (const link of document.querySelectorAll("link[as=image]")) watch(link.getAttribute("href") ?? "");
}

/** @param {string} file */
function watch(file, failures = 0) {
  const picture = new Image();
  const address = failures ? `${file}?again=${failures}` : file;
  picture.onerror = () => setTimeout(watch, RETRY_MS[failures] ?? RETRY_MS.at(-1), file, failures + 1);
  if (failures) picture.onload = () => useInStyles(file, address);
  picture.src = address;
}

/** @param {string} file @param {string} address */
function useInStyles(file, address) {
  for (const sheet of document.styleSheets) {
    [...sheet.cssRules].forEach((rule, index) => {
      if (!rule.cssText.includes(file)) return;
      sheet.insertRule(rule.cssText.replaceAll(file, address), index + 1);
      sheet.deleteRule(index);
    });
  }
}
