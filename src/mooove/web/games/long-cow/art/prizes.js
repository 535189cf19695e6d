// The ribbons, the mooer and the backs of cards.
import { svg } from "../../../vendor/lit.js";
import { CREAM, FACE, INK, mirrored } from "./faces.js";

const PLEATS = [0, 30, 60];

/**
 * @param {string} colour
 * @param {unknown} emblem
 */
const rosette = (colour, emblem) => svg`<g transform="translate(30 25)">
  ${mirrored(svg`<path d="M2 10l7 24l4-7l8 2l-8-23z" fill=${colour} />`)}
  ${PLEATS.map((turn) => svg`<path d="M-16-16h32v32h-32z" transform="rotate(${turn})" fill=${colour} />`)}
  <circle r="17" fill=${colour} stroke="none" /><circle r="14" fill=${CREAM} stroke-width="1.6" />
  ${emblem}
</g>`;

const mooer = svg`<path d="M10 16v32q20 13 40 0v-32z" fill="#fff" />
  <path d="M10 24q12 0 11 9t-11 8zM50 32q-13-2-12 8t2 13l10-5zM27 22h14q-1 9-8 9t-6-9zM21 52q1-9 7-8t4 10z"
    fill=${INK} stroke="none" />
  <ellipse cx="30" cy="15" rx="20" ry="9" fill="#f0627a" />
  <path d="M22 15h0m8-3h0m0 6h0m8-3h0" stroke-width="3.5" /><path d="M5 8l-3-4m53 4l3-4" />`;

/** Each is 60 by 60. The mooer stands for Longest Cow, as it does in the box. */
export const RIBBON_PICTURE = {
  "first-cow": rosette("#3b8bea", svg`<path d="M-4-4l5-4v15m-5 0h9" stroke-width="3.5" />`),
  "biggest-herd": rosette(
    "#e0483a",
    svg`<g transform="scale(.5)" stroke-width="3">${FACE.holstein}</g>`,
  ),
  "longest-cow": mooer,
};

/** 60 by 84. */
export const cardBack = svg`<rect x="1.5" y="1.5" width="57" height="81" rx="7" fill="#fff" />
  <path d="M2 9q0-7 7-7h16q2 10-8 12t-15 8zM58 10q-14 0-12 9t12 12zM2 56q12 0 12 9t-12 8z
    M30 82q0-10 11-10t17-8v11q0 7-7 7z" fill=${INK} stroke="none" />
  <circle cx="30" cy="42" r="21" fill="#58b24a" />
  <g transform="translate(30 43) scale(.58)" stroke-width="3">${FACE.holstein}</g>`;

/** 26 by 24. */
export const fannedCards = [-18, 14].map(
  (turn) => svg`<rect x="7" y="3" width="12" height="17" rx="2" fill="#fff" stroke-width="1.8"
    transform="rotate(${turn} 13 24)" />`,
);
