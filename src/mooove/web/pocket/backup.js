// All of a device's games as one file, and adding such a file's games to another device's.

import { ApiError } from "../api-error.js";
import { allKeys, keysOf, updateKeys } from "../keyring.js";
import { recall, remember } from "../storage.js";
import { saveFile } from "../ui/files.js";
import { addRows, allRows, isNamed, rowsOf } from "./log.js";

/** @import { Keys } from "../keyring.js" */
/** @import { Row } from "./log.js" */

/** @typedef {Keys & { log: [written: number, body: string][], review?: object }} SavedGame */

const KIND = "mooove games";
const FORMAT = 1;
const MOST_BYTES = 100 * 1024 * 1024;
const TABLE_ID = /^[\w-]{22}$/;

/** @param {unknown} error @returns {never} */
function refuse(error) {
  throw new ApiError({
    code: isNamed(error, "QuotaExceededError") ? "device-full" : "device-storage",
  });
}

export async function saveAllGames() {
  /** @type {Record<string, object>} */
  const reviews = recall("reviews", {});
  /** @type {Map<string, SavedGame>} */
  const games = new Map(
    allKeys().map((keys) => [keys.id, { ...keys, log: [], review: reviews[keys.id] }]),
  );
  for (const [id, , written, body] of await allRows().catch(refuse))
    games.get(id)?.log.push([written, body]);
  const file = {
    kind: KIND,
    format: FORMAT,
    games: [...games.values()].filter(({ log }) => log.length),
  };
  const day = new Date().toISOString().slice(0, 10);
  saveFile(
    new Blob([JSON.stringify(file)], { type: "application/json" }),
    `mooove-games-${day}.json`,
  );
}

/** @param {SavedGame} game */
const isWellFormed = (game) =>
  TABLE_ID.test(game?.id) &&
  Array.isArray(game.tokens) &&
  [...game.tokens, game.host ?? ""].every((token) => typeof token === "string") &&
  Array.isArray(game.log) &&
  game.log.every((row) => Number.isInteger(row?.[0]) && typeof row[1] === "string");

/** @param {File} file @returns {Promise<SavedGame[]>} */
async function gamesIn(file) {
  if (file.size > MOST_BYTES) throw new ApiError({ code: "too-large" });
  const content = await new Response(file).json().catch(() => null);
  if (content?.kind === KIND && content.format > FORMAT)
    throw new ApiError({ code: "newer-games" });
  const isOurs = content?.kind === KIND && Array.isArray(content.games);
  if (!isOurs || !content.games.every(isWellFormed)) throw new ApiError({ code: "not-games" });
  return content.games;
}

/**
 * A game that has gone on differently here stays as it is, and the file's is added beside it.
 * @param {SavedGame} game @param {string} [id]
 * @returns {Promise<{ id: string, rows: Row[] }>} where it goes, and what is new there
 */
async function place(game, id = game.id) {
  const here = await rowsOf(id, 0);
  const hasForked = here.some(([, at, , body]) => at < game.log.length && body !== game.log[at][1]);
  if (hasForked) return place(game, nextId(id));
  /** @type {Row[]} */
  const rows = game.log.map(([written, body], at) => [id, at, written, body]);
  return { id, rows: rows.slice(here.length) };
}

/** The same each time, so that loading a file twice adds nothing. @param {string} id */
function nextId(id) {
  const copies = Number(id.match(/^fork(\d{4})/)?.[1] ?? 0);
  return `fork${String(copies + 1).padStart(4, "0")}${id.slice(8)}`;
}

/** Nothing on this device is lost. Resolves with how many games the file held. @param {File} file */
export async function loadGames(file) {
  const games = (await gamesIn(file)).reverse();
  const places = await Promise.all(games.map((game) => place(game))).catch(refuse);
  await addRows(places.flatMap(({ rows }) => rows)).catch(refuse);
  /** @type {Record<string, object>} */
  const reviews = recall("reviews", {});
  games.forEach(({ log: _, review, ...keys }, index) => {
    const { id } = places[index];
    updateKeys(id, { ...keys, tokens: [...new Set([...keysOf(id).tokens, ...keys.tokens])] });
    if (review) reviews[id] ??= review;
  });
  remember("reviews", reviews);
  return games.length;
}
