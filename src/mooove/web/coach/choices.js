// A few choices side by side, one of which is shown on the board and explained.

import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit.js";
import { chanceOf, inWords, reasonsFor } from "./words.js";

/** @import { Advice, Mark, Voice } from "./types.js" */

const SIGNS = { doubtful: "?!", mistake: "?", blunder: "??" };

/** @param {Mark} mark */
export const markSign = (mark) =>
  html`<span class="coach-sign coach-${mark}" aria-hidden="true">${SIGNS[mark]}</span>`;

/** @param {Mark} mark */
export const markBadge = (mark) =>
  html`<b class="coach-mark">${markSign(mark)}${t(`coach.mark.${mark}`)}</b>`;

/** @param {Voice} voice @param {Advice} advice @param {number} seat */
function moveName(voice, { move }, seat) {
  const picture = voice.phrasebook?.picture?.(move, seat);
  if (!picture) return html`<span class="coach-move row">${inWords(voice, move)}</span>`;
  return html`
    <span class="coach-move row" aria-hidden="true">${picture}</span>
    <span class="sr-only">${inWords(voice, move)}</span>`;
}

/**
 * @param {Voice} voice
 * @param {{ advice: Advice[], labels?: string[], seat: number, shown: number }} offer
 * @param {(index: number) => void} show
 */
export function adviceChoices(voice, { advice, labels, seat, shown }, show) {
  const tick = html`<span class="coach-tick" role="img" aria-label=${t("coach.best")}>${icon("check")}</span>`;
  /** @param {Advice} one @param {number} index */
  const choice = (one, index) => html`
    <button class="coach-choice" aria-pressed=${index === shown} @click=${() => show(index)}>
      ${!labels && index === 0 ? tick : nothing} ${moveName(voice, one, seat)}
      <small>
        ${labels ? html`<b>${labels[index]}</b>` : nothing}
        ${one.win_chance === undefined ? nothing : t("coach.to-win", { chance: chanceOf(one) })}
      </small>
    </button>`;
  return html`
    <div class="coach-choices">${advice.map(choice)}</div>
    <p class="coach-reason" role="status">${reasonsFor(voice, advice[shown])}</p>`;
}

/** @param {boolean} isRough */
export const roughNote = (isRough) =>
  isRough ? html`<p class="soft coach-note">${t("coach.rough")}</p>` : nothing;
