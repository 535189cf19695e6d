// The players that this device holds. A cookie has their tokens too, since Safari purges storage.

import { api } from "../api.js";
import { ApiError, isRefusal } from "../api-error.js";
import { server } from "../catalogue.js";
import { recall, remember } from "../storage.js";

/** @typedef {{ name: string, colour: number, cow: number }} Looks */
/** @typedef {Looks & { id: string, token: string }} DevicePlayer */

export const [COLOURS, COWS] = [5, 8];
const MOST_PLAYERS = 100;

/** @returns {DevicePlayer[]} */
export const devicePlayers = () => recall("players", []);

/** The name that this device's own person last gave. */
export const myName = () => recall("name", "");

/** @param {string} name */
const plain = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

/** @param {string} name */
export const playerCalled = (name) =>
  devicePlayers().find((player) => plain(player.name) === plain(name));

/** @param {string | undefined} token */
export const isPlayersToken = (token) => devicePlayers().some((player) => player.token === token);

/** @param {DevicePlayer[]} players */
function store(players) {
  remember("players", players.slice(-MOST_PLAYERS));
  const tokens = devicePlayers().map(({ token }) => token);
  if (!server.pocket) api("device/players", { tokens }).catch(() => {});
}

/** Adds a player, or notes what has changed. @param {DevicePlayer} player */
export function keepPlayer({ id, token, name, colour, cow }) {
  const [players, player] = [devicePlayers(), { id, token, name, colour, cow }];
  const at = players.findIndex((other) => other.id === id);
  if (JSON.stringify(players[at]) === JSON.stringify(player)) return player;
  if (!myName() || plain(myName()) === plain(players[at]?.name ?? "")) remember("name", name);
  store(at < 0 ? [...players, player] : players.with(at, player));
  return player;
}

/** @param {string} token */
export function dropPlayer(token) {
  const gone = devicePlayers().find((player) => player.token === token);
  store(devicePlayers().filter((player) => player.token !== token));
  if (gone && plain(gone.name) === plain(myName())) remember("name", "");
}

/** The server's word on a player, who is then kept. Null if the token has ended. @param {string} token */
export async function fetchPlayer(token, after = "") {
  try {
    const about = await api(after ? `players/me?after=${after}` : "players/me", undefined, token);
    keepPlayer({ ...about, token });
    return about;
  } catch (error) {
    if (!isRefusal(error, "bad-player")) throw error;
    dropPlayer(token);
    return null;
  }
}

/** The first from `wanted` on that no player here has. @param {"colour" | "cow"} look @param {number} wanted @param {number} count */
function unused(look, wanted, count) {
  const offers = Array.from({ length: count }, (_, step) => (wanted + step) % count);
  return offers.find((one) => devicePlayers().every((player) => player[look] !== one)) ?? offers[0];
}

/** The player of this name, made if need be. @param {string} name @param {number} [colour] */
export async function playerFor(name, colour = 0) {
  const cow = unused("cow", Math.floor(Math.random() * COWS), COWS);
  const looks = { name, colour: unused("colour", colour, COLOURS), cow };
  return playerCalled(name) ?? keepPlayer(await api("players", looks));
}

/** A game never waits on a player that cannot be made. @type {(...made: Parameters<typeof playerFor>) => Promise<DevicePlayer | undefined>} */
export const playerIfPossible = async (name, colour) =>
  name.trim()
    ? playerFor(name, colour).catch((error) =>
        error instanceof ApiError ? undefined : Promise.reject(error),
      )
    : undefined;

/** Brings back the cookie's players if storage has lost them, and otherwise renews the cookie. */
export async function restorePlayers() {
  if (server.pocket) return;
  if (devicePlayers().length) return store(devicePlayers());
  const { tokens } = await api("device/players");
  for (const token of tokens) await fetchPlayer(token);
}
