// Makes a table, seats the people on this device, and goes there.

import { tableAddress } from "../addresses.js";
import { api, attempt } from "../api.js";
import { isRefusal } from "../api-error.js";
import { go } from "../app.js";
import { addToken, forgetTable, keysOf, updateKeys } from "../keyring.js";
import { dropPlayer, myName, playerCalled, playerIfPossible } from "../players/device.js";

/** @import { Keys } from "../keyring.js" */
/** @import { DevicePlayer } from "../players/device.js" */
/** @import { Game } from "../protocol.js" */

/** @typedef {{ name: string, bot: string | null, here: boolean }} PlannedSeat */

/** @param {string} id @param {string} name @param {DevicePlayer | undefined} player @param {number} [seat] @returns {Promise<void>} */
export async function takeSeat(id, name, player, seat) {
  try {
    const { token } = await api(`tables/${id}/seats`, { name: name.trim(), seat }, player?.token);
    return addToken(id, token);
  } catch (error) {
    if (!player || !isRefusal(error, "bad-player", "already-seated")) throw error;
    if (isRefusal(error, "bad-player")) {
      dropPlayer(player.token);
      return takeSeat(id, name, await playerIfPossible(name, player.colour), seat);
    }
    // Either a namesake on this device, or the player has sat down on another.
    return keysOf(id).tokens.length
      ? takeSeat(id, name, undefined, seat)
      : addToken(id, player.token);
  }
}

/** Gives up this device's seats at a table that has not started, and its part as host. @param {string} id */
export async function leaveTable(id) {
  const { tokens, host } = keysOf(id);
  for (const token of new Set(host ? [...tokens, host] : tokens)) {
    await api(`tables/${id}/leave`, {}, token).catch((error) => {
      if (!isRefusal(error, "bad-token", "no-table")) throw error;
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
    const players = [];
    for (const [seat, { name, here }] of seats.entries()) {
      // The names in a record were not typed here, and make no players.
      const known =
        "actions" in fields || !here ? playerCalled(name) : await playerIfPossible(name, seat);
      players.push(here ? known : undefined);
    }
    const request = {
      game: game.name,
      seats: seats.map(({ bot }) => bot ?? "human"),
      // A table that is full at once is held until its page is open, so that the opening is seen.
      hold: !hasGuests || Boolean(game.board.firstSeatQuestion),
      ...fields,
    };
    const { id, host_token: host } = await api("tables", request, players.find(Boolean)?.token);
    updateKeys(id, { host, ...keys });
    for (const [seat, { name, here }] of seats.entries()) {
      if (here) await takeSeat(id, name, players[seat], seat);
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
