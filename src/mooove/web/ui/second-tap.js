// A second tap costs nothing: for a moment after a tap, no control that has just appeared or changed
// its meaning responds where that tap fell. Anywhere else, and on a control that has stayed as it
// was, such as a "+", every tap counts.

const MOMENT_MS = 750;
/** A die or card that was only picked up may be put back sooner: that is seen, and costs nothing. */
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
/** A pressed button sinks a little, and a picked card rises. */
const NUDGE_PX = 8;
const CONTROLS = "button, a, input, select, summary, dialog";

/** @typedef {{ meaning: string, isOn: string, box: DOMRect }} Look */

let last = { time: -Infinity, x: 0, y: 0, looks: /** @type {Map<Element, Look>} */ (new Map()) };

/**
 * A control means what it says, in the situation that the nearest `data-situation` names.
 * `data-meaning` is for one whose words change while it does the same thing.
 * @param {Element} control
 * @returns {Look}
 */
function lookOf(control) {
  const read = (/** @type {string} */ name) => control.getAttribute(name);
  const situation = control.closest("[data-situation]")?.getAttribute("data-situation");
  const isOn = `${["aria-pressed", "aria-checked", "aria-expanded"].map(read)}`;
  const name = read("aria-pressed") ? "" : read("aria-label");
  const words = read("data-meaning") ?? `${name} ${control.textContent} ${read("aria-disabled")}`;
  return { meaning: `${situation} ${words}`, isOn, box: control.getBoundingClientRect() };
}

/** The controls that a finger at this point covers. @param {number} x @param {number} y */
function looksAround(x, y) {
  const offsets = [-FINGER_PX, 0, FINGER_PX];
  const controls = offsets
    .flatMap((across) => offsets.map((down) => document.elementFromPoint(x + across, y + down)))
    .flatMap((element) => element?.closest(CONTROLS) ?? []);
  return new Map(controls.map((control) => [control, lookOf(control)]));
}

/** @param {DOMRect} box @param {number} x @param {number} y */
const covers = ({ left, right, top, bottom }, x, y) =>
  Math.max(left - x, x - right, top - y, y - bottom) <= NUDGE_PX;

/** @param {MouseEvent} tap */
function isSecondTap({ target, timeStamp, clientX, clientY }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  const elapsed = timeStamp - last.time;
  const distance = Math.hypot(clientX - last.x, clientY - last.y);
  if (!control || elapsed > MOMENT_MS || distance > FINGER_PX) return false;
  const [before, now] = [last.looks.get(control), lookOf(control)];
  if (before?.meaning !== now.meaning || !covers(before.box, clientX, clientY)) return true;
  return before.isOn !== now.isOn && elapsed < DOUBLE_TAP_MS;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  // A key press, or a script's click, counts no clicks and falls nowhere.
  if (tap.detail === 0) return;
  if (isSecondTap(tap)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else {
    const { timeStamp: time, clientX: x, clientY: y } = tap;
    last = { time, x, y, looks: looksAround(x, y) };
  }
}

export const ignoreSecondTaps = () => addEventListener("click", screenTap, { capture: true });
