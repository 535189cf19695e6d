import { html, svg } from "../../../vendor/lit.js";

/** Each face's pips, as places on a three by three grid read like a page. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face 1 to 6, or 0 for a die that has not been rolled
 * @param {number} seat the first seat's dice are white and the second's black
 */
export function diePicture(face, seat) {
  const pips = (PIPS[face] ?? []).map(
    (place) =>
      svg`<circle cx=${11 + (place % 3) * 9} cy=${10 + Math.floor(place / 3) * 9} r="3.5"/>`,
  );
  return html`
    <svg class="cc-die-art seat-${seat}" viewBox="0 0 40 40" aria-hidden="true">
      <rect class="cc-die-edge" x="1" y="1" width="38" height="38" rx="9" />
      <rect class="cc-die-face" x="2" y="2" width="36" height="34" rx="8" />
      <g class="cc-pips">${pips}</g>
    </svg>`;
}

export const padlock = html`
  <svg class="cc-padlock" viewBox="0 0 20 20" aria-hidden="true">
    <circle cx="10" cy="10" r="10" fill="#ffd23f" />
    <path d="M7.5 9V7a2.5 2.5 0 0 1 5 0v2" fill="none" stroke="#2a1f45" stroke-width="1.8" />
    <rect x="5.5" y="8.5" width="9" height="7" rx="1.5" fill="#2a1f45" />
  </svg>`;
