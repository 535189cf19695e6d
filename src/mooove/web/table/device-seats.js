// The seats that this device holds at a table, and the one through whose eyes it looks.

import { addToken, dropToken, keysOf, updateKeys } from "../keyring.js";
import { devicePlayers } from "../players/device.js";

const MOST_GUESSES = 16;

export class DeviceSeats {
  /** Each seat's token. @type {Map<number, string>} */
  tokens = new Map();
  /** The token that the socket speaks for; null to watch. @type {string | null} */
  current = null;
  /** The other tokens of the last greeting. @type {string[]} */
  #also = [];
  #isGuessing = false;

  /** @param {string} id @param {boolean} isScreen a table screen holds no seat */
  constructor(id, isScreen) {
    this.id = id;
    this.isScreen = isScreen;
  }

  get held() {
    return this.isScreen ? [] : keysOf(this.id).tokens;
  }

  /** With no token for this table, it asks whether one of this device's players sits there. */
  greeting() {
    const { held, isScreen } = this;
    this.#isGuessing = !held.length && !isScreen;
    const guesses = devicePlayers()
      .slice(0, MOST_GUESSES)
      .map(({ token }) => token);
    this.#also = this.#isGuessing ? guesses : held.filter((token) => token !== this.current);
    return { token: this.current, also: this.#also };
  }

  /**
   * Learns which token sits where, and whether one has become the host's. False if the tokens held have changed.
   * @param {import("../protocol.js").Snapshot} snapshot
   */
  note({ seat, host: isHost, table, also = [] }) {
    if (this.#isGuessing) return this.#noteGuesses(table, also);
    const seats = [seat, ...also];
    this.tokens.clear();
    [this.current, ...this.#also].forEach((token, index) => {
      if (token && typeof seats[index] === "number") this.tokens.set(seats[index], token);
    });
    const host = isHost
      ? this.current
      : this.tokens.get(table.seats.findIndex((each) => each.host));
    if (host && host !== keysOf(this.id).host) updateKeys(this.id, { host });
    const dead = this.#also.filter((_, index) => also[index] === null);
    for (const token of dead) dropToken(this.id, token);
    return dead.length === 0;
  }

  /** While a seat is free, whoever has come may want that one. @param {import("../protocol.js").TableFacts} table @param {(number | null)[]} seats */
  #noteGuesses(table, seats) {
    const isFull = table.seats.every(({ kind }) => kind !== "free");
    const found = this.#also.filter((_, index) => isFull && seats[index] !== null);
    this.#also = [];
    this.tokens.clear();
    for (const token of found) addToken(this.id, token);
    return found.length === 0;
  }
}
