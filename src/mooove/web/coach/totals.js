// Was it luck, or the play? Each player's totals, and the answer in a sentence.

import { listOf, t } from "../i18n.js";
import { about, playerTag } from "../ui/seats.js";
import { html, nothing } from "../vendor/lit.js";
import { roughNote } from "./choices.js";
import { percent, points } from "./words.js";

/** @import { Reading } from "./types.js" */

/** Smaller differences than this, in win chance, count as even. */
const EVEN = 0.04;

/** "more", "less" or "even". @param {number[]} totals @param {number[]} margins @param {number} seat @param {number} rival */
function compare(totals, margins, seat, rival) {
  const gap = totals[seat] - totals[rival];
  if (Math.abs(gap) <= Math.max(EVEN, Math.hypot(margins[seat], margins[rival]))) return "even";
  return gap > 0 ? "more" : "less";
}

/** The viewer, or else the winner, beside the winner, or else whoever chose best. @param {Reading} reading */
function answer({ review, players, you }) {
  const { winners } = review.outcome;
  const seat = you ?? winners[0];
  const others = [...players.keys()].filter((other) => other !== seat);
  const rival =
    others.find((other) => winners.includes(other)) ??
    others.sort((one, other) => review.lost[one] - review.lost[other])[0];
  const fields = { ...about({ seat: you, players }, seat), rival: players[rival].name };
  const luck = compare(review.luck, review.luck_margin, seat, rival);
  const lost = compare(review.lost, review.lost_margin, seat, rival);
  return `${t(`coach.answer.luck.${luck}`, fields)} ${t(`coach.answer.lost.${lost}`, fields)}`;
}

/** @param {Reading} reading @param {number} seat */
function row(reading, seat) {
  const { luck, luck_margin, lost, lost_margin, accuracy } = reading.review;
  const share = accuracy[seat];
  return html`
    <tr>
      <th scope="row">${playerTag(reading, seat)}</th>
      <td>${points(luck[seat], luck_margin[seat])}</td>
      <td>${points(-lost[seat], lost_margin[seat])}</td>
      <td>${share === null ? "–" : percent(share)}</td>
    </tr>`;
}

/** @param {Reading} reading */
export function totals(reading) {
  const { review, players, you } = reading;
  const { winners } = review.outcome;
  const names = listOf(winners.map((seat) => players[seat].name));
  const won = { names, count: winners.length, you: winners.length === 1 && winners[0] === you };
  return html`
    <section class="panel coach-totals" aria-labelledby="coach-result">
      <div class="stack">
        <h2 id="coach-result">${t("games.won", won)}</h2>
        <p class="coach-answer">${answer(reading)}</p>
      </div>
      <table>
        <tr>
          <td></td>
          ${["luck", "choices", "accuracy"].map((name) => html`<th scope="col">${t(`coach.${name}`)}</th>`)}
        </tr>
        ${players.map((_, seat) => row(reading, seat))}
      </table>
      <details>
        <summary>${t("coach.totals.about")}</summary>
        <div class="stack soft">
          <p>${t("coach.points.about")}</p>
          <p>${t("coach.luck.about")}</p>
          <p>${t("coach.choices.about")}</p>
          <p>${t("coach.accuracy.about")}</p>
          ${review.luck_margin.some(Boolean) ? html`<p>${t("coach.margin.about")}</p>` : nothing}
          ${reading.game.board.secretHands ? html`<p>${t("coach.hands.about")}</p>` : nothing}
        </div>
      </details>
      ${roughNote(review.rough)}
    </section>`;
}
