// Records to and from the player's device, and their reviews from the server.

import { api, attempt } from "../api.js";
import { ApiError } from "../api-error.js";
import { go } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { pickFile, saveFile } from "../ui/files.js";
import { nothing } from "../vendor/lit.js";

/** @import { Session } from "../table/session.js" */
/** @import { GameRecord, Review, Wait } from "./types.js" */

/** The codes that come with a 429 or a passing 503. */
const TOO_BUSY = ["too-fast", "too-many", "busy", "starting", "storage-unavailable"];
const RETRY_MS = 1000;
const FORMAT_WITH_NAMES = 2;

/** The file that was last opened for review. @type {{ file?: Blob }} */
export const opened = {};

/**
 * Asks again for as long as the server is too busy. Null if the waiting is given up.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(wait: Wait) => boolean} keepWaiting
 * @returns {Promise<T | null>}
 */
export async function whenFree(ask, keepWaiting) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && TOO_BUSY.includes(error.code))) throw error;
    }
    if (!keepWaiting({ progress: 0, isBusy: true })) return null;
    // At scattered times, so that a whole class does not ask again at once.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (1 + Math.random())));
  }
}

/**
 * The server holds each request for a moment, so asking again at once is no burden.
 * @param {string} path
 * @param {object} body
 * @param {(wait: Wait) => boolean} keepWaiting
 * @returns {Promise<Review | null>}
 */
export async function fetchReview(path, body, keepWaiting) {
  for (;;) {
    const answer = await whenFree(() => api(path, body), keepWaiting);
    if (answer?.progress === undefined) return answer;
    if (!keepWaiting(answer)) return null;
  }
}

/** Such as "2026-03-01-19-05-42", by this device's clock. */
function timeStamp() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().split(".")[0].replace(/\D/g, "-");
}

/** @param {GameRecord} record @param {string[]} names */
export function saveRecord(record, names) {
  const text = JSON.stringify(
    names.some(Boolean)
      ? { ...record, format: Math.max(record.format, FORMAT_WITH_NAMES), names }
      : record,
    null,
    1,
  );
  const content = new Blob([`${text}\n`], { type: "application/json" });
  saveFile(content, `${record.game}-${timeStamp()}.json`);
}

/** A record names every card, so a game with secrets has none until it is over. @param {Session} session */
export function downloadButton({ id, game, latest }) {
  if (game.board.secretHands && latest.status !== "over") return nothing;
  const names = latest.table.seats.map(({ name }) => name);
  const download = async () => saveRecord(await api(`tables/${id}/record`), names);
  return button(t("coach.record.save"), () => attempt("record", download), { icon: "download" });
}

export const openRecordButton = () =>
  button(
    t("coach.record.open"),
    () =>
      pickFile((file) => {
        opened.file = file;
        go("#review");
      }),
    { icon: "upload" },
  );
