// Who is away from a table, and for long enough that the others may go on without them.

import { transport } from "../api.js";
import { redraw } from "../app.js";
import { server } from "../catalogue.js";
import { keysOf, passKeysOn } from "../keyring.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Link } from "../transport/transport.js" */

/** The time that a page takes to arrive at a rematch, or to come back after a restart. */
const ARRIVING_SECONDS = 2;

export class Presence {
  /** @type {Map<string, number>} */
  #timers = new Map();
  /** @type {Set<string>} */
  #lasted = new Set();
  /** @type {Link | undefined} */
  #atRematch;

  /** @param {number[]} present @param {number} seats */
  notePresent(present, seats) {
    for (let seat = 0; seat < seats; seat++) {
      this.#note(`away ${seat}`, !present.includes(seat), ARRIVING_SECONDS);
      this.#note(`gone ${seat}`, !present.includes(seat), server.absence_seconds);
    }
  }

  /** @param {Snapshot} snapshot @param {string[]} tokens this device's */
  noteTable({ status, table }, tokens) {
    const isFull = status === "waiting" && table.seats.every(({ kind }) => kind !== "free");
    this.#note("full", isFull, server.absence_seconds);
    if (table.rematch && tokens.length) this.#attendRematch(table.id, table.rematch, tokens);
  }

  /** @param {number} seat */
  isAway(seat) {
    return this.#lasted.has(`away ${seat}`);
  }

  /** Whether a guest may ask for a stand-in. @param {number} seat */
  isLongGone(seat) {
    return this.#lasted.has(`gone ${seat}`);
  }

  /** Whether a guest may start the game. */
  get isHostLate() {
    return this.#lasted.has("full");
  }

  close() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#atRematch?.close();
  }

  /** A state counts only once it has lasted. @param {string} name @param {boolean} isSo @param {number} seconds */
  #note(name, isSo, seconds) {
    if (!isSo) {
      clearTimeout(this.#timers.get(name));
      this.#timers.delete(name);
      this.#lasted.delete(name);
    } else if (!this.#timers.has(name)) {
      const end = () => {
        this.#lasted.add(name);
        redraw();
      };
      this.#timers.set(name, setTimeout(end, seconds * 1000));
    }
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
