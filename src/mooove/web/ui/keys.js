// Keyboard shortcuts at a table. A control names its keys in `aria-keyshortcuts`, and the main
// button's is Space. While keys are in use, the focus goes to each new main button.

const MAIN = "[data-autofocus='first'], [aria-keyshortcuts~=Space]";
const USABLE = ":not([aria-disabled='true'], [inert] *)";

const root = document.documentElement;

/** @type {Element | null} */
let lastMain = null;
/** The control that has the focus only because it was clicked. @type {Element | null} */
let clicked = null;

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => document.querySelector(`.table-page :is(${selector})${USABLE}`);

/** The key for the item at this place in a row: 1 to 9, and then 0. @param {number} index */
export const digitFor = (index) => (index < 10 ? String((index + 1) % 10) : undefined);

/** @param {KeyboardEvent} event */
function controlFor({ code, key, target }) {
  if (key === " ") {
    const isChosen = target instanceof Element && target.matches("button, a") && target !== clicked;
    return isChosen ? null : find(MAIN);
  }
  // By their place on the keyboard, since a French one types digits only with Shift.
  const name = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? key.toUpperCase();
  return /^\w$/.test(name) ? find(`[aria-keyshortcuts~="${name}"]`) : null;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { altKey, ctrlKey, metaKey, key, target } = event;
  const isTyping = target instanceof Element && target.matches("input, select");
  if (altKey || ctrlKey || metaKey || isTyping) return;
  root.classList.add("uses-keys");
  if (key === "Tab" || key.startsWith("Arrow")) clicked = null;
  if (document.querySelector("dialog[open]") || !find(".board-area")) return;
  // A key that is held down would play on through every new main button.
  if (event.repeat && ["Enter", " "].includes(key)) return event.preventDefault();
  const control = controlFor(event);
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  clicked = null;
  const shiftKey = event.shiftKey && !/\d/.test(key);
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
  (find(MAIN) ?? control).focus({ preventScroll: true });
}

export function listenForKeys() {
  addEventListener("keydown", press);
  addEventListener("pointerdown", ({ target }) => {
    root.classList.remove("uses-keys");
    clicked = target instanceof Element ? target.closest("button") : null;
  });
}

/** Call after each drawing of a table. */
export function followMainButton() {
  const main = find(MAIN);
  const isElsewhere = document.activeElement?.closest("dialog, .table-bar, .table-strip, aside");
  if (main !== lastMain && !isElsewhere && root.classList.contains("uses-keys")) {
    main?.focus({ preventScroll: true });
  }
  lastMain = main;
}
