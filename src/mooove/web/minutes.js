// How long a game takes: its measured turns, at a family's pace.

import { t } from "./i18n.js";

/** @import { Game } from "./protocol.js" */

/** An assumption: the time to look, think and tap. */
const SECONDS_A_DECISION = 4;
/** At normal speed, from benchmarks/waiting_time.py. */
const SECONDS_A_BOT_TURN = 3;

/** @param {Game} game @param {string} preset @param {{ bot: string | null }[]} [seats] by default, one person against bots */
export function minutesOf({ board, players }, preset, seats) {
  const count = seats?.length ?? players[0];
  const length = board.length(preset, count);
  if (!length) return undefined;
  const people = seats?.filter(({ bot }) => !bot).length ?? 1;
  const aRound =
    people * length.decisions * SECONDS_A_DECISION + (count - people) * SECONDS_A_BOT_TURN;
  return Math.max(1, Math.round(((length.turns / count) * aRound) / 60));
}

/** "about 7 minutes", or "" for rules that were not measured. @type {(...game: Parameters<typeof minutesOf>) => string} */
export function aboutMinutes(game, preset, seats) {
  const count = minutesOf(game, preset, seats);
  return count ? t("minutes.about", { count }) : "";
}
