// The players' tables, as the server lists them, and the seats that have no player yet.

import { api } from "../api.js";
import { allKeys, keysOf, updateKeys } from "../keyring.js";
import { devicePlayers, fetchPlayer, myName, playerCalled, playerIfPossible } from "./device.js";

/** @import { Summary } from "../protocol.js" */

/** @typedef {{ id: string, game: string, status: string, your_turn: boolean, tokens: string[] }} Listed */

const MOST_A_REQUEST = 50;

/** @param {{ id: string, token: string | null }[]} tables @returns {Promise<Summary[]>} */
export async function summariesOf(tables) {
  const summaries = [];
  for (let at = 0; at < tables.length; at += MOST_A_REQUEST) {
    const asked = { tables: tables.slice(at, at + MOST_A_REQUEST) };
    summaries.push(...(await api("summaries", asked)).tables);
  }
  return summaries;
}

/** Every unfinished table of this device's players, and some pages of the rest. @param {number} pages */
export async function playersTables(pages = 1) {
  /** @type {Map<string, Listed>} */
  const tables = new Map();
  let hasOlder = false;
  for (const { token } of devicePlayers()) {
    let after = "";
    for (let page = 0; page < pages && (after || !page); page++) {
      const about = await fetchPlayer(token, after);
      for (const listed of [...(about?.unfinished ?? []), ...(about?.tables ?? [])]) {
        const known = tables.get(listed.id);
        const tokens = [...new Set([...(known?.tokens ?? []), token])];
        tables.set(listed.id, {
          ...listed,
          tokens,
          your_turn: listed.your_turn || known?.your_turn,
        });
      }
      after = about?.next ?? "";
    }
    hasOlder ||= Boolean(after);
  }
  return { tables, hasOlder };
}

/**
 * A seat goes to the player of its name. One with no name, played alone, waits until this device has a player.
 * Each table is offered once, so that a deleted player's seats stay nobody's.
 * @param {Summary[]} summaries
 * @returns {Promise<boolean>} whether any seat was adopted
 */
export async function adoptSeats(summaries) {
  const fresh = summaries.filter(({ id, error }) => !error && !keysOf(id).adopted).reverse();
  const held = fresh.flatMap(({ id }) => keysOf(id).tokens.map((token) => ({ id, token })));
  const isNeeded = fresh.some(({ id, seat, table }) => {
    const own = seat === null ? null : table.seats[seat];
    return (
      keysOf(id).tokens.length > 1 || (own?.cow === null && (own.name || playerCalled(myName())))
    );
  });
  /** @type {Map<string, object[]>} */
  const byPlayer = new Map();
  for (const [index, { id, seat, table }] of (isNeeded ? await summariesOf(held) : []).entries()) {
    if (typeof seat !== "number" || table.seats[seat].cow !== null) continue;
    const { name, colour } = table.seats[seat];
    const { tokens, host } = keysOf(id);
    const player = await playerIfPossible(name || (tokens.length === 1 ? myName() : ""), colour);
    const { token } = held[index];
    const seats = player && (byPlayer.get(player.token) ?? []);
    if (player)
      byPlayer.set(player.token, [
        ...(seats ?? []),
        { id, token, host_token: token === tokens[0] ? host : null },
      ]);
  }
  for (const [token, tables] of byPlayer) {
    while (tables.length)
      await api("players/me/seats", { tables: tables.splice(0, MOST_A_REQUEST) }, token);
  }
  for (const { id, seat, table } of fresh) {
    const isWaiting = seat !== null && !table.seats[seat].name && !playerCalled(myName());
    if (!isWaiting && allKeys().some((keys) => keys.id === id)) updateKeys(id, { adopted: true });
  }
  return byPlayer.size > 0;
}
