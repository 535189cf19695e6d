// All of a device's games as one file, and adding such a file's games to another device's.

import { api } from "../api.js";
import { ApiError } from "../api-error.js";
import { loadPractice, practiceToSave } from "../coach/practice/progress.js";
import { allKeys, keysOf, updateKeys } from "../keyring.js";
import { devicePlayers, keepPlayer } from "../players/device.js";
import { recall, remember } from "../storage.js";
import { saveFile } from "../ui/files.js";
import { allRows, append, isNamed, rowsOf, scan, valuesOf } from "./store.js";

/** @import { Keys } from "../keyring.js" */
/** @import { Row } from "./store.js" */

/** @typedef {Keys & { log: [written: number, body: string][], review?: object }} SavedGame */
/** @typedef {{ games: SavedGame[], players: import("../players/device.js").DevicePlayer[], values: [string, string][], practice?: object }} Saved */

const KIND = "mooove games";
const FORMAT = 1;
const MOST_BYTES = 100 * 1024 * 1024;
const CARDBOARD = "cardboard/";
/** Their lists and standings are made again from the games, and from the score pad's results. */
const PLAYERS_KEYS = ["player/", "token/", CARDBOARD];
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
    players: devicePlayers(),
    practice: practiceToSave(),
    values: (await Promise.all(PLAYERS_KEYS.map((prefix) => scan(prefix))).catch(refuse)).flat(),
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

/** @param {Saved} saved */
const hasSoundPlayers = ({ players, values }) =>
  [players, values].every(Array.isArray) &&
  players.every((one) =>
    [one?.id, one?.token, one?.name].every((text) => typeof text === "string"),
  ) &&
  values.every(
    (pair) =>
      typeof pair?.[1] === "string" && PLAYERS_KEYS.some((key) => `${pair[0]}`.startsWith(key)),
  );

/** @param {File} file @returns {Promise<Saved>} */
async function savedIn(file) {
  if (file.size > MOST_BYTES) throw new ApiError({ code: "too-large" });
  const content = await new Response(file).json().catch(() => null);
  if (content?.kind === KIND && content.format > FORMAT)
    throw new ApiError({ code: "newer-games" });
  const isOurs = content?.kind === KIND && Array.isArray(content.games);
  const saved = { players: [], values: [], ...content };
  if (!isOurs || !saved.games.every(isWellFormed) || !hasSoundPlayers(saved))
    throw new ApiError({ code: "not-games" });
  return saved;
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
  const { games, players, values, practice } = await savedIn(file);
  games.reverse();
  const places = await Promise.all(games.map((game) => place(game))).catch(refuse);
  const here = await valuesOf(values.map(([key]) => key)).catch(refuse);
  const rows = places.flatMap((one) => one.rows);
  const toCount = values
    .filter(([key]) => key.startsWith(CARDBOARD) && !here.some(([known]) => known === key))
    .map(([key, result]) => [`result/${key}`, result]);
  const added = Object.fromEntries([...values, ...here, ...toCount]);
  if (!(await append(rows, added).catch(refuse))) refuse(null);
  const grown = places.filter((one) => one.rows.length);
  await api("loaded-games", Object.fromEntries(grown.map((one) => [one.id, one.rows[0][1]])));
  for (const player of players) {
    if (!devicePlayers().some(({ id }) => id === player.id)) keepPlayer(player);
  }
  /** @type {Record<string, object>} */
  const reviews = recall("reviews", {});
  games.forEach(({ log: _, review, ...keys }, index) => {
    const { id } = places[index];
    updateKeys(id, { ...keys, tokens: [...new Set([...keysOf(id).tokens, ...keys.tokens])] });
    if (review) reviews[id] ??= review;
  });
  remember("reviews", reviews);
  loadPractice(practice ?? {});
  return games.length;
}
