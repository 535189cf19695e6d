// The first screen: choose a game, join one, or go back to one.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { api, attempt } from "../api.js";
import { go } from "../app.js";
import { games, refreshServer, server } from "../catalogue.js";
import { t } from "../i18n.js";
import { invitation, onlyThisMachine, openToPhones } from "../invite.js";
import { hasPlayed } from "../keyring.js";
import { aboutMinutes, minutesOf } from "../minutes.js";
import { botName, isBuiltIn, levelName } from "../names.js";
import { openRules } from "../rules.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit.js";
import { hero } from "./hero.js";
import { playBot, startTutorial } from "./open-table.js";
import { YourGames } from "./your-games.js";

/** @import { Game } from "../protocol.js" */

/** @returns {import("../app.js").Screen} */
export function lobbyScreen() {
  const yourGames = new YourGames();
  return {
    title: () => "",
    leave: () => yourGames.close(),
    draw: () => html`
      ${hero()}
      <main class="page stack lobby">
        ${yourGames.unfinished()}
        <div class="game-cards">${[...games.values()].map(gameCard)}</div>
        ${server.pocket ? nothing : doors()}
        ${yourGames.finished()} ${ADDONS.map((addon) => addon.lobby?.(yourGames.summaries))}
      </main>
      <footer class="credits soft">
        ${[...games.keys()].map((name) => html`<p>${t(`${name}.credit`)}</p>`)}
        <p>${t("lobby.unofficial")}</p>
      </footer>`,
  };
}

/** @param {Game} game */
function gameCard(game) {
  const { name, board, players } = game;
  const [fewest, most] = [Math.min(...players), Math.max(...players)];
  const count = minutesOf(game, "standard");
  const isNewcomer = !hasPlayed();
  /** @param {string} look */
  const learn = (look) =>
    button(t("lobby.learn"), () => startTutorial(game), { look, icon: "bulb" });
  return html`
    <section class="game-card" aria-labelledby="title-${name}">
      <div class="game-picture" aria-hidden="true">${board.picture()}</div>
      <div class="stack">
        <div class="game-name">
          <h2 id="title-${name}">${t(`${name}.title`)}</h2>
          <span class="game-facts">
            <span class="badge">
              ${t(fewest === most ? "lobby.players" : "lobby.players.range", { fewest, most })}
            </span>
            ${count ? html`<span class="badge">${t("minutes.short", { count })}</span>` : nothing}
          </span>
        </div>
        <p class="soft">${t(`${name}.tagline`)}</p>
        <div class="game-ways">
          ${isNewcomer ? learn("primary big") : nothing}
          ${button(t("lobby.bot"), () => chooseBot(game), { look: isNewcomer ? "wide" : "primary big", icon: "play" })}
          ${server.pocket ? nothing : button(t("lobby.friends"), () => go(`#new=${name}`), { icon: "people" })}
          ${button(t("lobby.one-device"), () => go(`#new=${name}&with=here`), { icon: "phone" })}
        </div>
        <div class="game-links">
          ${isNewcomer ? nothing : learn("quiet")}
          ${button(t("rules.title"), () => openRules(game), { look: "quiet", icon: "book" })}
          ${ADDONS.map((addon) => addon.gameLinks?.(game))}
        </div>
      </div>
    </section>`;
}

/** @param {string} bot */
const aboutBot = (bot) => (isBuiltIn(bot) ? `bot.${bot}.about` : "bot.guest.about");

/** Against the bot that was last chosen here. @param {Game} game */
function quickGame(game) {
  const { quick } = game.presets;
  if (!quick) return nothing;
  const last = recall("rival", "");
  const bot = game.bots.includes(last) ? last : "gentle";
  const label = html`
    <span>
      ${t(`${game.name}.preset.quick.game`)} <span class="badge">${levelName(bot)}</span>
      <small>${aboutMinutes(game, "quick")}</small>
    </span>`;
  return button(label, () => playBot(game, bot, quick), { look: "go quick-game", icon: "hurry" });
}

/** @param {Game} game */
function chooseBot(game) {
  const offered = game.bots.filter((bot) => bot !== "random");
  /** @param {string} bot */
  const choose = (bot) => {
    remember("rival", bot);
    playBot(game, bot);
  };
  /** @param {string} bot */
  const offer = (bot) => html`
    <button class="button bot-offer" @click=${() => choose(bot)}>
      ${mascot(bot)}
      <span>
        <b>${botName(bot, 0)}</b>
        ${isBuiltIn(bot) ? html`<span class="badge">${levelName(bot)}</span>` : nothing}
        <small>${t(aboutBot(bot))}</small>
      </span>
    </button>`;
  const more = () => go(`#new=${game.name}&with=bots`);
  openSheet(
    t("lobby.choose-bot"),
    () => html`
      ${offered.map(offer)} ${quickGame(game)} ${button(t("lobby.more"), more, { look: "quiet", icon: "sliders" })}`,
  );
}

const doors = () =>
  html`<div class="lobby-doors">${joinByCode()} ${server.owner || server.local ? invitePhones() : nothing}</div>`;

function joinByCode() {
  /** @param {SubmitEvent} event */
  const join = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code");
    const code = String(typed).replace(/[^a-z0-9]/gi, "") || "-";
    attempt("join", async () => go(tableAddress((await api(`codes/${code}`)).id)));
  };
  return html`
    <form class="panel stack" @submit=${join}>
      <h2><label for="code">${t("lobby.code")}</label></h2>
      <div class="link-row">
        <input id="code" name="code" class="code" type="text" required maxlength="12"
          autocomplete="off" autocapitalize="characters" spellcheck="false" placeholder="·····" />
        <button class="button go">${t("lobby.join")}</button>
      </div>
    </form>`;
}

function invitePhones() {
  const invite = async () => {
    if (!(await attempt("server", refreshServer))) return;
    if (onlyThisMachine() && server.owner && !(await openToPhones())) return;
    const scan = () => (onlyThisMachine() ? nothing : html`<p>${t("invite.scan")}</p>`);
    openSheet(t("invite.phones"), () => html`${scan()}${invitation("")}`);
  };
  return html`
    <div class="panel stack">
      <h2>${t("lobby.phones")}</h2>
      ${button(t("invite.phones"), invite, { icon: "phone" })}
    </div>`;
}
