// Accuracy from game to game.

import { listOf, t } from "../i18n.js";
import { sum } from "../numbers.js";
import { icon } from "../ui/icons.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";
import { percent } from "./words.js";

/** @typedef {{ game: string, whose: string, share: number, choices: number, isRetry: boolean }} Result */

const GAMES_SHOWN = 10;
const STEADY = 0.03;
const FEWEST_CHOICES = 10;

/** @param {Result[]} results */
const choicesIn = (results) => sum(results.map(({ choices }) => choices));

/** @param {Result[]} results */
const accuracyOf = (results) =>
  sum(results.map(({ share, choices }) => share * choices)) / choicesIn(results);

/**
 * The newer half of the choices against the older half, as nearly as whole games allow. A retry
 * begins with a move whose answer the player has just read, so it is no evidence.
 * @param {Result[]} results oldest first
 */
export function direction(results) {
  const games = results.filter(({ isRetry }) => !isRetry);
  const smaller = (/** @type {Result[][]} */ halves) => Math.min(...halves.map(choicesIn));
  const [halves] = games
    .map((_, cut) => [games.slice(0, cut), games.slice(cut)])
    .sort((one, other) => smaller(other) - smaller(one));
  if (!halves || smaller(halves) < FEWEST_CHOICES) return t("coach.trend.first");
  const [before, now] = halves.map(accuracyOf);
  const way = Math.abs(now - before) < STEADY ? "steady" : now > before ? "up" : "down";
  return t(`coach.trend.${way}`, { before: percent(before), now: percent(now) });
}

/** @param {Result} result */
const bar = ({ share, isRetry }) => html`
  <span class="coach-bar ${isRetry ? "coach-retry" : ""}" ${vars({ height: share })}>
    <span>${isRetry ? icon("undo") : percent(share).replace(/\s/, "")}</span>
  </span>`;

/** @param {Result} result */
const headingOf = ({ game, whose }) => [t(`${game}.title`), whose].filter(Boolean).join(" · ");

/** @param {string} heading @param {Result[]} results oldest first */
function chart(heading, results) {
  const told = results.map(({ share, isRetry }) =>
    isRetry ? t("coach.trend.retry", { share: percent(share) }) : percent(share),
  );
  const label = t("coach.trend.label", { shares: listOf(told) });
  return html`
    <h3>${heading}</h3>
    <div class="coach-bars coach-trend" role="img" aria-label=${label}>${results.map(bar)}</div>
    <p>${direction(results)}</p>`;
}

/** @param {Result[]} results oldest first */
export function trend(results) {
  if (!results.length) return nothing;
  const charts = [...new Set(results.map(headingOf))]
    .sort()
    .map((name) =>
      chart(name, results.filter((one) => headingOf(one) === name).slice(-GAMES_SHOWN)),
    );
  const retries = html`<p class="soft coach-note coach-key">${icon("undo")} ${t("coach.trend.retries")}</p>`;
  return html`
    <section class="panel stack" aria-labelledby="coach-trend">
      <h2 id="coach-trend">${t("coach.trend")}</h2>
      ${charts} ${results.some(({ isRetry }) => isRetry) ? retries : nothing}
      <p class="soft coach-note">${t("coach.accuracy.about")}</p>
    </section>`;
}
