// Facts and figures in the player's language.

import { hasMessage, language, t } from "../i18n.js";

/** @import { Game } from "../protocol.js" */
/** @import { Advice, Fact, Phrasebook, Voice } from "./types.js" */

/** A game without messages of its own is coached in its notation, and has no practice. @param {Game} game */
export const isCoached = ({ name }) => hasMessage(`coach.${name}.odds`);

/** @param {Game} game @returns {Promise<Phrasebook | null>} */
export const phrasebookOf = async (game) =>
  isCoached(game) ? (await import(`./games/${game.name}.js`)).default : null;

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

/** Rounded up. @param {number} [margin] @param {number} [digits] */
export function giveOrTake(margin = 0, digits = 0) {
  const rounded = Math.ceil(margin * 10 ** (2 + digits)) / 10 ** digits;
  return margin ? `\u00a0±${rounded.toLocaleString(language())}` : "";
}

/** Exact chances get a decimal, since the best choices are often close. @param {Advice} advice */
export const chanceOf = ({ win_chance = 0, margin }) =>
  percent(win_chance, margin || Number.isInteger(win_chance) ? 0 : 1) + giveOrTake(margin);

/** In whole points of win chance. @param {number} change @param {number} [margin] */
export const points = (change, margin) =>
  (100 * change)
    .toLocaleString(language(), { maximumFractionDigits: 0, signDisplay: "exceptZero" })
    .replace("-", "\u2212") + giveOrTake(margin);

/** Rounded down, so that a loss never reads as more than its mark. @param {number} loss @param {number} margin */
export const pointsLost = (loss, margin) => ({
  count: Math.floor(1000 * loss) / 10,
  margin: giveOrTake(margin, 1),
});

/** @param {number} loss @param {number} margin */
export const costOf = (loss, margin) => t("coach.cost", pointsLost(loss, margin));

/** For a position that belongs to no table. @param {number} count @param {number} you @returns {import("../board.js").Player[]} */
export const youAndOthers = (count, you) =>
  Array.from({ length: count }, (_, seat) => ({
    name: seat === you ? t("seat.you") : t("seat.unnamed", { number: seat + 1 }),
    bot: null,
    away: false,
    isAnonymous: seat === you,
  }));
