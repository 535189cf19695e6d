// The socket to one table. It notices when it has gone dead, and comes back by itself.

/** @import { Json } from "../board.js" */
/** @import { Listener } from "./transport.js" */

const QUIET_MS = 10_000;
const ANSWER_MS = 8_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
/** The errors after which the same greeting would be refused again. */
const FINAL_ERRORS = ["bad-token", "no-table", "damaged-table", "damaged-database"];

export class Link {
  isDown = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #closing = new AbortController();

  /** @param {string} address @param {Listener} listener */
  constructor(address, listener) {
    this.address = address;
    this.listener = listener;
    const until = { signal: this.#closing.signal };
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect(), until);
    addEventListener("pageshow", (event) => event.persisted && this.connect(), until);
    addEventListener("online", () => this.connect(), until);
  }

  connect() {
    if (this.#closing.signal.aborted) return;
    this.hangUp();
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.listener.greeting()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#after(ANSWER_MS, () => this.#lose());
  }

  probe() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ping: 1 }));
    this.#after(ANSWER_MS, () => this.#lose());
  }

  close() {
    this.#closing.abort();
    this.hangUp();
  }

  /** @param {Json} message */
  #receive(message) {
    if (FINAL_ERRORS.includes(message.error?.code)) {
      this.hangUp();
      this.isDown = false;
      return this.listener.refused(message.error.code);
    }
    if (message.error) return;
    this.#failures = 0;
    this.isDown = false;
    this.#after(QUIET_MS, () => this.probe());
    this.listener.received(message);
  }

  #lose() {
    this.hangUp();
    this.isDown = true;
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.connect());
    this.listener.dropped();
  }

  hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
