// Where players join the client's screens.

import { api, explain } from "../api.js";
import { ApiError } from "../api-error.js";
import { go } from "../app.js";
import { t } from "../i18n.js";
import { remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { mishap, whenLoaded } from "../ui/page.js";
import { html } from "../vendor/lit.js";
import { alertsSwitch } from "./alerts.js";
import { devicePlayers, fetchPlayer, keepPlayer } from "./device.js";
import { nextGame } from "./next-game.js";

const COWS_IN_THE_LOBBY = 5;

/** A link from another device, or from the server's owner. @param {URLSearchParams} fragment */
async function welcome(fragment) {
  const [token, claim] = ["player", "player-claim"].map((name) => fragment.get(name));
  history.replaceState(null, "", "#players");
  try {
    const player = claim
      ? keepPlayer(await api("players/claim", { claim }))
      : await fetchPlayer(token?.match(/^[\w-]+$/)?.[0] ?? "-");
    if (!player) throw new ApiError({ code: "bad-player" });
    remember("name", player.name);
  } catch (error) {
    const problem = explain(error);
    return { title: () => "", draw: () => mishap(problem) };
  }
  return playersScreen();
}

const playersScreen = () => import("./screen.js").then((module) => module.playersScreen());

function lobby() {
  const cows = devicePlayers()
    .slice(0, COWS_IN_THE_LOBBY)
    .map(({ cow }) => mascot(cow));
  const label = html`<span class="herd">${cows}</span>${t("players.title")}`;
  const icon = cows.length ? undefined : "people";
  return html`<div class="row centre">${button(label, () => go("#players"), { icon })}</div>`;
}

/** @type {import("../addons.js").Addon} */
export const players = {
  folder: "players",
  screen(fragment) {
    if (fragment.has("player") || fragment.has("player-claim"))
      return whenLoaded(welcome(fragment));
    return fragment.has("players") ? whenLoaded(playersScreen()) : undefined;
  },
  lobby,
  panel: nextGame,
  switches: alertsSwitch,
};
