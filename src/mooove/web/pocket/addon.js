// The pocket edition's part of the lobby: installing it, moving its games, and the way to a shared table.

import { attempt } from "../api.js";
import { go, redraw } from "../app.js";
import { t } from "../i18n.js";
import { allKeys } from "../keyring.js";
import { button } from "../ui/button.js";
import { pickFile } from "../ui/files.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { loadGames, saveAllGames } from "./backup.js";
import { isKept } from "./offline.js";

const LICENCES = new URL("../licences/index.txt", import.meta.url).href;

/** The browser's own offer to install, where it makes one. @type {{ prompt(): unknown } | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {Event & { prompt(): unknown }} */ (event);
  redraw();
});

function installing() {
  if (!matchMedia("(display-mode: browser)").matches) return nothing;
  if (offer) return button(t("pocket.install"), () => offer?.prompt(), { icon: "phone" });
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return html`<p>${t(isApple ? "pocket.install.iphone" : "pocket.install.menu")}</p>`;
}

/** @param {File} file */
const load = (file) =>
  attempt("load-games", async () => {
    const count = await loadGames(file);
    if (!location.hash) go("", { replace: true });
    say(t("pocket.loaded", { count }));
  });

const save = () => attempt("save-games", saveAllGames);

const lobby = () => html`
  <section class="panel stack pocket" aria-labelledby="pocket-title">
    <h2 id="pocket-title">${t("pocket.title")}</h2>
    ${isKept() ? html`<p><b>${t("pocket.offline")}</b></p>` : nothing} ${installing()}
    <div class="menu-buttons">
      ${allKeys().length ? button(t("pocket.save"), save) : nothing}
      ${button(t("pocket.load"), () => pickFile(load))}
    </div>
    <p class="soft">${t("pocket.shared-table")}</p>
    <a class="button quiet" href=${LICENCES}>${t("pocket.licences")}</a>
  </section>`;

/** @type {import("../addons.js").Addon} */
export const pocketAddon = { folder: "pocket", lobby };
