// Small helpers for templates.

import { ref } from "../../vendor/lit.js";

/** @param {Record<string, unknown>} wanted class names, and whether each applies */
export const classes = (wanted) =>
  Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");

/** Scrolls the pasture alone, since the page around it should stay put. @param {Element} element */
function reveal(element) {
  const pasture = element.closest(".lc-pasture");
  if (!pasture) return;
  const frame = pasture.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  if (box.top >= frame.top && box.bottom <= frame.bottom) return;
  const margin = Math.max(0, frame.height - box.height) / 2;
  pasture.scrollTo({ top: pasture.scrollTop + box.top - frame.top - margin });
}

/** @param {Element | undefined} element */
const revealSoon = (element) => element && requestAnimationFrame(() => reveal(element));

/** @type {HTMLElement | undefined} */
let firstArrival;

/** Of the elements that ask in one drawing, the first gets the focus. @param {Element | undefined} element */
function focusSoon(element) {
  if (!(element instanceof HTMLElement) || firstArrival) return;
  firstArrival = element;
  queueMicrotask(() => {
    firstArrival = undefined;
    element.focus();
  });
}

/** Brings an element into sight when `wanted` turns true. @param {boolean} wanted */
export const revealOnArrival = (wanted) => ref(wanted ? revealSoon : undefined);

/** Focuses an element when `wanted` turns true. @param {boolean} wanted */
export const focusOnArrival = (wanted) => ref(wanted ? focusSoon : undefined);
