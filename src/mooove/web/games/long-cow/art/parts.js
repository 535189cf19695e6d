// Heads, middles and tails. Each is 80 by 100, and every body meets its edges at the same height,
// so any parts in a row make one cow.
import { svg } from "../../../vendor/lit.js";
import { CREAM, ears, eyes, FACE, HIDE, INK, muzzle, PINK, skull } from "./faces.js";

/** @typedef {import("./faces.js").Breed} Breed */

export const PART_WIDTH = 80;

const SMOOTH = {
  head: "M80.5 40H50q-18 0-18 17t18 17h30.5",
  middle: "M-.5 40h81v34h-81z",
  middleEdges: "M-.5 40h81m0 34h-81",
  tail: "M-.5 40H38q22 0 22 17t-18 17H-.5",
};

const SHAG = "l-4 9l-4-7l-4 9l-4-9l-4 7l-4-9";
const SHAGGY = {
  head: `M80.5 40H50q-18 0-18 17l.5 17l4 9l4-7l4 9l4-9l4 7l4-9l4 9l4-7l4 9l4-9l4 7l4-9`,
  middle: `M-.5 40h81v34l-4.5 9l-4-9${SHAG.repeat(3)}h-.5z`,
  middleEdges: `M-.5 40H30l6-5l1 5l7-4l1 4h35.5m0 34l-4.5 9l-4-9${SHAG.repeat(3)}`,
  tail: `M-.5 40H38q24 0 24 24l2 14l-6-4l-4 9l-6-9${SHAG.repeat(2)}`,
};

const hoof = svg`<path d="M-5 89h10v6h-11z" fill=${INK} />`;
const FOOT = {
  holstein: hoof,
  highland: svg`${hoof}<path d="M-5 82l-2 8l4-2l3 3l3-3l4 2l-2-8" fill=${HIDE.highland} />`,
  longhorn: svg`<path d="M-6 80l6 2l6-2l-1 15h-4v-2l-3 2h-9q0-5 6-6z" fill="#e9c46a" />`,
  wild: svg`<path d="M-5 81h10v10h-14q0-5 4-5z" fill="#ff7ab8" />
    <g fill="#ffe14d" stroke-width="1.6">
      <circle cx="-6" cy="94" r="3" /><circle cx="3" cy="94" r="3" />
    </g>`,
};

/**
 * @param {Breed} breed
 * @param {number[]} places
 */
const legs = (breed, places) =>
  places.map(
    (x) => svg`<g transform="translate(${x})">
      <path d="M-5 66v24h10v-24" fill=${HIDE[breed]} />${FOOT[breed]}
    </g>`,
  );

/**
 * @param {number} x
 * @param {number} size
 */
const star = (x, size) => svg`<path transform="translate(${x} 58) scale(${size})" fill=${CREAM}
  stroke="none" d="M0-10l2.9 6.3l6.8.8l-5 4.7l1.3 6.7l-6-3.4l-6 3.4l1.3-6.7l-5-4.7l6.8-.8z" />`;

/** @param {number[]} places */
const hair = (places) =>
  places.map(
    (x, index) => svg`<path d="M${x} ${index % 2 ? 57 : 46}q4 7 0 14m5-12q3 5 1 9"
      stroke="#a85c0e" stroke-width="2" />`,
  );

const BOLT_COLOURS = ["#ffe14d", "#3fd6c6", "#ff7ab8"];

/** @param {number[]} places */
const zigzags = (places) =>
  places.map(
    (x, index) => svg`<path d="M${x} 41h9l-6 11l6 10l-6 11h-9l6-11l-6-10z" stroke-width="1.4"
      fill=${BOLT_COLOURS[index % BOLT_COLOURS.length]} />`,
  );

/** @param {string} outline */
const patches = (outline) => svg`<path d=${outline} fill=${INK} stroke="none" />`;

const MARKINGS = {
  holstein: {
    head: patches("M58 40h19q2 9-4 12t-4 9q-9 4-11-6z"),
    middle: patches(`M7 40h27q3 9-5 12t-7 8q-9 3-11-6t-4-14zM36 74q-3-10 6-12t11-7q11-1 10 9t3 10z
      M56 40h17q0 9-8 9t-9-9zM10 69a5 4 0 1 1 0 .1z`),
    tail: patches("M20 40h18q17 0 21 11q-6 9-14 4t-14-1t-11-14zM4 74q-2-14 8-14t10 14z"),
  },
  longhorn: {
    head: star(67, 0.95),
    middle: svg`${star(40, 1.4)}${star(13, 0.7)}${star(67, 0.7)}`,
    tail: svg`${star(37, 1.3)}${star(11, 0.7)}`,
  },
  highland: {
    head: hair([60, 70]),
    middle: hair([6, 21, 36, 51, 66]),
    tail: hair([6, 19, 32, 45]),
  },
  wild: { head: zigzags([66]), middle: zigzags([9, 29, 49, 68]), tail: zigzags([10, 32]) },
};

const NECKWEAR = {
  holstein: svg`<path d="M29 67q0-5 6-5t6 5l2 10h-16z" fill="#ffd23f" /><path d="M35 77v3" />`,
  longhorn: svg`<path d="M20 58h32l-17 21z" fill="#2f7fd1" />`,
  highland: svg`<path d="M20 60h31v9q-8 3-16 2l-1 13h-10l2-15l-6-2z" fill="#2e8b57" />
    <path d="M25 76h9m-9 4h9m8-16v6" stroke="#ff6b5e" stroke-width="1.8" />`,
  wild: "",
};

const TAIL_TIP = {
  holstein: svg`<path d="M69 27q-9-8 1-19q10 11-1 19z" fill=${INK} />`,
  longhorn: svg`<ellipse cx="64" cy="17" rx="12" ry="7" stroke-width="6.5" />
    <ellipse cx="64" cy="17" rx="12" ry="7" stroke="#e9c46a" stroke-width="2.5" />`,
  highland: svg`<path d="M68 30l-10-7l5-1l-5-9l7 2l3-10l4 10l6-3l-3 10l3 1z" fill="#f8bd5c" />`,
  wild: svg`<path d="M69 28l-8-8h6l-5-14l15 16h-6z" fill="#ffe14d" />`,
};

/** @param {Breed} breed */
const bodyOf = (breed) => (breed === "highland" ? SHAGGY : SMOOTH);

/** @param {Breed} breed */
const head = (breed) => svg`${legs(breed, [46, 65])}
  <path d=${bodyOf(breed).head} fill=${HIDE[breed]} />
  ${MARKINGS[breed].head}${NECKWEAR[breed]}
  <g transform="translate(37 40) rotate(-4) scale(.96)">${FACE[breed]}</g>`;

/** @param {Breed} breed */
const middle = (breed) => svg`<path d=${bodyOf(breed).middle} fill=${HIDE[breed]} stroke="none" />
  ${MARKINGS[breed].middle}<path d=${bodyOf(breed).middleEdges} />`;

/** @param {Breed} breed */
const tail = (breed) => svg`<path d="M54 50q20 0 15-25" stroke-width="7" />
  <path d="M54 50q20 0 15-25" stroke=${HIDE[breed]} stroke-width="2.5" />${TAIL_TIP[breed]}
  <path d="M4 72q0 8 4 9v5h3v-4h4v4h3v-5q4-1 4-9" fill=${PINK} stroke-width="1.8" />
  ${legs(breed, [32, 50])}
  <path d=${bodyOf(breed).tail} fill=${HIDE[breed]} />${MARKINGS[breed].tail}`;

export const PART = { head, middle, tail };

export const calf = svg`
  <path d="M62 66q11-1 9-13" /><path d="M71 55q-5-5 0-10q5 5 0 10z" fill=${INK} />
  ${[33, 43, 53, 61].map(
    (x) =>
      svg`<path d="M${x - 3} 74v20h6v-20" fill=${CREAM} /><path d="M${x - 3} 92h6v3h-6z" fill=${INK} />`,
  )}
  <rect x="26" y="59" width="40" height="23" rx="11" fill=${CREAM} />
  <path d="M48 60h8q8 2 9 9q-8 5-12 0t-5-9z" fill="#c98a4b" stroke="none" />
  <g transform="translate(32 48) rotate(-10) scale(.92)">
    ${ears("#c98a4b")}${skull(CREAM)}<path d="M0-22q-6-8 1-9q5 1 1 4" />
    <g transform="translate(0 1) scale(1.15)">${eyes}</g>
    <g transform="translate(0 3) scale(.86 .7)">${muzzle()}</g>
    <circle cy="18" r="4" fill="#7cc7ff" /><circle cy="24" r="3.5" stroke="#2f7fd1" />
  </g>`;
