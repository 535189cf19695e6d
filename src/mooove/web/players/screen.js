// This device's players, and the standings of the one who is chosen.

import { api, attempt } from "../api.js";
import { redraw } from "../app.js";
import { games, server } from "../catalogue.js";
import { t } from "../i18n.js";
import { allKeys } from "../keyring.js";
import { button } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { mascot } from "../ui/mascot.js";
import { page } from "../ui/page.js";
import { colourMark } from "../ui/seats.js";
import { html, nothing } from "../vendor/lit.js";
import { alertsSwitch } from "./alerts.js";
import { devicePlayers, fetchPlayer, myName, playerCalled, playerFor } from "./device.js";
import * as profile from "./profile.js";
import { standings } from "./standings.js";
import { adoptSeats, summariesOf } from "./tables.js";

/** @import { DevicePlayer } from "./device.js" */

class PlayersPage {
  #chosen = playerCalled(myName())?.id;
  /** By player and game. @type {Map<string, import("./standings.js").Row[]>} */
  #rows = new Map();

  get #player() {
    const players = devicePlayers();
    return players.find(({ id }) => id === this.#chosen) ?? players.at(0);
  }

  /** Does something, and then shows the standings as they are. @param {() => unknown} [first] */
  async refresh(first) {
    await attempt("players", async () => first?.());
    redraw();
    const player = this.#player;
    await attempt(`standings ${player?.id}`, async () => {
      if (!player || !(await fetchPlayer(player.token))) return;
      for (const game of games.keys()) {
        const { rows } = await api(`players/me/standings?game=${game}`, undefined, player.token);
        this.#rows.set(`${player.id} ${game}`, rows);
      }
    });
    redraw();
  }

  draw() {
    const player = this.#player;
    const lost = () => attempt("every-player", profile.openEveryPlayer);
    const body = html`
      ${player ? this.#about(player) : this.#newcomer()}
      ${server.owner && !server.public ? html`<div class="row centre">${button(t("players.lost"), lost, { icon: "phone" })}</div>` : nothing}`;
    return page(t("players.title"), body, "gathering");
  }

  #newcomer() {
    /** @param {SubmitEvent} event */
    const create = (event) => {
      event.preventDefault();
      const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
      this.refresh(async () => {
        await playerFor(name);
        const held = allKeys().map(({ id, tokens }) => ({ id, token: tokens[0] ?? null }));
        await adoptSeats(await summariesOf(held));
      });
    };
    return html`
      <form class="panel stack" @submit=${create}>
        <p>${t("players.welcome")}</p>
        ${profile.nameField("")}
        <button class="button go big">${t("players.create")}</button>
      </form>`;
  }

  /** @param {DevicePlayer} player */
  #about(player) {
    const offers = devicePlayers().map(({ id, name }) => ({
      value: id,
      label: html`<bdi>${name}</bdi>`,
    }));
    /** @param {string} id */
    const choose = (id) => {
      this.#chosen = id;
      this.refresh();
    };
    const change = () => profile.changePlayer(player).then(() => this.refresh());
    const move = button(t("players.move"), () => profile.movePlayer(player), { icon: "phone" });
    return html`
      <section class="panel stack">
        ${offers.length > 1 ? choices(t("players.here"), offers, player.id, choose) : nothing}
        <h2 class="player-card">${mascot(player.cow)}${colourMark(player.colour)}<bdi>${player.name}</bdi></h2>
        <div class="menu-buttons">
          ${button(t("players.change"), change, { icon: "sliders" })} ${server.pocket ? nothing : move}
        </div>
        ${alertsSwitch()}
      </section>
      ${[...games.keys()].map((game) => standings(game, this.#rows.get(`${player.id} ${game}`), player.name))}
      <p class="soft">${t("players.what-counts")}</p>
      <div class="row centre">
        ${button(t("players.export"), () => attempt("export", () => profile.exportPlayer(player)), { look: "quiet", icon: "download" })}
        ${button(t("players.delete"), () => this.refresh(() => profile.deletePlayer(player)), { look: "quiet", icon: "close" })}
      </div>`;
  }
}

/** @returns {import("../app.js").Screen} */
export function playersScreen() {
  const playersPage = new PlayersPage();
  playersPage.refresh();
  return { title: () => t("players.title"), draw: () => playersPage.draw() };
}
