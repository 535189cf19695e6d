// Things that count only once they have lasted, such as a player's absence.

import { redraw } from "../app.js";

export class Waits {
  /** @type {Map<string, number>} */
  #timers = new Map();
  /** @type {Set<string>} */
  #lasted = new Set();

  /** @param {string} name @param {boolean} isSo @param {number} seconds */
  note(name, isSo, seconds) {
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

  /** @param {string} name */
  hasLasted(name) {
    return this.#lasted.has(name);
  }

  close() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
