// Short notes for the eye, and announcements for screen readers.

import { topLayer } from "./sheet.js";
import { hush, speakSecret } from "./speech.js";

const SHORTEST_MS = 3000;
const MS_A_LETTER = 55;
const ANNOUNCEMENTS_KEPT = 20;

/**
 * Shows a note for a moment, such as why a tap did nothing. That may give a card away, so rivals
 * hear it only if it `isPublic`.
 * @param {string} text
 */
export function say(text, { isPublic = false } = {}) {
  speakSecret(text, isPublic ? text : null);
  document.querySelector(".toast")?.remove();
  const toast = Object.assign(document.createElement("p"), { className: "toast", role: "alert" });
  const uncovered = document.querySelector("[data-above-toasts]")?.getBoundingClientRect();
  if (uncovered) toast.style.top = `${Math.max(0, uncovered.bottom)}px`;
  topLayer().append(toast);
  toast.textContent = text;
  setTimeout(() => toast.remove(), Math.max(SHORTEST_MS, text.length * MS_A_LETTER));
}

/** Tells screen readers alone. The client itself announces every event. @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcer");
  if (!region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/** For when a shared device changes hands. */
export function forgetAnnouncements() {
  hush();
  document.getElementById("announcer")?.replaceChildren();
  document.querySelector(".toast")?.remove();
}
