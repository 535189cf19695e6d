// Loads the client, and turns addresses into screens.

import { ADDONS } from "./addons.js";
import { ROOT } from "./api.js";
import { followAddress, show } from "./app.js";
import { games, loadCatalogue } from "./catalogue.js";
import { loadMessages, t } from "./i18n.js";
import { addToken } from "./keyring.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { setupScreen } from "./lobby/setup.js";
import { applySpeed } from "./settings.js";
import { tableScreen } from "./table/page.js";
import { mishap } from "./ui/page.js";
import { ignoreSecondTaps } from "./ui/second-tap.js";

/** @returns {import("./app.js").Screen} */
function screenForAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const tableId = location.pathname.slice(ROOT.pathname.length).match(/^t\/([^/]+)/)?.[1];
  const token = fragment.get("token");
  if (tableId && token) {
    if (/^[\w-]+$/.test(token)) addToken(tableId, token);
    history.replaceState(null, "", location.pathname);
  }
  for (const addon of ADDONS) {
    const screen = addon.screen?.(fragment);
    if (screen) return screen;
  }
  if (tableId) return tableScreen(tableId, fragment.has("screen"));
  const game = games.get(fragment.get("new") ?? "");
  if (!game) return lobbyScreen();
  const company = fragment.get("with");
  return setupScreen(game, company === "here" || company === "bots" ? company : "guests");
}

// The page's address changes without a reload, so its own links must not follow it.
for (const link of document.querySelectorAll("link:not([rel=stylesheet])")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}
applySpeed();
ignoreSecondTaps();

const loading = Promise.allSettled([loadMessages("messages"), loadCatalogue()]);
const failure = (await loading).find((result) => result.status === "rejected");
if (failure) {
  console.error(failure.reason);
  show({ title: () => "", draw: () => mishap(t("error.offline")) });
} else {
  followAddress(screenForAddress);
}
