// The tokens that this browser holds, table by table.

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Keys
 * @property {string} id the table's
 * @property {string[]} tokens one for each seat on this device
 * @property {string} [host]
 * @property {boolean} [screen] this device is the table's shared screen
 * @property {boolean} [followed] these keys have been passed on to the table's rematch
 * @property {boolean} [quick] start without asking who goes first
 * @property {import("./board.js").Json} [opening] the view to play the game out from, on arrival
 * @property {boolean} [adopted] its seats have been offered to this device's players
 * @property {number} [seen] the last step that was shown here
 * @property {number} [lesson] in a guided game, how many lessons are behind us
 */

/** The newest first. @returns {Keys[]} */
export const allKeys = () => recall("tables", []);

/** @param {string} id @returns {Keys} */
export const keysOf = (id) => allKeys().find((keys) => keys.id === id) ?? { id, tokens: [] };

/** @param {string} id */
const allBut = (id) => allKeys().filter((keys) => keys.id !== id);

/** @param {string} id @param {Partial<Keys>} changes */
export function updateKeys(id, changes) {
  remember("tables", [{ ...keysOf(id), ...changes, id }, ...allBut(id)]);
}

/** Whether this browser has ever held a table, even one that it has since forgotten. */
export const hasPlayed = () => recall("tables", null) !== null;

/** @param {string} id @param {string} token */
export function addToken(id, token) {
  updateKeys(id, { tokens: [...new Set([...keysOf(id).tokens, token])] });
}

/** @param {string} id @param {string} token */
export function dropToken(id, token) {
  updateKeys(id, { tokens: keysOf(id).tokens.filter((held) => held !== token) });
}

/** Every token of a table works at its rematch. @param {string} id @param {string} rematch */
export function passKeysOn(id, rematch) {
  const { tokens, host, screen } = keysOf(id);
  if (!tokens.length && !host && !screen) return;
  updateKeys(id, { followed: true });
  updateKeys(rematch, { host: keysOf(rematch).host ?? host, screen });
  for (const token of tokens) addToken(rematch, token);
}

/** The game goes on at another table, after a takeback. @param {string} id @param {string} movedTo */
export function moveKeys(id, movedTo) {
  const { tokens, host, screen, seen: _, followed, ...rest } = keysOf(id);
  if (followed || (!tokens.length && !host && !screen)) return;
  updateKeys(movedTo, rest);
  passKeysOn(id, movedTo);
}

/** The key in the address that `mooove` prints, which makes this browser the server's owner. */
export const ownerKey = () => recall("owner-key", "");

/** @param {string} key */
export const keepOwnerKey = (key) => remember("owner-key", key);

/** @param {string} id */
export const forgetTable = (id) => remember("tables", allBut(id));
