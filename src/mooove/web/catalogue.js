// What the server offers: its games, each with its board, and how others can reach it.

import { api } from "./api.js";
import { loadMessages } from "./i18n.js";
import { ownerKey } from "./keyring.js";

/** @import { Game, ServerFacts } from "./protocol.js" */

/** @type {Map<string, Game>} */
export const games = new Map();

export const server = /** @type {ServerFacts} */ ({});

/** Answers whether anything has changed. */
export async function refreshServer() {
  const before = JSON.stringify(server);
  Object.assign(server, await api("server", undefined, ownerKey()));
  return JSON.stringify(server) !== before;
}

/** @param {string} name */
export const gameNamed = (name) => /** @type {Game} */ (games.get(name));

/** @param {string} path */
export function loadStyles(path) {
  const href = new URL(path, import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
}

/** @param {Omit<Game, "board">} listed @returns {Promise<Game>} */
async function withBoard(listed) {
  const folder = `games/${listed.name}`;
  const [module] = await Promise.all([
    import(`./${folder}/index.js`),
    loadMessages(`${folder}/messages`),
    loadStyles(`${folder}/board.css`),
  ]);
  return { ...listed, board: module.default };
}

export async function loadCatalogue() {
  const [listing] = await Promise.all([api("games"), refreshServer()]);
  const playable = listing.games.filter((/** @type {Game} */ game) => game.has_board);
  for (const game of await Promise.all(playable.map(withBoard))) games.set(game.name, game);
}
