// The turning points and the mistakes, each a way into the game.

import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";
import { html, nothing } from "../vendor/lit.js";
import { markBadge } from "./choices.js";
import { luckBadge, luckStory } from "./luck.js";
import { inWords, pointsLost } from "./words.js";

/** @import { Moment, Reading, TurningPoint } from "./types.js" */

const MOST_MISTAKES = 5;

/** @param {Reading} reading @param {Moment} moment */
function mistakeStory(reading, { seat, mark, played, best, loss = 0, margin = 0 }) {
  if (seat === null || !mark || !played || !best) return [];
  const moves = { played: inWords(reading, played.move), best: inWords(reading, best.move) };
  return [
    html`${playerTag(reading, seat)} <span>${markBadge(mark)} ${t("coach.cost.short", pointsLost(loss, margin))}</span>`,
    t("coach.instead", moves),
  ];
}

/** @param {Reading} reading @param {TurningPoint} point */
function turningStory(reading, { moment: index, step, seat }) {
  const moment = reading.review.moments[index];
  const luck = moment.luck.find((one) => one.step === step);
  if (!luck) return mistakeStory(reading, moment);
  return [html`${playerTag(reading, seat)} ${luckBadge(luck)}`, luckStory(reading, luck)];
}

/** @param {Reading} reading */
export const markedMoments = ({ review: { moments }, from }) =>
  [...moments.keys()].filter((index) => moments[index].mark && moments[index].step >= from);

/** The viewer's costliest, or anyone's if the viewer did not play. @param {Reading} reading */
function worstMistakes(reading) {
  const {
    review: { moments },
    you,
  } = reading;
  const loss = (/** @type {number} */ index) => moments[index].loss ?? 0;
  return markedMoments(reading)
    .filter((index) => you === null || moments[index].seat === you)
    .sort((one, other) => loss(other) - loss(one));
}

/** @param {Reading} reading @param {(index: number) => void} jumpTo */
export function keyMoments(reading, jumpTo) {
  const { moments } = reading.review;
  const swings = reading.review.turning_points.filter(({ step }) => step >= reading.from);
  /** @param {number} index @param {unknown[]} story */
  const row = (index, [heading, text]) => html`
    <li>
      <button class="coach-moment" @click=${() => jumpTo(index)}>
        <span class="coach-verdict row">${heading}</span> <span>${text}</span>${icon("next")}
      </button>
    </li>`;
  /** @param {string} key @param {unknown[]} rows */
  const list = (key, rows) => html`
    <section class="stack" aria-label=${t(key)}>
      <h2>${t(key)}</h2>
      ${rows.length ? html`<ol class="plain-list stack">${rows}</ol>` : html`<p>${t(`${key}.none`)}</p>`}
    </section>`;
  const turns = swings.map((point) => row(point.moment, turningStory(reading, point)));
  const told = swings.filter(({ cause }) => cause === "choice").map(({ moment }) => moment);
  const mistakes = worstMistakes(reading);
  const untold = mistakes.filter((at) => !told.includes(at)).slice(0, MOST_MISTAKES);
  const others = untold.map((at) => row(at, mistakeStory(reading, moments[at])));
  return html`
    <div class="coach-lists">
      ${list("coach.turning-points", turns)}
      ${mistakes.length && !others.length ? nothing : list("coach.mistakes", others)}
    </div>`;
}
