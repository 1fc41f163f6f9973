// Keeps the screen on at the table. Browsers allow that only over HTTPS, so elsewhere a tip says how.

import { maker } from "./device.js";
import { setText } from "./dom.js";
import { text } from "./words.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isRefused = !("wakeLock" in navigator);

/** A browser lets go of the lock when the page is hidden, so call this whenever it shows again.
 * @param {boolean} isSeated */
export function stayAwake(isSeated) {
  if (isSeated && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
  showTip();
}

async function request() {
  if (!("wakeLock" in navigator)) return null;
  // eslint-disable-next-line no-restricted-properties -- the line above has made sure of it
  const held = await navigator.wakeLock.request("screen").catch(() => null); // as when saving power
  isRefused = !held;
  showTip();
  return held;
}

function showTip() {
  const isNeeded = isRefused && navigator.maxTouchPoints > 0;
  const tip = isNeeded ? text(maker === "Apple" ? "autoLock" : "screenTimeout") : "";
  for (const place of document.querySelectorAll(".awake-tip")) setText(place, tip);
}
