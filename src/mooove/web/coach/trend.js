// Accuracy from game to game.

import { listOf, t } from "../i18n.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";
import { percent } from "./words.js";

const GAMES_SHOWN = 10;
const STEADY = 0.03;

/** @param {number[]} shares */
const mean = (shares) => shares.reduce((sum, share) => sum + share, 0) / shares.length;

/** The newer half of the games against the older half. @param {number[]} shares */
function direction(shares) {
  if (shares.length < 2) return t("coach.trend.first");
  const half = Math.floor(shares.length / 2);
  const [before, now] = [mean(shares.slice(0, half)), mean(shares.slice(half))];
  const way = Math.abs(now - before) < STEADY ? "steady" : now > before ? "up" : "down";
  return t(`coach.trend.${way}`, { before: percent(before), now: percent(now) });
}

/** @param {string} game @param {number[]} shares oldest first */
function chart(game, shares) {
  const label = t("coach.trend.label", { shares: listOf(shares.map((share) => percent(share))) });
  /** @param {number} share */
  const bar = (share) =>
    html`<span class="coach-bar" ${vars({ height: share })}><span>${percent(share).replace(/\s/, "")}</span></span>`;
  return html`
    <h3>${t(`${game}.title`)}</h3>
    <div class="coach-bars coach-trend" role="img" aria-label=${label}>${shares.map(bar)}</div>
    <p>${direction(shares)}</p>`;
}

/** @param {{ game: string, share: number }[]} results oldest first */
export function trend(results) {
  if (!results.length) return nothing;
  const charts = [...new Set(results.map(({ game }) => game))].sort().map((name) => {
    const shares = results.filter(({ game }) => game === name).map(({ share }) => share);
    return chart(name, shares.slice(-GAMES_SHOWN));
  });
  return html`
    <section class="panel stack" aria-labelledby="coach-trend">
      <h2 id="coach-trend">${t("coach.trend")}</h2>
      ${charts}
      <p class="soft coach-note">${t("coach.accuracy.about")}</p>
    </section>`;
}
