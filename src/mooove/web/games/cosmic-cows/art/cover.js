// The lobby's picture: two saucers after the same cow. A phone crops its top and bottom.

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
  <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="320" height="180" fill="#1b1747" />
    ${starShapes}
    <g transform="translate(192 14) scale(.62)">${cheeseMoon}</g>
    <path d="M0 128q70-16 160 6t160-14v60H0Z" fill="#2f9a55" />
    <path d="M0 143q110-8 190 1t130-4v40H0Z" fill="#57c964" />
    <g transform="translate(56 54) rotate(-62)">${saucer(0, "#dfe6fa", "#ff8a5c")}</g>
    <g transform="translate(264 54) rotate(62)">${saucer(1, "#6a61a6", "#5cc0f5")}</g>
    <g class="cc-lifted" transform="translate(160 92) rotate(-9) scale(1.4) translate(-32 -34)">
      ${cowShapes(0)}
    </g>
    <g transform="translate(18 104) scale(.68)">${cowShapes(3)}</g>
    <g transform="translate(258 104) scale(.68)">${cowShapes(8)}</g>
  </svg>`;
