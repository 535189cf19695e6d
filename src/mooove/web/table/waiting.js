// The waiting room: inviting, joining, and the host's controls.

import { tableAddress } from "../addresses.js";
import { attempt } from "../api.js";
import { go } from "../app.js";
import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { invitation, onlyThisMachine } from "../invite.js";
import { leaveTable, takeSeat } from "../lobby/open-table.js";
import { botOffers } from "../lobby/setup.js";
import { levelName, weakness } from "../names.js";
import { myName, playerIfPossible } from "../players/device.js";
import { differences, openRules } from "../rules.js";
import { remember } from "../storage.js";
import { button, iconButton } from "../ui/button.js";
import { dropdown } from "../ui/choices.js";
import { mascot } from "../ui/mascot.js";
import { page } from "../ui/page.js";
import { playerTag, seatMark } from "../ui/seats.js";
import { closeSheets, confirmed, openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit.js";
import { timeInWords } from "./clock.js";
import { hintsSwitch, moveSeatButton, reissueButton, screenButton } from "./menu.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function waitingRoom(session) {
  const { game, latest, tokens, isScreen, keys, rules } = session;
  const free = latest.table.seats.filter(({ kind }) => kind === "free").length;
  const isNewcomer = !tokens.size && !isScreen;
  const isGuest = tokens.size > 0 && !keys.host;
  const weaker = weakness(rules, latest.table.seats);
  const seconds = latest.table.turn_seconds;
  const addPlayer = () => openSheet(t("waiting.add"), () => joinForm(session, ""));
  const body = html`
    ${free && isNewcomer ? welcome(session) : nothing}
    ${free && !isNewcomer && !isGuest ? invite(session) : nothing}
    ${free ? nothing : firstPlayer(session)}
    <section class="panel stack">
      <h2 aria-live="polite">${t("waiting.seats", { count: free })}</h2>
      <ol class="plain-list seats">${latest.table.seats.map((_, seat) => seatRow(session, seat))}</ol>
      ${differences(game, rules, latest.table.seats)} ${hintsSwitch(session)}
      ${weaker ? html`<p class="soft">${weaker}</p>` : nothing}
      ${seconds ? html`<p class="soft">${t("clock.each-turn", { time: timeInWords(seconds) })}</p>` : nothing}
      ${latest.table.set_up ? html`<p class="soft">${t("table.set-up")}</p>` : nothing}
      ${latest.table.continued ? html`<p class="soft">${t("table.continued")}</p>` : nothing}
      ${latest.table.scripted ? html`<p class="soft">${t("table.scripted")}</p>` : nothing}
      <div class="menu-buttons">
        ${button(t("rules.title"), () => openRules(game, rules, latest.table.seats), { icon: "book" })}
        ${free && tokens.size ? button(t("waiting.add"), addPlayer, { icon: "plus" }) : nothing}
        ${!tokens.size || keys.host ? screenButton(session) : nothing}
        ${keys.tokens.length || keys.host ? button(t("waiting.leave"), () => leave(session), { icon: "close" }) : nothing}
      </div>
    </section>
    ${free && isGuest ? invite(session) : nothing}`;
  return page(t(`${game.name}.title`), body, isScreen ? "gathering on-screen" : "gathering");
}

/** @param {Session} session */
async function leave(session) {
  const text = t(session.keys.host ? "waiting.leave.host" : "games.forget.waiting");
  if (!(await confirmed(t("leave.title"), text, t("leave.yes")))) return;
  session.link.hangUp();
  if (await attempt("leave", () => leaveTable(session.id))) go("", { replace: true });
  else session.sitDown();
}

/** @param {Session} session */
const invite = ({ id, latest }) =>
  server.pocket
    ? nothing
    : html`
  <section class="panel stack">
    <h2>${t(onlyThisMachine() ? "lobby.phones" : "waiting.invite")}</h2>
    ${invitation(tableAddress(id), latest.table.code)}
  </section>`;

/** @param {Session} session */
const welcome = (session) => html`
  <section class="game-card">
    <div class="game-picture" aria-hidden="true">${session.game.board.picture()}</div>
    <div class="stack">
      <h2>${t("waiting.welcome")}</h2>
      ${joinForm(session, myName())}
    </div>
  </section>`;

/** @param {Session} session @param {string} suggestion */
function joinForm(session, suggestion) {
  /** @param {SubmitEvent} event */
  const join = (event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    attempt("sit", async () => {
      const free = session.latest.table.seats.find(({ kind }) => kind === "free");
      await takeSeat(session.id, name, await playerIfPossible(name, free?.colour));
      if (!session.latest.table.set_up) session.expectOpening(session.id);
      if (session.keys.tokens.length === 1) remember("name", name.trim());
      closeSheets();
      session.sitDown();
    });
  };
  return html`
    <form class="stack" @submit=${join}>
      <label class="field">
        <span>${t("waiting.name")}</span>
        <input type="text" name="name" maxlength=${server.max_name} autocomplete="off" value=${suggestion} />
      </label>
      <button class="button go big">${t("waiting.sit")}</button>
    </form>`;
}

/** @param {Session} session */
function firstPlayer(session) {
  const { game, keys, players, presence } = session;
  const token = keys.host ?? (presence.isHostLate ? session.anyToken : undefined);
  /** @param {number} first */
  const answer = (first) =>
    button(
      html`${seatMark(first)}<bdi>${players[first].name}</bdi>`,
      () => session.ask("start", token, { first }),
      {
        look: "big",
        focus: first === 0,
      },
    );
  return html`
    <section class="panel stack question">
      <h2>${t(game.board.firstSeatQuestion ?? "waiting.full")}</h2>
      <p class="soft">${t(token ? "waiting.first" : "waiting.first.guest")}</p>
      ${token ? html`<div class="answers">${players.map((_, seat) => answer(seat))}</div>` : mascot()}
    </section>`;
}

/** @param {Session} session @param {number} seat */
function seatRow(session, seat) {
  const { kind, bot, cow } = session.latest.table.seats[seat];
  const { host } = session.keys;
  const level = bot ? html`<span class="badge">${levelName(bot)}</span>` : nothing;
  return html`
    <li class=${kind}>
      ${cow === null ? nothing : html`<span class="herd">${mascot(cow)}</span>`}
      ${
        kind === "free"
          ? html`<span class="player-tag">${seatMark(seat)}<i class="soft">${t("waiting.free")}</i></span>`
          : playerTag(session.table, seat)
      }
      ${host ? hostControls(session, seat, host) : level}
      ${host || session.isShared ? nothing : moveSeatButton(session, seat)}
    </li>`;
}

/** @param {Session} session @param {number} seat @param {string} host */
function hostControls(session, seat, host) {
  const { kind, bot } = session.latest.table.seats[seat];
  const { name } = session.players[seat];
  const offers = [
    ...(bot ? [] : [{ value: "", label: t("waiting.add-bot") }]),
    ...botOffers(session.game, session.rules, bot),
  ];
  const seatBot = (/** @type {string} */ level) =>
    session.ask(`seats/${seat}/bot`, host, { bot: level });
  const title = t("seat.free", { name });
  const free = async () => {
    if (bot || (await confirmed(title, t("seat.free.text", { name }), t("seat.free.yes")))) {
      await session.ask(`seats/${seat}/free`, host);
    }
  };
  return html`
    <span class="seat-controls">
      ${kind === "human" ? [reissueButton(session, seat), moveSeatButton(session, seat)] : dropdown(t("waiting.bot", { number: seat + 1 }), offers, bot ?? "", seatBot)}
      ${kind === "free" ? nothing : iconButton("close", title, free)}
    </span>`;
}
