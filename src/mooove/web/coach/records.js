// Records to and from the player's device, and their reviews from the server.

import { api, attempt, request } from "../api.js";
import { go } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { pickFile, saveFile } from "../ui/files.js";
import { nothing } from "../vendor/lit.js";

/** @import { Session } from "../table/session.js" */
/** @import { Review } from "./types.js" */

const STILL_WORKING = 202;

/** The file that was last opened for review. @type {{ file?: Blob }} */
export const opened = {};

/**
 * The server holds each request for a moment, so asking again at once is no burden.
 * @param {string} path
 * @param {object} body
 * @param {(progress: number) => boolean} keepWaiting
 * @returns {Promise<Review | null>}
 */
export async function fetchReview(path, body, keepWaiting) {
  for (;;) {
    const response = await request(path, body);
    const answer = await response.json();
    if (response.status !== STILL_WORKING) return answer;
    if (!keepWaiting(answer.progress)) return null;
  }
}

/** @param {string} game @param {object} record */
export function saveRecord(game, record) {
  const content = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  const [day] = new Date().toISOString().split("T");
  saveFile(content, `${game}-${day}.json`);
}

/** A record names every card, so a game with secrets has none until it is over. @param {Session} session */
export function downloadButton({ id, game, latest }) {
  if (game.board.secretHands && latest.status !== "over") return nothing;
  const download = async () => saveRecord(game.name, await api(`tables/${id}/record`));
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
