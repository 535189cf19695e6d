// The graph of win chance: a band for each player, and a slider laid over it.

import { listOf, t } from "../i18n.js";
import { sum } from "../numbers.js";
import { playerTag, seatClass } from "../ui/seats.js";
import { vars } from "../ui/vars.js";
import { html, live, nothing, svg } from "../vendor/lit.js";
import { markSign } from "./choices.js";
import { giveOrTake, percent } from "./words.js";

/** @import { Moment, Reading } from "./types.js" */

/** @param {number[]} heights from 0 to 1 */
const line = (heights) => heights.map((height, x) => `${x},${(1 - height).toFixed(3)}`);

/** @param {number[]} lows @param {number[]} highs */
const between = (lows, highs) => [...line(highs), ...line(lows).reverse()].join(" ");

/** @param {Moment[]} moments @param {number[]} seats from the bottom up */
function bands(moments, seats) {
  /** @param {number} count */
  const topOf = (count) =>
    moments.map(({ chances }) => sum(seats.slice(0, count).map((seat) => chances[seat])));
  const [low, high] = [-1, 1].map((side) =>
    moments.map(
      ({ chances, chance_margins }) => chances[seats[0]] + side * chance_margins[seats[0]],
    ),
  );
  const last = Math.max(1, moments.length - 1);
  return html`
    <svg viewBox="0 0 ${last} 1" preserveAspectRatio="none" aria-hidden="true">
      ${seats.map((seat, below) => svg`<polygon class=${seatClass(seat)} points=${between(topOf(below), topOf(below + 1))} />`)}
      <path class="coach-half" d="M0 .5H${last}" />
      <polygon class="coach-doubt" points=${between(low, high)} />
      ${seats.slice(1).map((_, below) => svg`<polyline points=${line(topOf(below + 1)).join(" ")} />`)}
    </svg>`;
}

/** @param {Reading} reading @param {number} index @param {(index: number) => void} show */
export function graph(reading, index, show) {
  const { review, players, you } = reading;
  const { moments } = review;
  const seats = players.map((_, above) => ((you ?? 0) + above) % players.length);
  const last = moments.length - 1;
  const { chances, chance_margins } = moments[index];
  const chanceOf = (/** @type {number} */ seat) =>
    percent(chances[seat]) + giveOrTake(chance_margins[seat]);
  const standing = listOf(seats.map((seat) => `${players[seat].name} ${chanceOf(seat)}`));
  const beginsLow = moments[Math.floor(last / 8)].chances[seats[0]] < 0.5;
  /** @param {number} at */
  const place = (at) => vars({ x: at / Math.max(1, last), y: moments[at].chances[seats[0]] });
  /** @param {Moment} moment @param {number} at */
  const flag = ({ mark, seat, step }, at) =>
    mark && step >= reading.from && (you === null || seat === you)
      ? html`<span class="coach-flag" ${place(at)}>${markSign(mark)}</span>`
      : nothing;
  /** @param {{ target: HTMLInputElement }} event */
  const slide = ({ target }) => show(target.valueAsNumber);
  return html`
    <div class="coach-legend">
      ${seats.map((seat) => html`<span>${playerTag(reading, seat)} ${chanceOf(seat)}</span>`)}
    </div>
    <div class="coach-graph">
      ${bands(moments, seats)} <span class="coach-caption ${beginsLow ? "coach-above" : ""}">${t("coach.chance")}</span>
      <span class="coach-cursor" ${place(index)}></span>
      ${moments.map(flag)}
      <input type="range" min="0" max=${last} .value=${live(String(index))} @input=${slide}
        aria-label=${t("coach.graph")} aria-valuetext="${index + 1}: ${standing}" />
    </div>`;
}
