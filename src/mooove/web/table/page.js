// The screen of one table, from the waiting room to the end.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { go, redraw } from "../app.js";
import { t } from "../i18n.js";
import { onlyThisMachine, publicAddress, qrCode } from "../invite.js";
import { openRules } from "../rules.js";
import { button, iconButton } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { followMainButton } from "../ui/keys.js";
import { mascot } from "../ui/mascot.js";
import { loading, mishap } from "../ui/page.js";
import { keepAwake } from "../ui/phone.js";
import { seatClass, seatMark, useColoursOf } from "../ui/seats.js";
import { playSound } from "../ui/sound.js";
import { guardSecrets, hush, speak } from "../ui/speech.js";
import { announce } from "../ui/toast.js";
import { vars } from "../ui/vars.js";
import { html, keyed, nothing } from "../vendor/lit.js";
import { pausedNotice } from "./clock.js";
import { ending, followRematch, verdict } from "./ending.js";
import { lastSentence, openLog, recentTurns } from "./log.js";
import { needsStandIn, openMenu, standInButton } from "./menu.js";
import { reactionButtons } from "./reactions.js";
import { Session } from "./session.js";
import { oopsButton, takebackNotice } from "./takeback.js";
import { waitingRoom } from "./waiting.js";

const TURNS_BESIDE_THE_BOARD = 24;

/** @param {string} id @param {boolean} isScreen @returns {import("../app.js").Screen} */
export function tableScreen(id, isScreen) {
  const session = new Session(id, isScreen);
  const look = { atBoard: false };
  let wasPlaying = false;
  let wasFull = false;
  return {
    draw() {
      guardSecrets(() => session.narrator.isOverheard);
      useColoursOf(session.latest.table?.seats ?? []);
      return html`${linkWarning(session)}${scene(session, look)}`;
    },
    title: () => title(session),
    leave() {
      session.close();
      hush();
      guardSecrets(() => false);
      keepAwake(false);
      useColoursOf([]);
    },
    drawn() {
      if (!session.isReady) return;
      session.tutorial?.drawn();
      followMainButton();
      if (wasPlaying && isOver(session)) {
        playSound("win");
        announce(verdict(session));
        speak(verdict(session));
      }
      wasPlaying = session.stage.shown.status === "playing";
      keepAwake(wasPlaying);
      const { rematch, seats } = session.latest.table;
      // A full waiting room has its question at the top.
      const isFull = seats.every(({ kind }) => kind !== "free");
      if (isFull && !wasFull) scrollTo(0, 0);
      wasFull = isFull;
      if (isScreen && rematch) followRematch(session, rematch);
    },
  };
}

/** @param {Session} session */
const isOver = ({ stage }) => stage.shown.status === "over";

/** @param {Session} session */
function title(session) {
  if (!session.isReady) return "";
  const game = t(`${session.game.name}.title`);
  const { to_act } = session.latest;
  if (to_act === null || !session.plays(to_act)) return game;
  const isAnswering = session.stage.isSettled && session.stage.isOutOfTurn(to_act);
  return `🔔 ${t(isAnswering ? "status.answer.you" : "status.turn.you")} · ${game}`;
}

/** @param {Session} session */
const linkWarning = ({ link }) =>
  link.isDown ? html`<p class="link-down" role="alert">${t("link.down")}</p>` : nothing;

/** @param {Session} session @param {{ atBoard: boolean }} look */
function scene(session, look) {
  if (session.failure) return mishap(t(`error.${session.failure}`));
  if (!session.isReady) return loading();
  if (session.latest.status === "waiting") {
    return session.startsByItself ? loading() : waitingRoom(session);
  }
  const holder = session.nextHolder;
  if (holder !== null && session.game.board.secretHands) return handOver(session, holder);
  return playing(session, look);
}

/** Nothing of the last player's hand or log is in the page meanwhile. @param {Session} session @param {number} seat */
function handOver(session, seat) {
  const { name } = session.players[seat];
  const take = () => session.handTo(seat);
  const isOutOfTurn = session.stage.isOutOfTurn(seat);
  return html`
    <main class="moment hand-over ${seatClass(seat)}">
      ${iconButton("home", t("lobby.back"), () => go(""))}
      ${mascot(session.latest.table.seats[seat].cow ?? (isOutOfTurn ? "random" : "gentle"))}
      <h1 tabindex="-1">${t("hand-over.title", { name })}</h1>
      ${isOutOfTurn ? html`<p><b>${t("hand-over.out-of-turn", { name })}</b></p>` : nothing}
      <p>${t("hand-over.text")}</p>
      ${session.clock.draw()}
      ${button(html`${seatMark(seat)}${t("hand-over.take", { name })}`, take, { look: "primary big", focus: true })}
    </main>`;
}

/** @param {Session} session */
function status(session) {
  const { turn } = session.stage;
  if (isOver(session)) return verdict(session);
  if (turn === null) return t("status.starting");
  const fields = { name: session.players[turn].name, you: turn === session.you };
  const doing = session.stage.isOutOfTurn(turn) ? "status.answer" : "status.turn";
  const key = session.players[turn].resigned ? "status.resigned" : doing;
  return html`${seatMark(turn)}<span>${t(key, fields)}</span>`;
}

/** @param {Session} session @param {{ atBoard: boolean }} look */
function playing(session, look) {
  const { game, table, stage, tutorial, isScreen } = session;
  const isOurs = session.plays(stage.turn);
  const flip = () => {
    look.atBoard = !look.atBoard;
    redraw();
  };
  const showsEnding = isOver(session) && !look.atBoard && !tutorial;
  return html`
    <div class="table-page ${isScreen ? "on-screen" : ""} ${tutorial ? "guided" : ""}">
      <header class="table-bar ${isOurs ? "our-turn" : ""}">
        ${iconButton("menu", t("menu.title"), () => openMenu(session))}
        <h1 tabindex="-1">${status(session)}</h1>
        ${session.clock.draw()}
        ${iconButton("book", t("rules.title"), () => openRules(game, tutorial ? undefined : session.rules, table.players))}
      </header>
      ${tutorial ? tutorial.draw() : strip(session)}
      <main>
        ${takebackNotice(session)} ${pausedNotice(session)} ${awayNotice(session)}
        ${ADDONS.map((addon) => addon.panel?.(session))}
        ${
          isOver(session) && look.atBoard
            ? html`<div class="table-notice row">${button(t("end.results"), flip, { look: "primary", focus: true })}</div>`
            : nothing
        }
        <div class="table-stage">
          <div class="board-area" ?inert=${showsEnding} data-situation=${stage.shown.step}
            ${vars({ share: stage.pacing.share })} @click=${hurryOnTap(session)}>${game.board.draw(table)}</div>
          ${showsEnding ? ending(session, flip) : nothing}
          <div class="reactions" aria-hidden="true"></div>
        </div>
      </main>
      ${sidebar(session)}
    </div>`;
}

/** A listener that comes before the board's own. @param {Session} session */
const hurryOnTap = ({ table }) => ({
  capture: true,
  /** @param {Event} tap */
  handleEvent(tap) {
    if (!table.hurry || !(tap.target instanceof Element && tap.target.closest("[data-hurries]")))
      return;
    tap.stopPropagation();
    table.hurry();
  },
});

/** @param {Session} session */
function strip(session) {
  const sentence = lastSentence(session);
  const isWatching = !session.tokens.size && !session.isScreen;
  return html`
    <nav class="table-strip" aria-label=${t("table.tools")}>
      <button class="ticker" @click=${() => openLog(session)}>
        ${icon("list")}<span class="sr-only">${t("log.title")}.</span>
        ${keyed(sentence, html`<span class="ticker-text">${sentence}</span>`)}
      </button>
      ${isWatching ? html`<span class="badge">${icon("eye")}${t("status.watching")}</span>` : nothing}
      ${oopsButton(session)} ${ADDONS.map((addon) => addon.tools?.(session))} ${reactionButtons(session)}
    </nav>`;
}

/** Offers a stand-in when the game waits for someone who has gone. @param {Session} session */
function awayNotice(session) {
  const { turn, isSettled } = session.stage;
  if (turn === null || !isSettled || !needsStandIn(session, turn)) return nothing;
  const offer = standInButton(session, turn);
  const text = t(offer === nothing ? "seat.gone.wait" : "seat.gone", {
    name: session.players[turn].name,
  });
  return html`<div class="table-notice row"><p role="status">${text}</p>${offer}</div>`;
}

/** @param {Session} session */
function sidebar(session) {
  const invite = html`${qrCode(publicAddress(tableAddress(session.id)))}<p>${t("screen.scan")}</p>`;
  return html`
    <aside class="table-side" aria-label=${t("log.title")}>
      ${session.isScreen && !onlyThisMachine() ? html`<div class="screen-invite">${invite}</div>` : nothing}
      <h2>${t("log.title")}</h2>
      <div class="side-log" tabindex="0">${recentTurns(session, TURNS_BESIDE_THE_BOARD)}</div>
    </aside>`;
}
