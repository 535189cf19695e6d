// The end of a game: who won, how the scores add up, and the rematch.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { go } from "../app.js";
import { listOf, t } from "../i18n.js";
import { passKeysOn } from "../keyring.js";
import { sum } from "../numbers.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";
import { scoreCards } from "./score-cards.js";

/** @import { Session } from "./session.js" */

const SMALLEST_ROUT = 3;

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

/** @param {number} ahead @param {number} behind */
function marginOf(ahead, behind) {
  const gap = ahead - behind;
  if (gap <= Math.max(1, ahead / 8)) return "close";
  return gap >= SMALLEST_ROUT && behind <= ahead / 2 ? "rout" : "clear";
}

/** The viewer's score beside the winner's; for a winner or an onlooker, the runner-up's. @param {Session} session @param {boolean} hasLost */
function remark(session, hasLost) {
  const { winners, scores } = outcomeOf(session);
  const { stopped, seats } = session.latest.table;
  if (stopped) return t("end.stopped.why");
  if (winners.length > 1 && !hasLost) return t("end.tie");
  const rivals = [...scores.keys()].filter(
    (seat) => !winners.includes(seat) && !seats[seat].resigned,
  );
  const compared = rivals.filter((seat) => !hasLost || seat === session.you);
  const [ahead, behind] = [scores[winners[0]], Math.max(...compared.map((seat) => scores[seat]))];
  const margin = compared.length ? marginOf(ahead, behind) : "clear";
  return t(`end.${hasLost ? "lost" : "won"}.${margin}`, { ahead, behind });
}

/** @param {Session} session @param {() => void} showBoard */
export function ending(session, showBoard) {
  const outcome = outcomeOf(session);
  const { round, stopped, seats } = session.latest.table;
  const table = { board: session.game.board, view: session.latest.view, players: session.players };
  const tallies = seats.map(({ cow, wins }) => ({ cow, wins: round > 1 ? wins : undefined }));
  const hasLost = stopped || (session.you !== null && !outcome.winners.includes(session.you));
  return html`
    <section class="ending" aria-labelledby="verdict" tabindex="0">
      ${hasLost ? nothing : html`<div class="confetti" aria-hidden="true">${CONFETTI}</div>`}
      <div class="ending-card" ${vars({
        points: Math.max(1, sum(outcome.scores)),
      })}>
        <h2 id="verdict">${mascot(hasLost ? "gentle" : "winner")}<span>${verdict(session)}</span></h2>
        <p class="remark">
          ${round > 1 ? `${t("end.round", { round })} · ` : nothing}${remark(session, hasLost)}
        </p>
        ${scoreCards(table, outcome, tallies)}
        ${rematchButton(session)}
        <div class="ending-buttons">
          ${ADDONS.map((addon) => addon.ending?.(session))}
          ${button(t("end.board"), showBoard, { icon: "eye" })}
          ${button(t("lobby.back"), () => go(""), { icon: "home" })}
        </div>
      </div>
    </section>`;
}
