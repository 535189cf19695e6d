// Makes a table, seats the people on this device, and goes there.

import { tableAddress } from "../addresses.js";
import { api, attempt } from "../api.js";
import { ApiError } from "../api-error.js";
import { go } from "../app.js";
import { addToken, forgetTable, keysOf, updateKeys } from "../keyring.js";
import { recall } from "../storage.js";

/** @import { Keys } from "../keyring.js" */
/** @import { Game } from "../protocol.js" */

/** @typedef {{ name: string, bot: string | null, here: boolean }} PlannedSeat */

export const myName = () => recall("name", "");

/** @param {string} id @param {string} name @param {number} [seat] */
export async function takeSeat(id, name, seat) {
  const { token } = await api(`tables/${id}/seats`, { name: name.trim(), seat });
  addToken(id, token);
}

/** Gives up this device's seats at a table that has not started, and its part as host. @param {string} id */
export async function leaveTable(id) {
  const { tokens, host } = keysOf(id);
  for (const token of new Set(host ? [...tokens, host] : tokens)) {
    await api(`tables/${id}/leave`, {}, token).catch((error) => {
      const isGone = error instanceof ApiError && ["bad-token", "no-table"].includes(error.code);
      if (!isGone) throw error;
    });
  }
  forgetTable(id);
}

/**
 * @param {Game} game
 * @param {PlannedSeat[]} seats
 * @param {object} fields more of the request, such as `options`
 * @param {Partial<Keys>} [keys]
 */
export const openTable = (game, seats, fields, keys = {}) =>
  attempt("open-table", async () => {
    const hasGuests = seats.some(({ bot, here }) => !bot && !here);
    const { id, host_token: host } = await api("tables", {
      game: game.name,
      seats: seats.map(({ bot }) => bot ?? "human"),
      // A table that is full at once is held until its page is open, so that the opening is seen.
      hold: !hasGuests || Boolean(game.board.firstSeatQuestion),
      ...fields,
    });
    updateKeys(id, { host, ...keys });
    for (const [seat, { name, here }] of seats.entries()) {
      if (here) await takeSeat(id, name, seat);
    }
    const isScreen = !seats.some(({ here }) => here);
    go(tableAddress(id, isScreen ? "screen" : ""), { replace: location.hash.startsWith("#new") });
  });

/** @param {string} bot @param {number} players @returns {PlannedSeat[]} */
const meAgainst = (bot, players) => [
  { name: myName(), bot: null, here: true },
  ...Array.from({ length: players - 1 }, () => ({ name: "", bot, here: false })),
];

/** @param {Game} game @param {string} bot @param {import("../protocol.js").Options} [options] */
export const playBot = (game, bot, options = {}) =>
  openTable(game, meAgainst(bot, game.players[0]), { options }, { quick: true });

/** @param {Game} game */
export function startTutorial(game) {
  const { options, lessons } = game.board.tutorial;
  const script = lessons.flatMap(({ before = [], expect = [] }) => [...before, ...expect]);
  const seats = meAgainst("gentle", options.players ?? game.players[0]);
  return openTable(game, seats, { options, script, hints: false }, { quick: true, lesson: 0 });
}
