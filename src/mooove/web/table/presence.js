// Who is away from a table, and for long enough that the others may go on without them.

import { transport } from "../api.js";
import { server } from "../catalogue.js";
import { keysOf, passKeysOn } from "../keyring.js";
import { Waits } from "./waits.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Link } from "../transport/transport.js" */

/** The time that a page takes to arrive at a rematch, or to come back after a restart. */
const ARRIVING_SECONDS = 2;

export class Presence {
  #waits = new Waits();
  /** @type {Link | undefined} */
  #atRematch;

  /** @param {number[]} present @param {number} seats */
  notePresent(present, seats) {
    for (let seat = 0; seat < seats; seat++) {
      this.#waits.note(`away ${seat}`, !present.includes(seat), ARRIVING_SECONDS);
      this.#waits.note(`gone ${seat}`, !present.includes(seat), server.absence_seconds);
    }
  }

  /** @param {Snapshot} snapshot @param {string[]} tokens this device's */
  noteTable({ status, table }, tokens) {
    const isFull = status === "waiting" && table.seats.every(({ kind }) => kind !== "free");
    this.#waits.note("full", isFull, server.absence_seconds);
    if (table.rematch && tokens.length) this.#attendRematch(table.id, table.rematch, tokens);
  }

  /** @param {number} seat */
  isAway(seat) {
    return this.#waits.hasLasted(`away ${seat}`);
  }

  /** Whether a guest may ask for a stand-in. @param {number} seat */
  isLongGone(seat) {
    return this.#waits.hasLasted(`gone ${seat}`);
  }

  /** Whether a guest may start the game. */
  get isHostLate() {
    return this.#waits.hasLasted("full");
  }

  close() {
    this.#waits.close();
    this.#atRematch?.close();
  }

  /** Someone who is still reading the results has not left. @param {string} id @param {string} rematch @param {string[]} also */
  #attendRematch(id, rematch, also) {
    if (this.#atRematch) return;
    if (!keysOf(id).followed) passKeysOn(id, rematch);
    const ignore = () => {};
    this.#atRematch = transport.connect(rematch, {
      greeting: () => ({ also }),
      received: ignore,
      refused: ignore,
      dropped: ignore,
    });
    this.#atRematch.connect();
  }
}
