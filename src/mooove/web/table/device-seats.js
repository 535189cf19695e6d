// The seats that this device holds at a table, and the one through whose eyes it looks.

import { dropToken, keysOf, updateKeys } from "../keyring.js";

export class DeviceSeats {
  /** Each seat's token. @type {Map<number, string>} */
  tokens = new Map();
  /** The token that the socket speaks for; null to watch. @type {string | null} */
  current = null;
  /** The other tokens of the last greeting. @type {string[]} */
  #also = [];

  /** @param {string} id @param {boolean} isScreen a table screen holds no seat */
  constructor(id, isScreen) {
    this.id = id;
    this.isScreen = isScreen;
  }

  get held() {
    return this.isScreen ? [] : keysOf(this.id).tokens;
  }

  greeting() {
    this.#also = this.held.filter((token) => token !== this.current);
    return { token: this.current, also: this.#also };
  }

  /**
   * Learns which token sits where, and whether one has become the host's. False if one has stopped working, and has been dropped.
   * @param {import("../protocol.js").Snapshot} snapshot
   */
  note({ seat, table, also = [] }) {
    const seats = [seat, ...also];
    this.tokens.clear();
    [this.current, ...this.#also].forEach((token, index) => {
      if (token && typeof seats[index] === "number") this.tokens.set(seats[index], token);
    });
    const host = this.tokens.get(table.seats.findIndex((each) => each.host));
    if (host && host !== keysOf(this.id).host) updateKeys(this.id, { host });
    const dead = this.#also.filter((_, index) => also[index] === null);
    for (const token of dead) dropToken(this.id, token);
    return dead.length === 0;
  }
}
