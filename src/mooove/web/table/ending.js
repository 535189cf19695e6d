// The end of a game: who won, how the scores add up, and the rematch.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { go } from "../app.js";
import { listOf, t } from "../i18n.js";
import { passKeysOn } from "../keyring.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { playerTag } from "../ui/seats.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Session } from "./session.js" */

const CONFETTI = Array.from({ length: 36 }, (_, index) => {
  const flight = { x: Math.random(), delay: Math.random(), spin: Math.random() * 2 - 1 };
  return html`<i class="seat-${index % 5}" ${vars(flight)}></i>`;
});

/** @param {Session} session */
const outcomeOf = ({ latest }) => latest.table.outcome ?? { winners: [], scores: [] };

/** @param {Session} session */
export function verdict(session) {
  if (session.latest.table.stopped) return t("end.stopped");
  const { winners } = outcomeOf(session);
  const names = listOf(winners.map((seat) => session.players[seat].name));
  const you = winners.length === 1 && winners[0] === session.you;
  return t("end.winner", { names, count: winners.length, you });
}

/** @param {Session} session @param {string} id */
export function followRematch(session, id) {
  const { keys } = session;
  passKeysOn(session.id, id);
  if (keys.tokens.length || keys.host) session.expectOpening(id);
  go(tableAddress(id), { replace: true });
}

/** @param {Session} session */
function rematchButton(session) {
  const { rematch } = session.latest.table;
  const look = { look: "go big", focus: true };
  if (rematch) {
    const label = t(session.tokens.size ? "end.join-rematch" : "end.watch-rematch");
    return button(label, () => followRematch(session, rematch), look);
  }
  const token = session.anyToken;
  // Where no dice decide who starts, the honour goes round the table.
  const body = session.game.board.firstSeatQuestion ? { first: 1 } : {};
  const ask = () => session.ask("rematch", token, body, ({ id }) => followRematch(session, id));
  return token ? button(t("end.rematch"), ask, look) : nothing;
}

/** @param {Session} session @param {number} seat */
function scoreCard(session, seat) {
  const { winners, scores } = outcomeOf(session);
  const { seats, round } = session.latest.table;
  const lines = session.game.board.scoreLines(session.latest.view, seat);
  return html`
    <li class="panel score-card ${winners.includes(seat) ? "winner" : ""}">
      <div class="score-head">
        ${playerTag(session.table, seat)}
        ${round > 1 ? html`<span class="badge">${t("end.wins", { count: seats[seat].wins })}</span>` : nothing}
        <b class="score-total">${scores[seat]}</b>
      </div>
      <ul class="plain-list">
        ${lines.map(({ label, points }) => html`<li><span>${label}</span> <span>${points}</span></li>`)}
      </ul>
    </li>`;
}

/** @param {Session} session @param {() => void} showBoard */
export function ending(session, showBoard) {
  const { winners, scores } = outcomeOf(session);
  const { round, stopped } = session.latest.table;
  const rank = (/** @type {number} */ seat) => (winners.includes(seat) ? Infinity : scores[seat]);
  const seats = scores.map((_, seat) => seat).sort((one, other) => rank(other) - rank(one) || 0);
  const hasLost = stopped || (session.you !== null && !winners.includes(session.you));
  const mood = hasLost ? "end.consolation" : "end.cheer";
  return html`
    <section class="ending" aria-labelledby="verdict" tabindex="0">
      ${hasLost ? nothing : html`<div class="confetti" aria-hidden="true">${CONFETTI}</div>`}
      <div class="ending-card">
        ${mascot(hasLost ? "gentle" : "winner")}
        <h2 id="verdict">${verdict(session)}</h2>
        <p class="soft">
          ${round > 1 ? `${t("end.round", { round })} · ` : nothing}${t(stopped ? "end.stopped.why" : mood)}
        </p>
        <ol class="plain-list stack">${seats.map((seat) => scoreCard(session, seat))}</ol>
        <div class="ending-buttons">
          ${rematchButton(session)} ${ADDONS.map((addon) => addon.ending?.(session))}
          ${button(t("end.board"), showBoard, { icon: "eye" })}
          ${button(t("lobby.back"), () => go(""), { icon: "home" })}
        </div>
      </div>
    </section>`;
}
