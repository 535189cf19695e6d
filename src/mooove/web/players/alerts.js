// Asking for a Web Push alert when it is the turn of one of this device's players.

import { api, attempt } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { games, server } from "../catalogue.js";
import { t } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { toggle } from "../ui/choices.js";
import { nothing } from "../vendor/lit.js";
import { devicePlayers } from "./device.js";

/** The tokens for which this browser is subscribed. @returns {string[]} */
const alerted = () => recall("alerts", []);

export const hasAlerts = () => devicePlayers().some(({ token }) => alerted().includes(token));

/** The worker has no page to translate for it, so its address holds its words. */
async function startWorker() {
  const titles = [...games.keys()].map((name) => [name, t(`${name}.title`)]);
  const words = new URLSearchParams([["text", t("players.alert", { name: "{name}" })], ...titles]);
  const address = new URL(`alerts-worker.js?${words}`, import.meta.url);
  const registration = await navigator.serviceWorker.register(address);
  while (!registration.active) await new Promise((resolve) => setTimeout(resolve, 50));
  return registration;
}

async function subscription() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new ApiError({ code: "alerts-blocked" });
  const { key } = await api("push-key");
  try {
    const { pushManager } = await startWorker();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new ApiError({ code: "alerts-failed" });
  }
}

/** @param {boolean} isWanted */
async function setAlerts(isWanted) {
  const tokens = devicePlayers().map(({ token }) => token);
  if (isWanted) {
    const target = (await subscription()).toJSON();
    for (const token of tokens) await api("players/me/push", target, token);
  } else {
    const registration = await navigator.serviceWorker.getRegistration(import.meta.url);
    const { endpoint } = (await registration?.pushManager.getSubscription()) ?? {};
    if (endpoint)
      for (const token of tokens) await api("players/me/push/stop", { endpoint }, token);
    await registration?.unregister();
  }
  remember("alerts", isWanted ? tokens : []);
  redraw();
}

export function alertsSwitch() {
  const players = devicePlayers();
  if (!server.push || !isSecureContext || !("PushManager" in window) || !players.length)
    return nothing;
  const isOn = players.every(({ token }) => alerted().includes(token));
  return toggle(t("players.alerts"), isOn, (wanted) => attempt("alerts", () => setAlerts(wanted)));
}
