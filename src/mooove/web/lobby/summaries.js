// Asking after every table of this device and of its players.

import { allKeys, forgetTable, keysOf, moveKeys, passKeysOn, updateKeys } from "../keyring.js";
import { adoptSeats, playersTables, summariesOf } from "../players/tables.js";

/** @import { Summary } from "../protocol.js" */

/** Those of these tables, and of any that followed them without this device. @param {import("../keyring.js").Keys[]} keys @returns {Promise<Summary[]>} */
async function fetchSummaries(keys) {
  const tables = keys.map(({ id, tokens, host }) => ({ id, token: tokens[0] ?? host ?? null }));
  const summaries = await summariesOf(tables);
  const known = new Set(allKeys().map(({ id }) => id));
  for (const { id, error, table } of summaries) {
    if (!error && table.rematch && !keysOf(id).followed) passKeysOn(id, table.rematch);
    if (!error && table.moved_to) {
      moveKeys(id, table.moved_to);
      forgetTable(id);
    }
  }
  const later = allKeys().filter(({ id }) => !known.has(id));
  const current = summaries.filter(({ table }) => !table?.moved_to);
  return later.length ? [...current, ...(await fetchSummaries(later))] : current;
}

/**
 * This device's own tables, and then those that its players have elsewhere. A table that is still
 * waiting is only shown: someone else may be about to join it here.
 * @param {number} pages
 */
export async function fetchAll(pages) {
  let own = await fetchSummaries(allKeys());
  if (await adoptSeats(own)) own = await fetchSummaries(allKeys());
  const { tables, hasOlder } = await playersTables(pages);
  const held = new Set(own.filter(({ error }) => !error).map(({ id }) => id));
  const others = [...tables.values()].filter(({ id }) => !held.has(id));
  for (const { id, status, tokens } of others.toReversed()) {
    if (status !== "waiting") updateKeys(id, { tokens, host: undefined, adopted: true });
  }
  const theirs = await summariesOf(others.map(({ id, tokens }) => ({ id, token: tokens[0] })));
  return { all: [...own, ...theirs], tables, hasOlder };
}
