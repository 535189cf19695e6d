// Bonus points in the lobby: a child's head start, apart from any bonus for going later.

import { listOf } from "../../i18n.js";
import { choices } from "../../ui/choices.js";
import { html, nothing } from "../../vendor/lit.js";
import { text } from "./words.js";

/** @import { Options } from "../../protocol.js" */

const SIZES = [3, 6, 10, 15];
const USUAL_SIZE = 6;

/** A figure a seat, or none if all are noughts. @param {Options} options @param {(seat: number) => number} pointsOf */
function bySeat({ players }, pointsOf) {
  const points = Array.from({ length: players }, (_, seat) => pointsOf(seat));
  return points.some(Boolean) ? points : [];
}

/** @param {Options} options @param {number} sign */
function withHeadStart(options, sign) {
  const own = (/** @type {number} */ seat) => options.head_start[seat] ?? 0;
  return {
    ...options,
    head_start: bySeat(options, own),
    bonus_points: bySeat(options, (seat) => (options.bonus_points[seat] ?? 0) + sign * own(seat)),
  };
}

/** To the server `bonus_points` includes `head_start`. @param {Options} options */
export const splitOptions = (options) => withHeadStart(options, -1);

/** @param {Options} options */
export const joinOptions = (options) => withHeadStart(options, 1);

/** Such as "2 for seat 2 and 3 for seat 3". @param {number[]} points */
export const pointsBySeat = (points) =>
  listOf(
    points.flatMap((count, seat) =>
      count ? [text("bonus.of-seat", { count, number: seat + 1 })] : [],
    ),
  );

/** @param {string} option @param {number[]} points */
export const describeOption = (option, points) =>
  ["bonus_points", "head_start"].includes(option)
    ? { label: text(`option.${option}`), value: pointsBySeat(points) }
    : undefined;

/** @param {Options} options @param {string[]} seatNames @param {(changes: Options) => void} change */
export function headStart(options, seatNames, change) {
  /** @type {number[]} */
  const points = options.head_start;
  // The house rules can help several, and then no one name is chosen here.
  const helped = points.filter(Boolean).length > 1 ? Number.NaN : points.findIndex(Boolean);
  /** @param {number} child @param {number} size */
  const help = (child, size) =>
    change({ head_start: bySeat(options, (seat) => (seat === child ? size : 0)) });
  const who = [
    { value: -1, label: text("head-start.none") },
    ...seatNames.map((label, value) => ({ value, label })),
  ];
  const sizes = SIZES.map((value) => ({ value, label: `+${value}` }));
  return html`
    <div class="stack">
      ${choices(text("head-start"), who, helped, (seat) => help(seat, points[helped] ?? USUAL_SIZE))}
      ${helped >= 0 ? choices(text("head-start.size"), sizes, points[helped], (size) => help(helped, size)) : nothing}
    </div>`;
}
