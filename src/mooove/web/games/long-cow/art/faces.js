// Cows' faces, drawn around the origin so that cards and pictures can place them anywhere.
import { svg } from "../../../vendor/lit.js";

export const INK = "#38261c";
export const PINK = "#ffb7b2";
export const CREAM = "#fff3d6";

/** Each breed's hide. Breeds differ in outline and pattern too, so colour is never needed. */
export const HIDE = {
  holstein: "#ffffff",
  longhorn: "#b4532a",
  highland: "#f0a63c",
  wild: "#b388f5",
};

/** @typedef {keyof typeof HIDE} Breed */

/**
 * A shape and its mirror image.
 * @param {unknown} shape
 */
export const mirrored = (shape) => svg`${shape}<g transform="scale(-1 1)">${shape}</g>`;

/** @param {string} fill */
export const ears = (fill) =>
  mirrored(svg`<path d="M13-14q10-7 17 0q-5 10-17 7z" fill=${fill} />
    <path d="M18-12q4-2 7-1q-3 4-7 3z" fill=${PINK} stroke="none" />`);

/** @param {string} fill */
export const skull = (fill) => svg`<path d="M-16 8c-3-22 3-30 16-30s19 8 16 30z" fill=${fill} />`;

/** @param {string} [fill] */
export const muzzle = (fill = PINK) => svg`<ellipse cy="13" rx="20" ry="13.5" fill=${fill} />
  ${mirrored(svg`<ellipse cx="8" cy="8.5" rx="2" ry="2.8" fill=${INK} stroke="none" />`)}
  <path d="M-9 17q9 8 18 0" />`;

export const eyes = svg`<g fill="#fff" stroke-width="1.6">
    <circle cx="-6.5" cy="-7" r="5.6" /><circle cx="6.5" cy="-7.5" r="6.4" />
  </g>
  <g fill=${INK} stroke="none">
    <circle cx="-5.5" cy="-6.2" r="2.6" /><circle cx="5" cy="-6.8" r="2.9" />
  </g>`;

export const stubbyHorns = mirrored(svg`<path d="M7-20q5-3 5-10q7 5 2 14z" fill=${CREAM} />`);

const holstein = svg`${stubbyHorns}${ears(INK)}${skull(HIDE.holstein)}
  <path d="M1-22q19 0 15.5 24q-17 1-15.5-24z" fill=${INK} stroke="none" />
  ${eyes}${muzzle()}
  <path d="M1 21v4q4 5 7-1v-6z" fill="#f0627a" stroke-width="1.6" />`;

const longhorn = svg`
  ${mirrored(svg`<path d="M8-21q22 2 26-16q5 8-1 17q-6 8-22 7z" fill=${CREAM} />`)}
  <g transform="translate(0 6) scale(.9)">${ears(HIDE.longhorn)}</g>
  ${skull(HIDE.longhorn)}${eyes}${muzzle("#f5cfa4")}
  <path d="M-9-22q-1-14 5-13q4 3 8 0q6-1 5 13z" fill="#e9c46a" />
  <path d="M-17-25q17 7 34 0q-2 9-17 9t-17-9z" fill="#e9c46a" />
  <path d="M7 19l17 5m-3-1l5-3m-4 3l2 5" stroke="#4c8c2b" />`;

const highland = svg`
  ${mirrored(svg`<path d="M10-19q13 0 14-13q8 16-10 21z" fill=${CREAM} />`)}
  <g transform="translate(0 5)">${ears(HIDE.highland)}</g>
  <path d="M-15-10l-7 22l5-2l-1 9h36l-1-9l5 2l-7-22z" fill=${HIDE.highland} />
  ${muzzle("#e9a58f")}
  <path d="M0-24l-4-6l7 3l3-4l1 7q14 4 14 26l-6-5l-2 8l-5-8l-4 7l-4-8l-5 8l-3-7l-5 8l-2-8l-6 5
    q0-24 21-26z" fill="#f8bd5c" />
  <path d="M-7-17q-4 4-4 9m11-11v9m7-7q4 4 4 9" stroke="#b96a14" stroke-width="1.8" />`;

const wild = svg`${stubbyHorns}${ears("#ff7ab8")}
  <path d="M-8-19l-3-12l7 4l4-10l4 10l7-4l-3 12z" fill="#3fd6c6" />
  ${skull(HIDE.wild)}${muzzle("#ffd3ea")}
  ${mirrored(svg`<path d="M1-12h18q0 13-9 13t-9-13z" fill=${INK} />`)}
  <path d="M-14-5l4-4m16 4l4-4" stroke="#fff" stroke-width="1.8" />
  <path d="M-9 17q9 2 18 0q-2 7-9 7t-9-7z" fill="#fff" stroke-width="1.6" />`;

export const FACE = { holstein, longhorn, highland, wild };
