// The lobby's head start: some cows begin a little nearer to one player.

import { language, listOf, t } from "../../i18n.js";
import { hasOptions } from "../../rules.js";
import { choices } from "../../ui/choices.js";
import { html, nothing } from "../../vendor/lit.js";
import { beamName, CHANCE, COLUMNS, SEATS, STRAIGHT, towards } from "./beams.js";

/** @import { Json } from "../../board.js" */

/** A head start's spaces are dealt out to the beams in this order, and round again. */
const BEAMS_HELPED = [0, 5, 1, 4, 2, 3, STRAIGHT, CHANCE];

/** @type {Record<string, number>} */
const SPACES = { small: 2, medium: 4, large: 6, huge: 12 };

/**
 * How many games in 100 each size wins on the standard and the quick board, from 10,000 games
 * between two casual bots, and never rounded up to 100. A test plays them again.
 */
const ODDS = [
  { rules: { reach: 8, zone: 3, cows_to_win: 3, opening_rerolls: 2 }, wins: [60, 71, 81, 95] },
  { rules: { reach: 5, zone: 2, cows_to_win: 3, opening_rerolls: 0 }, wins: [65, 77, 86, 99] },
];

/** @param {number} seat @param {string} size */
const herdFor = (seat, size) =>
  COLUMNS.map((_, beam) => {
    const turn = BEAMS_HELPED.indexOf(beam);
    const spaces = turn < 0 ? 0 : Math.ceil((SPACES[size] - turn) / BEAMS_HELPED.length);
    return spaces > 0 ? spaces * towards(seat) : 0;
  });

/** A rule file may place the cows in some other way. @param {number[]} cows */
const headStartOf = (cows) =>
  SEATS.flatMap((seat) => Object.keys(SPACES).map((size) => ({ seat, size }))).find(
    ({ seat, size }) => `${herdFor(seat, size)}` === `${cows}`,
  );

/** @param {string} size */
const sizeName = (size) => t(`cosmic-cows.head-start.${size}`);

/** @param {string} option @param {Json} cows */
export function describeOption(option, cows) {
  if (option !== "cows") return undefined;
  const start = headStartOf(cows);
  if (start) {
    const label = t("cosmic-cows.head-start.of-seat", { number: start.seat + 1 });
    return { label, value: sizeName(start.size) };
  }
  const places = COLUMNS.filter((beam) => cows[beam]).map((beam) => {
    const [count, number] = [Math.abs(cows[beam]), cows[beam] > 0 ? 1 : 2];
    return t("cosmic-cows.head-start.place", { beam: beamName(beam), count, number });
  });
  return { label: t("cosmic-cows.option.cows"), value: listOf(places) };
}

/**
 * @param {Record<string, Json>} options
 * @param {string[]} seatNames
 * @param {(changes: Record<string, Json>) => void} change
 */
export function headStart(options, seatNames, change) {
  const { reach, zone, cows } = options;
  const sizes = Object.keys(SPACES).filter((size) => herdFor(0, size)[0] <= reach - zone);
  if (!sizes.length) return nothing;
  const start = headStartOf(cows);
  const who = [
    { value: -1, label: t("cosmic-cows.head-start.none") },
    ...SEATS.map((seat) => ({ value: seat, label: seatNames[seat] })),
  ];
  const help = (/** @type {number} */ seat) =>
    change({ cows: seat < 0 ? COLUMNS.map(() => 0) : herdFor(seat, start?.size ?? "medium") });
  const helped = start?.seat ?? (cows.some(Boolean) ? Number.NaN : -1);
  const whoChoices = choices(t("cosmic-cows.head-start"), who, helped, help);
  if (!start) return html`<div class="stack">${whoChoices}</div>`;

  const isMeasured = !options.lock_in && !options.second_player_lead;
  const odds = ODDS.find(({ rules }) => isMeasured && hasOptions(options, rules))?.wins;
  const howFar = sizes.map((size, index) => {
    const share = odds && (odds[index] / 100).toLocaleString(language(), { style: "percent" });
    return {
      value: size,
      label: html`<span class="cc-size">${sizeName(size)} <small>${share}</small></span>`,
    };
  });
  const choose = (/** @type {string} */ size) => change({ cows: herdFor(start.seat, size) });
  const fields = { name: seatNames[start.seat], count: SPACES[start.size] };
  return html`
    <div class="stack">
      ${whoChoices} ${choices(t("cosmic-cows.head-start.size"), howFar, start.size, choose)}
      <p class="soft">
        ${t("cosmic-cows.head-start.spaces", fields)} ${odds ? t("cosmic-cows.head-start.odds", fields) : nothing}
      </p>
    </div>`;
}
