// Shows one screen at a time, and keeps the keyboard's place on it.

import { ROOT } from "./addresses.js";
import { closeSheets, closeTopSheet, redrawSheets } from "./ui/sheet.js";
import {
  forgetSheetEntry,
  hasLeftSheetEntry,
  isOnSheetEntry,
  isOnSpareEntry,
} from "./ui/sheet-history.js";
import { keyed, render } from "./vendor/lit.js";

/**
 * @typedef {object} Screen
 * @property {() => unknown} draw
 * @property {() => string} title
 * @property {() => void} [drawn] called after each drawing
 * @property {() => void} [leave]
 */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** Where a lost focus goes, in order of preference. */
const FOCUS_HOMES = [
  "[data-autofocus='first']",
  "[data-autofocus]:not(:disabled)",
  ".board-area button:not(:disabled, [aria-disabled='true'])",
];

/** @type {Screen | undefined} */
let screen;
let focusWasLost = false;
/** The address that is to replace a page, once history has stepped off its sheet's entry. @type {URL | undefined} */
let replacement;

/** @param {Screen} next */
export function show(next) {
  const isFirst = screen === undefined;
  screen?.leave?.();
  closeSheets();
  screen = next;
  redraw();
  scrollTo(0, 0);
  if (!isFirst) root.querySelector("h1")?.focus({ preventScroll: true });
}

export function redraw() {
  if (!screen) return;
  const focused = document.activeElement;
  const hadFocus = root.contains(focused);
  render(keyed(screen, screen.draw()), root);
  redrawSheets();
  document.title = [screen.title(), "mooove"].filter(Boolean).join(" · ");
  screen.drawn?.();
  focusWasLost ||= hadFocus && !canHoldFocus(focused);
  if (focusWasLost) restoreFocus();
}

/** @param {Element | null} element */
const canHoldFocus = (element) =>
  element !== document.body && element?.isConnected && !element.matches(":disabled, [inert] *");

function restoreFocus() {
  const isAdrift = !canHoldFocus(document.activeElement);
  const home = FOCUS_HOMES.map((selector) => root.querySelector(selector)).find(Boolean);
  if (isAdrift && home instanceof HTMLElement) home.focus({ preventScroll: true });
  focusWasLost = isAdrift && !home;
}

/** Shows the screen for the address, now and whenever it changes. @param {() => Screen} screenForAddress */
export function followAddress(screenForAddress) {
  const arrive = () => {
    if (replacement) history.replaceState(null, "", replacement);
    replacement = undefined;
    if (!hasLeftSheetEntry()) show(screenForAddress());
    else if (!closeTopSheet()) history.back();
  };
  addEventListener("popstate", arrive);
  arrive();
}

/** Opens another screen. @param {string} address relative to the root @param {{ replace?: boolean }} [how] */
export function go(address, { replace = false } = {}) {
  const url = new URL(address, ROOT);
  if (replace && isOnSheetEntry()) {
    if (!replacement) history.back();
    replacement = url;
    return;
  }
  history[replace || isOnSpareEntry() ? "replaceState" : "pushState"](null, "", url);
  forgetSheetEntry();
  dispatchEvent(new PopStateEvent("popstate"));
}
