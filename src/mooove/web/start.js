// Loads the client, and turns addresses into screens.

import { ADDONS } from "./addons.js";
import { currentTableId, dropFragment } from "./addresses.js";
import { useTransport } from "./api.js";
import { followAddress, redraw, show } from "./app.js";
import { games, loadCatalogue, loadStyles, refreshServer, server } from "./catalogue.js";
import { loadMessages, t } from "./i18n.js";
import { addToken, keepOwnerKey, keysOf, updateKeys } from "./keyring.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { setupScreen } from "./lobby/setup.js";
import { restorePlayers } from "./players/device.js";
import { applySpeed } from "./settings.js";
import { claimScreen } from "./table/claim.js";
import { tableScreen } from "./table/page.js";
import { listenForKeys } from "./ui/keys.js";
import { mishap } from "./ui/page.js";
import { ignoreSecondTaps } from "./ui/second-tap.js";
import { prepareVoices } from "./ui/speech.js";
import { followTextSize } from "./ui/text-size.js";

/**
 * Stores the tokens and the key that an address brings, and takes them out of it.
 * @param {URLSearchParams} fragment @param {string} [tableId]
 * @returns {boolean} whether it brought the owner's key
 */
function takeSecrets(fragment, tableId) {
  const [key, token, host] = ["key", "token", "host"].map(
    (name) => fragment.get(name)?.match(/^[\w-]+$/)?.[0],
  );
  if (key) keepOwnerKey(key);
  if (tableId && token) addToken(tableId, token);
  if (tableId && token) updateKeys(tableId, { screen: false, host: host ?? keysOf(tableId).host });
  if (fragment.has("key") || fragment.has("token")) dropFragment();
  return Boolean(key);
}

/** @returns {import("./app.js").Screen} */
function screenForAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const tableId = currentTableId();
  if (takeSecrets(fragment, tableId)) refreshServer().then(redraw, () => {});
  for (const addon of ADDONS) {
    const screen = addon.screen?.(fragment);
    if (screen) return screen;
  }
  const claim = fragment.get("claim");
  if (tableId && claim) return claimScreen(tableId, claim);
  if (tableId) {
    if (fragment.has("screen")) updateKeys(tableId, { screen: true });
    return tableScreen(tableId, Boolean(keysOf(tableId).screen));
  }
  const game = games.get(fragment.get("new") ?? "");
  if (!game) return lobbyScreen();
  const company = fragment.get("with");
  if (company === "here" || company === "bots") return setupScreen(game, company);
  return setupScreen(game, server.pocket ? "here" : "guests");
}

/** @param {import("./addons.js").Addon} addon */
const loadAddon = ({ folder }) =>
  Promise.all([loadMessages(`${folder}/messages`), loadStyles(`${folder}/style.css`)]);

/** @param {import("./transport/transport.js").Transport} transport @param {import("./addons.js").Addon[]} addons the edition's own */
export async function start(transport, ...addons) {
  ADDONS.push(...addons);
  useTransport(transport);
  // The page's address changes without a reload, so its own links must not follow it.
  for (const link of document.querySelectorAll("link:not([rel=stylesheet])")) {
    link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
  }
  applySpeed();
  ignoreSecondTaps();
  followTextSize(redraw);
  prepareVoices(redraw);
  listenForKeys();

  const catalogue = loadCatalogue().then(() => restorePlayers().catch(() => {}));
  const loading = [loadMessages("messages"), catalogue, ...ADDONS.map(loadAddon)];
  const failure = (await Promise.allSettled(loading)).find((one) => one.status === "rejected");
  if (failure) {
    console.error(failure.reason);
    show({ title: () => "", draw: () => mishap(t("error.offline")) });
  } else {
    followAddress(screenForAddress);
  }
}
