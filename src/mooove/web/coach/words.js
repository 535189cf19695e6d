// Facts and figures in the player's language.

import { hasMessage, language, t } from "../i18n.js";

/** @import { Game } from "../protocol.js" */
/** @import { Advice, Fact, Phrasebook, Voice } from "./types.js" */

/** A game without messages of its own is coached in its notation. @param {Game} game @returns {Promise<Phrasebook | null>} */
export const phrasebookOf = async ({ name }) =>
  hasMessage(`coach.${name}.odds`) ? (await import(`./games/${name}.js`)).default : null;

/** @param {Voice} voice @param {Fact} fact */
export const inWords = ({ game, phrasebook, players }, fact) =>
  phrasebook
    ? t(`coach.${game.name}.${fact.code}`, phrasebook.fields(fact, players))
    : String(fact.fields.text);

/** @param {Voice} voice @param {Advice} advice */
export const reasonsFor = (voice, { reasons }) =>
  reasons.map((reason) => inWords(voice, reason)).join(" ");

/** @param {number} share @param {number} [digits] */
export const percent = (share, digits = 0) =>
  share.toLocaleString(language(), {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** @param {number} [margin] */
export const giveOrTake = (margin = 0) => (margin ? `\u00a0±${Math.ceil(100 * margin)}` : "");

/** Exact chances get a decimal, since the best choices are often close. @param {Advice} advice */
export const chanceOf = ({ win_chance = 0, margin }) =>
  percent(win_chance, margin || Number.isInteger(win_chance) ? 0 : 1) + giveOrTake(margin);

/** In whole points of win chance. @param {number} change @param {number} [margin] */
export const points = (change, margin) =>
  (100 * change)
    .toLocaleString(language(), { maximumFractionDigits: 0, signDisplay: "exceptZero" })
    .replace("-", "\u2212") + giveOrTake(margin);

/** Rounded down, so that a loss never reads as more than its mark. @param {number} loss @param {number} margin */
export function pointsLost(loss, margin) {
  const parts = margin ? 1 : 10;
  return { count: Math.floor(100 * loss * parts) / parts, margin: giveOrTake(margin) };
}

/** @param {number} loss @param {number} margin */
export const costOf = (loss, margin) => t("coach.cost", pointsLost(loss, margin));
