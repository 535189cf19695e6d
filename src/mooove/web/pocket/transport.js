// The transport of the pocket edition: messages to the worker that holds the tables.

import { ApiError } from "../api-error.js";
import { t } from "../i18n.js";
import { say } from "../ui/toast.js";

/** @import { Json } from "../board.js" */
/** @import { Link, Listener, Transport } from "../transport/transport.js" */

const IN_THE_BACKGROUND = ["summaries", "players/me", "players/me/seats"];
const MOST_BYTES = 256 * 1024;
/** @type {Record<string, string>} */
const OWN_CODES = {
  "disk-full": "device-full",
  "storage-unavailable": "device-storage",
  "no-table": "not-on-device",
};

/** @param {import("./startup.js").Python} python @returns {Transport} */
export function workerTransport(python) {
  const ready = fetch(new URL("answers.json", import.meta.url)).then((file) => file.json());
  /** Who is waiting for an answer, or listening to a table. @type {Map<number, (reply: Json) => void>} */
  const receivers = new Map();
  let count = 0;

  /** @param {MessageEvent} event */
  function hear({ data }) {
    if (data.unsaved) say(t(`error.${OWN_CODES[data.unsaved]}`));
    else receivers.get(data.to)?.(JSON.parse(data.json));
  }
  python.worker.then((worker) => worker.addEventListener("message", hear));

  /** @param {object} message @param {(reply: Json) => void} [receive] */
  function send(message, receive) {
    const from = ++count;
    if (receive) receivers.set(from, receive);
    python.worker.then((worker) => worker.postMessage({ from, ...message }));
    return from;
  }

  /** @param {string} table @param {Listener} listener @returns {Link} */
  function connect(table, listener) {
    let current = 0;
    const closing = new AbortController();
    /** @type {Link} */
    const link = {
      isDown: false,
      connect() {
        if (closing.signal.aborted) return;
        link.hangUp();
        python.awaited();
        current = send({ table, hello: JSON.stringify(listener.greeting()) }, (message) => {
          if (!message.error) return listener.received(message);
          link.hangUp();
          listener.refused(inPocketWords(message.error).code);
        });
      },
      probe: () => send({ changed: table }),
      hangUp() {
        if (receivers.delete(current)) send({ hangUp: current });
      },
      close() {
        closing.abort();
        link.hangUp();
      },
    };
    // A tab that slept has missed the others' news.
    document.addEventListener("visibilitychange", link.probe, { signal: closing.signal });
    return link;
  }

  return {
    async request(path, body, token, verb = body ? "POST" : "GET") {
      const known = (await ready)[path];
      if (known) return known;
      if (!IN_THE_BACKGROUND.includes(path)) python.awaited();
      if (path === "tables") navigator.storage?.persist?.().catch(() => {});
      const file = body instanceof Blob ? body : new Blob([JSON.stringify(body ?? {})]);
      if (file.size > MOST_BYTES) throw new ApiError({ code: "too-large" });
      const data = await file.arrayBuffer();
      /** @type {Json} */
      const reply = await new Promise((resolve) => {
        const from = send({ route: `${verb} ${path}`, data, token }, (json) =>
          resolve(receivers.delete(from) && json),
        );
      });
      if (reply.error) throw new ApiError(inPocketWords(reply.error));
      return reply.answer;
    },
    connect,
    tablePath: (id) => `#t=${id}`,
    tableIdOf: ({ hash }) => new URLSearchParams(hash.slice(1)).get("t") ?? undefined,
  };
}

/** The server's words for these speak of a computer. @param {{ code: string }} error */
const inPocketWords = (error) => ({ ...error, code: OWN_CODES[error.code] ?? error.code });
