// The story of the game, in sentences.

import { hasMessage, t } from "../i18n.js";
import { weakness } from "../names.js";
import { about, seatMark } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing, repeat } from "../vendor/lit.js";
import { beginsTurn } from "./stage.js";

/** @import { Session } from "./session.js" */
/** @import { Entry } from "./stage.js" */

/** @param {Session} session @param {Entry} entry */
export function sentenceFor({ game, you, players, rules }, entry) {
  const table = { seat: you, players, options: rules.options ?? game.defaults };
  // A bot plays out a seat that has resigned, and its moves are not "yours".
  const seenBy = you !== null && players[you].resigned ? { ...table, seat: null } : table;
  if ("event" in entry) return game.board.sentence(entry.event, seenBy);
  const { code, seat, allowed } = entry.notice;
  const key = `notice.${code}${allowed === false ? ".off" : ""}`;
  return hasMessage(key) ? t(key, seat === undefined ? {} : about(table, seat)) : null;
}

/** The newest lines of the log, newest first. @param {Session} session @param {number} most */
function newestLines(session, most) {
  const { log } = session.stage;
  const lines = [];
  for (let index = log.length - 1; index >= 0 && lines.length < most; index--) {
    const entry = log[index];
    const text = sentenceFor(session, entry);
    const { seat, code } = "event" in entry ? entry.event : entry.notice;
    if (text) lines.push({ entry, text, seat, code });
  }
  return lines;
}

/** The top bar says whose turn it is, so the move before stays in sight. @param {Session} session */
export const lastSentence = (session) =>
  newestLines(session, 2).find(({ code }) => code !== "turn")?.text ?? t("log.empty");

/** @param {Session} session @param {number} most */
export function logList(session, most) {
  const { continued, scripted, seats } = session.latest.table;
  const weaker = weakness(session.rules, seats);
  return html`
    <ol class="plain-list log">
      ${repeat(
        newestLines(session, most),
        ({ entry }) => entry,
        ({ text, seat, code }) => html`
          <li class=${beginsTurn({ code }) ? "new-turn" : ""}>
            ${typeof seat === "number" ? seatMark(seat) : html`<span></span>`}${text}
          </li>`,
      )}
    </ol>
    ${weaker ? html`<p class="soft">${weaker}</p>` : nothing}
    ${continued ? html`<p class="soft">${t("table.continued")}</p>` : nothing}
    ${scripted ? html`<p class="soft">${t("table.scripted")}</p>` : nothing}`;
}

/** @param {Session} session */
export const openLog = (session) => openSheet(t("log.title"), () => logList(session, Infinity));
