// Buzzing, and keeping the screen awake, where the browser allows them.

import { recall, remember } from "../storage.js";

const BUZZ_MS = 70;

let isAwakeWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

export const canBuzz = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export const buzzes = () => recall("buzz", true);

/** @param {boolean} isOn */
export const setBuzzing = (isOn) => remember("buzz", isOn);

export function buzz() {
  const isAllowed = canBuzz() && navigator.userActivation?.hasBeenActive !== false;
  if (isAllowed && buzzes()) navigator.vibrate(BUZZ_MS);
}

function renewLock() {
  lock?.then((held) => held?.release());
  const isWanted = isAwakeWanted && !document.hidden;
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser takes the lock back from a hidden page.
document.addEventListener("visibilitychange", renewLock);

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted === isAwakeWanted) return;
  isAwakeWanted = isWanted;
  renewLock();
}
