// The service worker that keeps the site on the device, and taking up a new build between games.

import { ROOT } from "../addresses.js";
import { redraw } from "../app.js";

const CHECK_MS = 2000;

export const isKept = () => Boolean(navigator.serviceWorker?.controller);

/** At the lobby, with no sheet open. */
const isBetweenGames = () => !location.hash && !document.querySelector("dialog[open]");

/** Call once Python is here, so that the worker finds its files in the browser's own cache. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  let wasKept = isKept();
  let isOutdated = false;
  const registration = await workers
    ?.register(new URL("service-worker.js", ROOT))
    .catch(() => null);
  if (!registration) return;
  workers.addEventListener("controllerchange", () => {
    isOutdated = wasKept;
    wasKept = true;
    if (isOutdated && isBetweenGames()) location.reload();
    else redraw();
  });
  const update = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", update);
  update();
  setInterval(() => {
    if (!isBetweenGames()) return;
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage("take over");
  }, CHECK_MS);
}
