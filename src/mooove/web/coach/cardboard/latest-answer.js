// The server's answer about a table that keeps changing.

import { api, explain } from "../../api.js";
import { ApiError } from "../../api-error.js";
import { redraw } from "../../app.js";
import { replaceAddress } from "../../ui/sheet-history.js";

/** A dragged cow passes many places, none of which needs an answer. */
const SETTLING_MS = 120;
const RETRY_MS = 2000;

/** @template Answer */
export class LatestAnswer {
  /** The last one, which stays in sight until the next. @type {Answer | null} */
  value = null;
  /** @type {ApiError | undefined} */
  refusal;
  isFresh = false;
  /** Which of the answer's choices is shown. */
  shown = 0;
  #path;
  #asked = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  get trouble() {
    return this.refusal ? explain(this.refusal) : "";
  }

  /** The page's address follows, so that a reload loses nothing. @param {object} body @param {string} address */
  ask(body, address) {
    if (JSON.stringify(body) !== this.#asked) {
      this.#asked = JSON.stringify(body);
      this.isFresh = false;
      this.#sendIn(SETTLING_MS, body, address);
    }
    redraw();
  }

  /** While a table is half entered, only the address follows. @param {string} address */
  wait(address) {
    this.close();
    this.isFresh = false;
    replaceAddress(address);
  }

  close() {
    this.#asked = "";
    clearTimeout(this.#timer);
  }

  /** @param {number} ms @param {object} body @param {string} address */
  #sendIn(ms, body, address) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      replaceAddress(address);
      const reply = await api(this.#path, body).catch((error) => error);
      if (JSON.stringify(body) !== this.#asked) return;
      this.refusal = reply instanceof ApiError ? reply : undefined;
      this.value = reply instanceof Error ? null : reply;
      if (this.refusal && !this.refusal.code.startsWith("bad-"))
        this.#sendIn(RETRY_MS, body, address);
      [this.isFresh, this.shown] = [true, 0];
      redraw();
    }, ms);
  }

  /** @param {number} index */
  show = (index) => {
    this.shown = index;
    redraw();
  };
}
