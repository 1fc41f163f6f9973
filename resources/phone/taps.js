// Decides what is a tap on the screen of play. A tap ends as a click, as a key's or a screen reader's does.

/** In pixels: how far an unsteady finger may slide, or land from its last tap. */
export const SLIP = 22;
const REPEAT_MS = 500;

/** @param {{ clientX: number, clientY: number }} a @param {{ clientX: number, clientY: number }} b */
export const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SLIP;

/**
 * Makes a click of every touch that stays near where it began, however slow.
 * A browser gives none for a long press, nor for a slide of 15 pixels.
 * @param {HTMLElement} screen
 */
export function forgiveUnsteadyTaps(screen) {
  /** @type {Touch | null} */
  let start = null;
  screen.addEventListener("touchstart", ({ touches }) => (start = touches.length === 1 ? touches[0] : null));
  screen.addEventListener("touchmove", ({ touches }) => {
    if (start && !isNear(start, touches[0])) start = null;
  });
  screen.addEventListener("scroll", () => (start = null), { capture: true });
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
  screen.addEventListener("touchend", (event) => {
    if (!start) return;
    const { target, clientX, clientY } = start;
    start = null;
    if (event.cancelable) event.preventDefault(); // or the browser might click as well
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  });
}

/**
 * Counts a doubled tap as one, if either half is on this screen.
 * Its second half would land on whatever the first has brought up, before anyone has seen that.
 * On the question it need not even be near the first: nobody reads so fast.
 * @param {HTMLElement} screen @param {HTMLElement} question
 */
export function ignoreRepeatedTaps(screen, question) {
  /** Where the last touch began and ended. @type {PointerEvent[]} */
  let last = [];
  let liftedAt = -Infinity;
  let wasOnScreen = false;
  let isRepeat = false;
  /** @param {PointerEvent} press */
  const pressed = (press) => {
    const path = press.composedPath();
    const isOnScreen = path.includes(screen);
    const isAgain = path.includes(question) || last.some((point) => isNear(point, press));
    isRepeat = isAgain && (isOnScreen || wasOnScreen) && press.timeStamp - liftedAt < REPEAT_MS;
    [last, wasOnScreen] = [[press], isOnScreen];
  };
  /** @param {PointerEvent} lift */
  const lifted = (lift) => {
    last.push(lift);
    liftedAt = lift.timeStamp;
  };
  /** @param {MouseEvent} click */
  const clicked = (click) => {
    if (isRepeat && click.detail) {
      click.preventDefault();
      click.stopPropagation();
    }
    isRepeat = false;
  };
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("pointerup", lifted, { capture: true });
  addEventListener("pointercancel", lifted, { capture: true });
  addEventListener("click", clicked, { capture: true });
}
