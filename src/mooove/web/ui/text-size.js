// Large text, from the device or from the menu. The page then has the class `large-text`, under which
// boards draw their pieces larger, and messages take their brief forms.

import { preferBrief } from "../i18n.js";
import { recall, remember } from "../storage.js";

const LARGE_PX = 20;
/** Android enlarges text by zooming the page, which leaves it narrower than any phone. */
const ZOOMED_BELOW_PX = 300;
const PHONE_PX = 390;

const root = document.documentElement;

export const isTextLarge = () => root.classList.contains("large-text");

export const wantsBigText = () => recall("big-text", false);

function applyTextSize() {
  root.classList.toggle("big-text-chosen", wantsBigText());
  const size = Number.parseFloat(getComputedStyle(root).fontSize);
  const isZoomed = root.clientWidth < ZOOMED_BELOW_PX;
  root.style.setProperty("--table-zoom", String(isZoomed ? root.clientWidth / PHONE_PX : 1));
  preferBrief(root.classList.toggle("large-text", size >= LARGE_PX || isZoomed));
}

/** @param {boolean} isWanted */
export function setBigText(isWanted) {
  remember("big-text", isWanted);
  applyTextSize();
}

/** @param {() => void} changed called whenever the device's text size changes */
export function followTextSize(changed) {
  applyTextSize();
  const ruler = Object.assign(document.createElement("div"), { className: "text-ruler" });
  document.body.append(ruler);
  new ResizeObserver(() => {
    applyTextSize();
    changed();
  }).observe(ruler);
}
