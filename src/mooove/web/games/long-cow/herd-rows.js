// How wide a herd is when it stands in one, two or three rows, so that a television can draw it as large as fits.

import { sum } from "../../numbers.js";

/** A middle bunches up to this share of its width, as in screen.css. */
const BUNCHED = 0.6;
/** In cards: the calves stand as one, and each animal has a gap beside it. */
const CALVES = 1;
const GAP = 0.2;

/** The narrowest field in which animals of these widths, in order, take no more rows. @param {number[]} widths @param {number} rows @returns {number} */
function narrowest(widths, rows) {
  const whole = sum(widths);
  if (rows === 1) return whole;
  const splits = widths.map((_, cut) =>
    Math.max(narrowest(widths.slice(0, cut), 1), narrowest(widths.slice(cut), rows - 1)),
  );
  return Math.min(whole, ...splits);
}

/** In cards, as CSS variables. @param {import("./types.js").Rancher} rancher */
export function rowWidths({ herd, calves }) {
  const cows = herd.map(({ parts }) => 2 + (parts.length - 2) * BUNCHED);
  const widths = [...cows, ...(calves ? [CALVES] : [])].map((width) => width + GAP);
  return Object.fromEntries([1, 2, 3].map((rows) => [`in-${rows}`, narrowest(widths, rows) || 1]));
}
