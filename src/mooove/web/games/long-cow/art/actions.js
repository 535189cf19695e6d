// A picture for every action card, each 100 by 80.
import { svg } from "../../../vendor/lit.js";
import { CREAM, ears, eyes, FACE, INK, mirrored, muzzle, PINK, stubbyHorns } from "./faces.js";

const STRAW = "#f4c84a";
const WOOD = "#b5763c";
const SKIN = "#f2b98d";
const STEEL = "#b9c6d2";
const RED = "#e0483a";

/**
 * A rope, rod or tube: an inked line with a coloured core.
 * @param {string} line
 * @param {string} colour
 */
const cord = (line, colour, width = 3.5) => svg`<path d=${line} stroke-width=${width + 4} />
  <path d=${line} stroke=${colour} stroke-width=${width} />`;

export const saucer = svg`<path d="M34 19a16 16 0 0 1 32 0z" fill="#c9f4ff" />
  <circle cx="50" cy="14" r="6.5" fill="#7ddc5a" stroke-width="1.6" />
  <circle cx="50" cy="13" r="2.2" fill=${INK} stroke="#fff" stroke-width="1.4" />
  <ellipse cx="50" cy="25" rx="34" ry="9" fill=${STEEL} />
  <path d="M28 25h0m14 2h0m16 0h0m14-2h0" stroke="#ffe14d" stroke-width="5.5" />`;

/** A whole small cow, around the origin. */
const smallCow = svg`${cord("M-8 8v14M2 8v14M14 8v14M22 6v16", "#fff")}
  <path d="M-8 23h0m10 0h0m12 0h0m8 0h0" stroke-width="7.5" /><path d="M26-4q9 0 8 10" />
  <rect x="-16" y="-13" width="44" height="26" rx="12" fill="#fff" />
  <path d="M2-13h14q1 10-7 11t-7-11zM14 13q0-11 13-9q-2 8-13 9z" fill=${INK} stroke="none" />
  <g transform="translate(-19 -7) scale(.62)" stroke-width="3.4">${FACE.holstein}</g>`;

const hayRound = svg`<path d="M40 12h24a26 30 0 0 1 0 60h-24z" fill="#dba62e" />
  <path d="M56 12a26 30 0 0 1 0 60" stroke=${RED} />
  <ellipse cx="40" cy="42" rx="27" ry="30" fill=${STRAW} />
  <path d="M40 42q6-2 5 4t-9 4t-4-13t15-5t8 19t-20 11t-14-24t20-18" stroke="#a8741a" />
  <path d="M8 73h84M14 73l-6-8m78 8l7-9M34 12l-4-7m11 7l2-8" />`;

const water = svg`<path d="M24 34h52l-7 41h-38z" fill=${STEEL} />
  <path d="M27 52q23 7 46 0M29 63q21 6 42 0" stroke="#6d7f90" />
  <ellipse cx="50" cy="34" rx="26" ry="7" fill="#4db5ff" />
  <g fill="#4db5ff">
    <path d="M50 3q17 21 0 23q-17-2 0-23z" /><path d="M32 24q-15-1-12-9q8-5 12 9z" />
    <path d="M68 24q15-1 12-9q-8-5-12 9z" /><path d="M58 40v10q4 5 8 0v-11" />
  </g>
  <path d="M47 16q-2 3 0 5" stroke="#fff" />`;

const corn = svg`<g transform="rotate(24 50 42)">
  <path d="M36 58q-4-54 14-55q18 1 14 55z" fill="#ffdb3d" />
  <path d="M45 8v50m10-50v50M40 15h20M37 24h26M36 33h28M36 42h28M36 51h28" stroke="#c9900c"
    stroke-width="1.6" />
  <path d="M50 76q-24-4-28-42q20 6 28 42z" fill="#4fae3d" />
  <path d="M48 76q-2-30 30-40q-2 38-30 40z" fill="#72cc52" />
</g>`;

const cowLove = svg`<g stroke-width="3">
    <g transform="translate(27 55) rotate(14) scale(.78)">${FACE.holstein}</g>
    <g transform="translate(73 55) rotate(-14) scale(.78)">${FACE.highland}</g>
  </g>
  <path d="M50 32q-20-13-15-23q8-11 15 1q7-12 15-1q5 10-15 23z" fill="#f43f6b" />`;

const madScientist = svg`
  <path d="M22 50l-16-3l10-8l-12-11l15-1l-5-16l14 7l6-15l7 13l12-11l1 15l15-3l-7 13l8 10l-12 8z"
    fill="#fff" />
  <path d="M16 78q2-16 22-16t22 16z" fill="#fff" /><ellipse cx="38" cy="45" rx="19" ry="22" fill=${SKIN} />
  <circle cx="29" cy="40" r="8" fill="#c9f4ff" /><circle cx="47" cy="39" r="9.5" fill="#c9f4ff" />
  <path d="M30 41h0m15-4h0" stroke-width="5" /><path d="M28 53q10 3 20-1q-2 10-10 10t-10-9z" fill="#fff" />
  <path d="M75 36h10v14l11 23q0 4-4 4h-24q-4 0-4-4l11-23z" fill="#7ddc5a" />
  <g fill="#7ddc5a" stroke-width="1.6"><circle cx="82" cy="26" r="4" /><circle cx="88" cy="14" r="5" /></g>`;

const frankenCow = svg`<path d="M12 8l-7 15h7l-5 15l15-20h-7l5-10zm72 0l-7 15h7l-5 15l15-20h-7l5-10z"
    fill="#ffe14d" stroke-width="1.6" />
  <g transform="translate(50 44) scale(1.22)" stroke-width="2">
    ${mirrored(svg`<path d="M16 1h8v-3h4v11h-4v-3h-8z" fill=${STEEL} />`)}
    <g transform="translate(0 -5)">${stubbyHorns}</g><g transform="scale(.85)">${ears("#b388f5")}</g>
    <path d="M-16 8v-34h32v34z" fill="#8fd16a" />
    <path d="M-16-26h32v8l-5-3l-4 4l-4-4l-5 4l-5-4l-4 4l-5-3z" fill=${INK} />
    ${eyes}${muzzle("#cfe9b0")}<path d="M-6 17v5m6-3v5m6-7v5" stroke-width="1.4" />
  </g>`;

const cowTipper = svg`<path d="M6 73h88" />
  <g transform="translate(52 46) rotate(188) scale(-1.1 1.1)">${smallCow}</g>
  <path d="M22 24q4-12 16-16m-2-4l5 4l-4 5M88 28l6-4m-9-4l4-7" stroke=${RED} stroke-width="3" />`;

const alienAbduction = svg`<path d="M38 30h24l20 49h-64z" fill="#fff59a" stroke="none" />
  <g transform="translate(50 57) rotate(-16) scale(.68)" stroke-width="3">${smallCow}</g>${saucer}`;

const tornado = svg`
  <path d="M14 14q2 18 20 30t10 32q20-12 20-28t22-34z" fill=${STEEL} />
  <ellipse cx="50" cy="14" rx="36" ry="9" fill="#8496a8" />
  <path d="M18 30q28 12 62-1M30 45q18 8 40-1M40 60q10 4 22-2" />
  <g transform="translate(84 57) rotate(28) scale(.42)" stroke-width="4">${FACE.holstein}</g>
  <path d="M10 48q2 8 12 10M20 68q6 5 14 4" stroke="#6d7f90" />`;

const rustler = svg`<ellipse cx="50" cy="46" rx="21" ry="23" fill=${SKIN} />
  <path d="M29 35h42v12h-42z" fill=${INK} /><path d="M37 41h7m12 0h7" stroke="#fff" stroke-width="5" />
  <path d="M43 41h0m19 0h0" stroke-width="4" />
  <path d="M28 50q22-3 44 0l10-4l-1 12l-10-3q-4 14-21 23q-20-11-22-28z" fill=${RED} />
  <path d="M40 58h0m11-2h0m10 2h0m-11 9h0" stroke="#fff" stroke-width="3" />
  <path d="M32 27q0-26 10-23q8 4 16 0q10-3 10 23z" fill="#5b4636" />
  <path d="M12 20q38 14 76 0q-6 15-38 15t-38-15z" fill="#5b4636" />`;

const cattleDog = svg`<g transform="translate(50 40)">
  <path d="M-22 18h44l-22 21z" fill=${RED} />
  ${mirrored(svg`<path d="M8-22l20-15q5 14-4 29z" fill="#4a5568" /><path d="M17-21l8-7l-2 12z" fill=${PINK} stroke="none" />`)}
  <ellipse rx="26" ry="25" fill="#7d8ea6" />
  <path d="M-3-24h6q1 22 13 28q5 20-16 21q-21-1-16-21q12-6 13-28z" fill="#fff" stroke="none" />
  <g transform="scale(1.5 1.2)" stroke-width="1.2">${mirrored(svg`<circle cx="8" cy="-5" r="3.8" fill="#fff" /><circle cx="7.5" cy="-5" r="1.6" fill=${INK} />`)}</g>
  <path d="M-5 15v8q5 7 10 0v-8" fill="#f0627a" /><path d="M-12 12q6 7 12 0q6 7 12 0" fill="#fff" />
  <path d="M-6 3h12l-6 7z" fill=${INK} />
</g>`;

const veterinarian = svg`<path d="M18 79q2-22 32-22t32 22z" fill="#fff" />
  <path d="M42 57l8 14l8-14z" fill="#3fb9a8" />
  <circle cx="50" cy="30" r="24" fill="#5b3a24" /><ellipse cx="50" cy="37" rx="19" ry="20" fill="#c98a5b" />
  <path d="M29 25q2-21 21-21t21 21z" fill="#3fb9a8" /><path d="M50 10v10m-5-5h10" stroke="#fff" stroke-width="4" />
  <path d="M42 36h0m16 0h0" stroke-width="5" /><path d="M42 45q8 8 16 0" />
  <path d="M37 58q-6 12 2 16m24-16q7 4 6 10" /><circle cx="69" cy="71" r="5" fill=${STEEL} />`;

const brandingIron = svg`${cord("M46 42L90 10", "#6d7f90")}${cord("M76 20L91 9", WOOD, 8)}
  <circle cx="34" cy="52" r="25" fill="#ffd9a0" stroke="none" />
  ${cord("M34 34a18 18 0 1 0 .1 0", "#ff6a2b", 4)}${cord("M25 60v-15l9 10l9-10v15", "#ff6a2b", 3)}
  <path d="M18 24q-5-5 0-9t0-9m14 16q-5-5 0-9t0-9" stroke="#8496a8" />`;

const barn = svg`<path d="M20 76v-38l10-20l20-11l20 11l10 20v38z" fill=${RED} />
  ${cord("M14 43l14-26l22-12l22 12l14 26", "#fff")}
  <path d="M35 76v-29h30v29z" fill="#a82e24" /><circle cx="50" cy="29" r="7" fill=${STRAW} />
  <path d="M37 74v-25h26v25zl26-25m-26 0l26 25" stroke="#fff" /><path d="M8 76h84" />`;

const lasso = svg`<g transform="rotate(14 56 28)">
    <rect x="44" y="5" width="26" height="38" rx="4" fill="#2e8b57" />
    <circle cx="57" cy="18" r="6" fill=${CREAM} stroke="none" />
  </g>
  ${cord("M40 19q-22 3-20 13t36 8t35-15q-2-8-14-8", "#e2b566")}
  ${cord("M30 40q-20 12-6 20t32 3t22 11", "#e2b566")}<circle cx="30" cy="40" r="5" fill="#e2b566" />`;

const auctioneer = svg`<path d="M14 76v-7q0-4 5-4h32q5 0 5 4v7z" fill="#7c4a22" />
  <g transform="rotate(-24 40 34)">
    ${cord("M50 36h42", WOOD, 5)}<rect x="28" y="15" width="24" height="42" rx="5" fill=${WOOD} />
    <path d="M28 22h24v6h-24zM28 44h24v6h-24z" fill=${STRAW} />
  </g>
  <path d="M22 57l-12-6m13-3l-6-9m49 20l11-3m-12 12h12" stroke=${RED} stroke-width="3" />`;

const turningArrow = svg`${cord("M-33 6a34 34 0 0 1 50-35", "#8b5cf6", 4)}
  <path d="M21-37l8 17l-19-2z" fill="#8b5cf6" />`;

const dejaMoo = svg`<g transform="translate(50 40)">
  <g transform="scale(1.15 1)">${turningArrow}<g transform="rotate(180)">${turningArrow}</g></g>
  <g transform="translate(9 -3) scale(.68)" opacity=".35">${FACE.holstein}</g>
  <g transform="translate(-4 2) scale(.72)" stroke-width="3">${FACE.holstein}</g>
</g>`;

/** @type {Record<string, unknown>} */
export const ACTION_PICTURE = {
  "hay-round": hayRound,
  water,
  corn,
  "cow-love": cowLove,
  "mad-scientist": madScientist,
  "franken-cow": frankenCow,
  "cow-tipper": cowTipper,
  "alien-abduction": alienAbduction,
  tornado,
  rustler,
  "cattle-dog": cattleDog,
  veterinarian,
  "branding-iron": brandingIron,
  barn,
  lasso,
  auctioneer,
  "deja-moo": dejaMoo,
};
