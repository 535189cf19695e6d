// New tables that begin part way: trying a choice again, and playing on from a file or a position.

import { gameNamed, server } from "../catalogue.js";
import { keysOf } from "../keyring.js";
import { openTable } from "../lobby/open-table.js";
import { myName } from "../players/device.js";
import { recall } from "../storage.js";

/** @import { GameRecord, Reading } from "./types.js" */

const RIVAL = "expert";
/** Kept with the table's keys, since the server knows only that it continues a record. */
const FROM_A_FILE = { quick: true, playsOn: true };

/** @param {{ id: string, first_step: number }} table */
export const isRetry = ({ id, first_step }) => first_step > 0 && !("playsOn" in keysOf(id));

/** @param {Pick<GameRecord, "game" | "players">} record @param {(string | null)[]} people each seat's name, or null for a bot */
function seatsFor({ game, players }, people) {
  const { bots } = gameNamed(game);
  return people.map((name, seat) =>
    name === null
      ? { name: "", bot: bots.includes(players[seat]) ? players[seat] : RIVAL, here: false }
      : { name: [...name].slice(0, server.max_name).join(""), bot: null, here: true },
  );
}

/** Just before a choice. Bots take the other seats. @param {Reading} reading @param {number} step @param {number} chooser */
export function tryAgain({ game, review: { record }, players, names, you }, step, chooser) {
  const isAnothers = chooser !== you && !players[chooser].bot;
  const name = names[chooser] || (isAnothers ? players[chooser].name : myName());
  const seats = seatsFor(
    record,
    players.map((_, seat) => (seat === chooser ? name : null)),
  );
  const { options, position, actions } = record;
  return openTable(
    game,
    seats,
    { options, position, actions: actions.slice(0, step) },
    { quick: true },
  );
}

/** With all its people on this device. @param {GameRecord} record */
export function playOn(record) {
  const { game, options, position, actions, players, names = [], resigned = [] } = record;
  const isPerson = (/** @type {number} */ seat) =>
    players[seat] === "human" && !resigned.some((one) => one.seat === seat);
  const people = players.map((_, seat) => (isPerson(seat) ? (names[seat] ?? "") : null));
  const hints = people.filter((name) => name !== null).length < 2;
  const seats = seatsFor(record, people);
  return openTable(gameNamed(game), seats, { options, position, actions, hints }, FROM_A_FILE);
}

/**
 * Against the bot that was last chosen here.
 * @param {import("../protocol.js").Game} game @param {import("../protocol.js").Options} options @param {string} position @param {number} you
 */
export function playFrom(game, options, position, you) {
  const players = Array(options.players).fill(recall("rival", RIVAL));
  const people = players.map((_, seat) => (seat === you ? myName() : null));
  return openTable(
    game,
    seatsFor({ game: game.name, players }, people),
    { options, position },
    { quick: true },
  );
}
