// Was it luck, or the play? Each player's totals, and the answer in a sentence.

import { listOf, t } from "../i18n.js";
import { about, playerTag } from "../ui/seats.js";
import { html, nothing } from "../vendor/lit.js";
import { roughNote } from "./choices.js";
import { figuresOf } from "./figures.js";
import { percent, points } from "./words.js";

/** @import { Reading } from "./types.js" */

/** Smaller differences than this, in win chance, count as even. */
const EVEN = 0.04;

/** @typedef {ReturnType<typeof figuresOf>} Figures */

/** "more", "less" or "even". @param {Figures["luck"]} own @param {Figures["luck"]} rivals */
function compare(own, rivals) {
  const gap = own.value - rivals.value;
  if (Math.abs(gap) <= Math.max(EVEN, Math.hypot(own.margin, rivals.margin))) return "even";
  return gap > 0 ? "more" : "less";
}

/** Many small slips can cost less than a few large ones, and then neither chose better. @param {Figures} own @param {Figures} rivals */
export function choicesVerdict(own, rivals) {
  if (own.accuracy === null || rivals.accuracy === null) return null;
  const lost = compare(own.lost, rivals.lost);
  if (lost === "more" && own.accuracy > rivals.accuracy) return "more-but-accurate";
  return lost === "less" && own.accuracy < rivals.accuracy ? "less-but-inaccurate" : lost;
}

/** The viewer, or else the winner, beside the winner, or else whoever chose best. @param {Reading} reading @param {Figures[]} figures */
function answer({ review, players, you }, figures) {
  const { winners } = review.outcome;
  const seat = you ?? winners[0];
  const others = [...players.keys()].filter((other) => other !== seat);
  const rival =
    others.find((other) => winners.includes(other)) ??
    others.sort((one, other) => figures[one].lost.value - figures[other].lost.value)[0];
  const fields = { ...about({ seat: you, players }, seat), rival: players[rival].name };
  const luck = compare(figures[seat].luck, figures[rival].luck);
  const lost = choicesVerdict(figures[seat], figures[rival]);
  return `${t(`coach.answer.luck.${luck}`, fields)} ${lost ? t(`coach.answer.lost.${lost}`, fields) : ""}`;
}

/** @param {Reading} reading */
export const resignations = ({ review, players, you }) =>
  (review.record.resigned ?? [])
    .map(({ seat }) => t("notice.resigned", about({ seat: you, players }, seat)))
    .join(" ");

/** What the figures leave out. @param {Reading} reading */
function notes({ review, players, you, from }) {
  const standIns = players.flatMap((_, seat) => {
    const count = review.moments.filter((one) => one.stand_in && one.seat === seat).length;
    return count ? t("coach.stand-in", { ...about({ seat: you, players }, seat), count }) : [];
  });
  const texts = [...(from ? [t("coach.continued")] : []), ...standIns];
  return texts.map((text) => html`<p class="soft coach-note">${text}</p>`);
}

/** @param {Reading} reading @param {Figures} figures @param {number} seat */
const row = (reading, { luck, lost, accuracy }, seat) => html`
  <tr>
    <th scope="row">${playerTag(reading, seat)}</th>
    <td>${points(luck.value, luck.margin)}</td>
    <td>${points(-lost.value, lost.margin)}</td>
    <td>${accuracy === null ? "–" : percent(accuracy)}</td>
  </tr>`;

/** @param {Reading} reading */
export function totals(reading) {
  const { review, players, you } = reading;
  const { winners } = review.outcome;
  const figures = players.map((_, seat) => figuresOf(review, reading.from, seat));
  const names = listOf(winners.map((seat) => players[seat].name));
  const won = { names, count: winners.length, you: winners.length === 1 && winners[0] === you };
  return html`
    <section class="panel coach-totals" aria-labelledby="coach-result">
      <div class="stack">
        <h2 id="coach-result">${t("games.won", won)}</h2>
        <p class="coach-answer">${resignations(reading)} ${answer(reading, figures)}</p>
        ${notes(reading)}
      </div>
      <table>
        <tr>
          <td></td>
          ${["luck", "choices", "accuracy"].map((name) => html`<th scope="col">${t(`coach.${name}`)}</th>`)}
        </tr>
        ${figures.map((own, seat) => row(reading, own, seat))}
      </table>
      <details>
        <summary>${t("coach.totals.about")}</summary>
        <div class="stack soft">
          <p>${t("coach.points.about")}</p>
          <p>${t("coach.luck.about")}</p>
          <p>${t("coach.choices.about")}</p>
          <p>${t("coach.accuracy.about")}</p>
          ${figures.some(({ luck }) => luck.margin) ? html`<p>${t("coach.margin.about")}</p>` : nothing}
          ${reading.game.board.secretHands ? html`<p>${t("coach.hands.about")}</p>` : nothing}
        </div>
      </details>
      ${roughNote(review.rough)}
    </section>`;
}
