// The lobby's picture: two saucers after the same cow.

import { html, svg } from "../../../vendor/lit.js";
import { cowShapes, INK } from "./cows.js";
import { cheeseMoon, pilotShapes, starShapes } from "./scenery.js";

/** @param {number} seat @param {string} hull @param {string} light */
const saucer = (seat, hull, light) => svg`
  <path d="M-13 8-34 128q34 22 68 0L13 8Z" fill=${light} opacity=".55"/>
  <g transform="translate(-24 -44)" class="cc-winning">${pilotShapes(seat)}</g>
  <g stroke=${INK} stroke-width="2">
    <ellipse cy="11" rx="20" ry="7" fill=${light}/>
    <ellipse cy="3" rx="47" ry="11" fill=${hull}/>
  </g>
  <path d="M-32 3h0m16 3h0M0 7h0m16-1h0m16-3h0" stroke="#ffc933" stroke-width="6" stroke-linecap="round"/>`;

export const cover = () => html`
  <svg class="cc-cover" viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="320" height="180" fill="#1b1747" />
    ${starShapes}
    <g transform="translate(142 6) scale(.9)">${cheeseMoon}</g>
    <path d="M0 150q70-22 160-2t160-8v40H0Z" fill="#2f9a55" />
    <path d="M0 166q110-16 190-4t130-2v20H0Z" fill="#57c964" />
    <g transform="translate(56 52) rotate(-52)">${saucer(0, "#dfe6fa", "#ff8a5c")}</g>
    <g transform="translate(264 52) rotate(52)">${saucer(1, "#6a61a6", "#5cc0f5")}</g>
    <g class="cc-lifted" transform="translate(160 108) rotate(-9) scale(1.5) translate(-32 -34)">
      ${cowShapes(0)}
    </g>
    <g transform="translate(20 130) scale(.68)">${cowShapes(3)}</g>
    <g transform="translate(256 130) scale(.68)">${cowShapes(8)}</g>
  </svg>`;
