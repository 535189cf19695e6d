// The story of the game, in sentences.

import { hasMessage, t } from "../i18n.js";
import { weakness } from "../names.js";
import { about, seatMark } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing, repeat } from "../vendor/lit.js";
import { beginsTurn } from "./stage.js";

/** @import { Session } from "./session.js" */
/** @import { Entry } from "./stage.js" */

/** @param {Session} session */
const tableOf = ({ game, you, players, rules }) => ({
  seat: you,
  players,
  options: rules.options ?? game.defaults,
});

/** A bot plays out a seat that has resigned, and its moves are not "yours". @param {Session} session */
function onlookerAt(session) {
  const table = tableOf(session);
  return table.seat !== null && table.players[table.seat].resigned
    ? { ...table, seat: null }
    : table;
}

/** @param {Session} session @param {Entry} entry */
export function sentenceFor(session, entry) {
  if ("event" in entry) return session.game.board.sentence(entry.event, onlookerAt(session));
  const { code, seat, allowed } = entry.notice;
  const key = `notice.${code}${allowed === false ? ".off" : ""}`;
  return hasMessage(key) ? t(key, seat === undefined ? {} : about(tableOf(session), seat)) : null;
}

/** @typedef {{ entry: Entry, text: string, seat?: number | null, code: string }} Line */

/** A line for each move, newest first. @param {Session} session @returns {Generator<Line>} */
function* moveLines(session) {
  for (const entry of session.stage.log.toReversed()) {
    const text = sentenceFor(session, entry);
    const { seat, code } = "event" in entry ? entry.event : entry.notice;
    if (text) yield { entry, text, seat, code };
  }
}

/** A line for each turn and each notice, newest first. @param {Session} session @returns {Generator<Line>} */
function* turnLines(session) {
  const table = onlookerAt(session);
  /** @type {import("../board.js").GameEvent[]} */
  let events = [];
  for (const entry of session.stage.log.toReversed()) {
    if ("notice" in entry) {
      const text = sentenceFor(session, entry);
      if (text) yield { ...entry.notice, entry, text };
      continue;
    }
    events.unshift(entry.event);
    if (!beginsTurn(entry.event)) continue;
    const text = session.game.board.recap(events, table);
    if (text) yield { entry, text, seat: entry.event.seat, code: "recap" };
    events = [];
  }
}

/** @param {Iterable<Line>} lines @param {number} most */
function first(lines, most) {
  const taken = [];
  for (const line of lines) if (taken.push(line) >= most) break;
  return taken;
}

/** The top bar says whose turn it is, so a new turn leaves the last one in sight. @param {Session} session */
export function lastSentence(session) {
  const [newest, before] = first(moveLines(session), 2);
  const line = newest?.code === "turn" ? (first(turnLines(session), 1)[0] ?? before) : newest;
  return line?.text ?? t("log.empty");
}

/** @param {Line[]} lines */
export const listOfLines = (lines) => html`
  <ol class="plain-list log">
    ${repeat(
      lines,
      ({ entry }) => entry,
      ({ text, seat, code }) => html`
        <li class=${beginsTurn({ code }) ? "new-turn" : ""}>
          ${typeof seat === "number" ? seatMark(seat) : html`<span></span>`}${text}
        </li>`,
    )}
  </ol>`;

/** @param {Session} session @param {Line[]} lines */
function logList(session, lines) {
  const { first_step, set_up, scripted, seats } = session.latest.table;
  const weaker = weakness(session.rules, seats);
  return html`
    ${listOfLines(lines)}
    ${weaker ? html`<p class="soft">${weaker}</p>` : nothing}
    ${first_step ? html`<p class="soft">${t("table.continued")}</p>` : nothing}
    ${set_up ? html`<p class="soft">${t("table.set-up")}</p>` : nothing}
    ${scripted ? html`<p class="soft">${t("table.scripted")}</p>` : nothing}`;
}

/** The moves from a step on, oldest first. @param {Session} session @param {number} step */
export const movesSince = (session, step) =>
  [...moveLines(session)].filter(({ entry }) => "event" in entry && entry.step >= step).reverse();

/** @param {Session} session */
export const openLog = (session) =>
  openSheet(t("log.title"), () => logList(session, [...moveLines(session)]));

/** @param {Session} session @param {number} most */
export const recentTurns = (session, most) => logList(session, first(turnLines(session), most));
