// How long each event holds the stage. A bot's turn is kept short, and a tap hurries it.

import { pace } from "../settings.js";

/** At normal speed, with the bot's thinking. */
const BOT_TURN_MS = 3600;
/** Any faster, and a busy turn could not be followed. */
const LEAST_SHARE = 0.25;
const HURRIED_SHARE = 0.05;

export class Pacing {
  /** The share of its usual time that the event on show gets. */
  share = 1;
  isHurried = false;
  /** When the bot that is playing began, if one is. @type {number | undefined} */
  #botBegan;
  #wake = () => {};

  get isBotPlaying() {
    return this.#botBegan !== undefined;
  }

  /** A hurry lasts until a person is to act. @param {boolean} isBot */
  beginTurn(isBot) {
    this.#botBegan = isBot ? performance.now() : undefined;
    this.isHurried &&= isBot;
  }

  /**
   * @param {number} ms the event's usual time
   * @param {() => number} restOfTurn that of the turn's later events
   */
  timeFor(ms, restOfTurn) {
    this.share = this.isHurried ? HURRIED_SHARE : 1;
    if (ms && pace() && this.#botBegan !== undefined && !this.isHurried) {
      const left = BOT_TURN_MS - (performance.now() - this.#botBegan) / pace();
      this.share = Math.min(1, Math.max(LEAST_SHARE, left / (ms + restOfTurn())));
    }
    return ms * this.share * pace();
  }

  /** @param {number} ms @returns {Promise<void>} */
  wait(ms) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  hurry() {
    this.isHurried = true;
    this.#wake();
  }
}
