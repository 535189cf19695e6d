// Each player's winnings, drawn one by one while the scores count up side by side.

import { t } from "../i18n.js";
import { sum } from "../numbers.js";
import { pace } from "../settings.js";
import { mascot } from "../ui/mascot.js";
import { playerTag, seatClass } from "../ui/seats.js";
import { vars } from "../ui/vars.js";
import { html, nothing, ref } from "../vendor/lit.js";

/** @import { Board, Json, Player, Prize } from "../board.js" */

const WHOLE_COUNT_MS = 2200;
const SLOWEST_POINT_MS = 400;

/** Once for each element. @param {Element | undefined} element has `data-total`, and `data-ms` for each point */
function countUp(element) {
  if (!(element instanceof HTMLElement) || element.textContent) return;
  let count = 0;
  const show = () => {
    const [total, ms] = [element.dataset.total, element.dataset.ms].map(Number);
    element.textContent = String(ms ? Math.min(count, total) : total);
    if (ms && count++ < total) setTimeout(show, ms);
  };
  show();
}

/** @param {Prize} prize @param {number} delay in milliseconds */
const drawPrize = ({ label, points, picture, caption }, delay) => html`
  <li class="prize ${caption ? "captioned" : ""}" title=${label} ${vars({ delay: `${delay}ms` })}>
    ${picture ? html`<span class="prize-picture">${picture}</span>` : nothing}
    ${caption ? html`<small aria-hidden="true">${caption}</small>` : nothing}
    <span class=${picture ? "sr-only" : ""}>${label}</span>
    <span class=${caption ? "sr-only" : "prize-points"}>${points}</span>
  </li>`;

/**
 * Winners first.
 * @param {{ board: Board, view: Json, players: Player[] }} table
 * @param {{ winners: number[], scores: number[] }} outcome
 * @param {{ cow: number | null, wins?: number }[]} seats with `wins` in a run of rematches
 */
export function scoreCards(table, { winners, scores }, seats) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const ms = isStill
    ? 0
    : pace() * Math.min(SLOWEST_POINT_MS, WHOLE_COUNT_MS / Math.max(1, ...scores));
  /** @param {number} seat */
  const card = (seat) => {
    const prizes = table.board.winnings(table.view, seat);
    const { cow, wins } = seats[seat];
    const pointsBefore = (/** @type {number} */ index) =>
      sum(prizes.slice(0, index).map(({ points }) => points));
    return html`
      <li class="panel score-card ${seatClass(seat)} ${winners.includes(seat) ? "winner" : ""}">
        <div class="score-head row">
          ${cow === null ? nothing : html`<span class="herd">${mascot(cow)}</span>`}
          ${playerTag(table, seat)}
          ${wins === undefined ? nothing : html`<span class="badge">${t("end.wins", { count: wins })}</span>`}
          <b class="score-total" data-total=${scores[seat]} data-ms=${ms} ${ref(countUp)}></b>
        </div>
        <ul class="plain-list prizes">
          ${prizes.map((prize, index) => drawPrize(prize, (pointsBefore(index) + 1) * ms))}
        </ul>
      </li>`;
  };
  const rank = (/** @type {number} */ seat) => (winners.includes(seat) ? Infinity : scores[seat]);
  const ranked = [...scores.keys()].sort((one, other) => rank(other) - rank(one) || 0);
  return html`<ol class="plain-list stack">${ranked.map(card)}</ol>`;
}
