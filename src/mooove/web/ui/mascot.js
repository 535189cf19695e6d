// The cow who greets you, dressed up as each bot and each player.

import { html, svg } from "../vendor/lit.js";

const INK = "#33241c";

const OPEN_EYES = svg`
  <g stroke="none">
    <ellipse cx="46" cy="59" rx="4.2" ry="5.2" fill=${INK} />
    <ellipse cx="74" cy="59" rx="4.2" ry="5.2" fill=${INK} />
    <circle cx="47.5" cy="57" r="1.6" fill="#fff" /><circle cx="75.5" cy="57" r="1.6" fill="#fff" />
  </g>`;
const HAPPY_EYES = svg`<path d="M40 61q6-9 12 0M68 61q6-9 12 0" fill="none" />`;
const DIZZY_EYES = svg`
  <circle cx="46" cy="57" r="10" fill="#fff" /><circle cx="75" cy="59" r="7.5" fill="#fff" />
  <circle cx="49" cy="53" r="2" fill=${INK} /><circle cx="73" cy="62" r="1.6" fill=${INK} />`;
const TUFT = svg`<path d="M50 33q-4-14 6-9 3-11 8-1 10-5 6 10-10 6-20 0z" fill="#8a5a3c" />`;

const PETALS = [0, 72, 144, 216, 288].map(
  (angle) => svg`<circle cy="-8" r="6" transform="rotate(${angle})" fill="#fff" />`,
);

/** @type {Record<string, { coat: string, patch: string, eyes: unknown, dress: unknown }>} */
const COSTUMES = {
  plain: { coat: "#fff", patch: "#c99a72", eyes: OPEN_EYES, dress: TUFT },
  gentle: {
    coat: "#ffe9b8",
    patch: "#f3c06b",
    eyes: HAPPY_EYES,
    dress: svg`${TUFT}<g transform="translate(84 35)" stroke-width="2">${PETALS}<circle r="5" fill="#ffcb3d" /></g>`,
  },
  casual: {
    coat: "#e8b285",
    patch: "#fff3e0",
    eyes: OPEN_EYES,
    dress: svg`
      <path d="M42 32q0-24 11-20 7 4 14 0 11-4 11 20z" fill="#ffcb3d" />
      <path d="M42 27h36v7H42z" fill="#c23a28" />
      <path d="M22 28q38 12 76 0-2 15-38 15T22 28z" fill="#ffcb3d" />
      <path d="M70 97l30-6m-5 1 6-7m-4 6 9 2" stroke="#4f9a34" fill="none" />`,
  },
  expert: {
    coat: "#fff",
    patch: "#b9b4d6",
    eyes: OPEN_EYES,
    dress: svg`
      <g fill="none"><circle cx="46" cy="59" r="10" /><circle cx="74" cy="59" r="10" /><path d="M56 58h8" /></g>
      <path d="M42 25v12q18 7 36 0V25z" fill="#4b43a0" /><path d="M60 9l36 12-36 12-36-12z" fill="#6459c9" />
      <path d="M60 21l29 5v14" stroke="#ffcb3d" fill="none" />`,
  },
  random: {
    coat: "#fff",
    patch: "#9fd6f2",
    eyes: DIZZY_EYES,
    dress: svg`${TUFT}<path d="M62 98v6a6.5 6.5 0 0013 0v-9" fill="#f2647c" />`,
  },
  winner: {
    coat: "#fff",
    patch: "#c99a72",
    eyes: HAPPY_EYES,
    dress: svg`
      <path d="M43 37l-4-26 13 11 8-16 8 16 13-11-4 26q-17 5-34 0z" fill="#ffcb3d" />
      <circle cx="60" cy="29" r="3" fill="#c23a28" stroke="none" />
      <path d="M48 93q12 16 24 0z" fill="#a8321f" />`,
  },
};

/** @type {[coat: string, patch: string, dress: unknown][]} */
const PLAYERS_COWS = [
  [
    "#fff",
    "#8f8580",
    svg`<path d="M60 28L38 14v28zM60 28l22-14v28z" fill="#f2647c" /><circle cx="60" cy="28" r="6" fill="#ffb3b8" />`,
  ],
  [
    "#c98a5a",
    "#fff3e0",
    svg`<path d="M36 40q0-26 24-26t24 26z" fill="#3f8fdc" /><path d="M34 40h52q18 0 20 8H34z" fill="#2f6cab" />`,
  ],
  ["#ffe9b8", "#e8a24f", svg`${TUFT}<path d="M33 52h54l-4 14H66l-4-9h-4l-4 9H37z" fill=${INK} />`],
  [
    "#f4d9ff",
    "#c58be0",
    svg`<path d="M46 35L60 4l14 31q-14 5-28 0z" fill="#5fcf9a" /><path d="M52 22l18 6" stroke="#fff" /><circle cx="60" cy="6" r="4" fill="#ffcb3d" />`,
  ],
  [
    "#d7f0b8",
    "#8fd162",
    svg`<path d="M52 31l-6-18M68 31l6-18" fill="none" /><circle cx="45" cy="10" r="6" fill="#f2647c" /><circle cx="75" cy="10" r="6" fill="#f2647c" />`,
  ],
  [
    "#d9ecfa",
    "#7fb6e0",
    svg`<path d="M29 54q0-32 31-32t31 32" fill="none" stroke-width="6" /><rect x="21" y="46" width="13" height="22" rx="6" fill="#ff8a5c" /><rect x="86" y="46" width="13" height="22" rx="6" fill="#ff8a5c" />`,
  ],
  [
    "#e07b3c",
    "#f3b27e",
    svg`<path d="M32 52q-2-28 28-26 30-2 28 26l-9-9-5 9-8-10-6 10-6-10-8 10-5-9z" fill="#b4541f" />`,
  ],
  [
    "#fff",
    "#f3c06b",
    svg`<path d="M28 40q8-30 32-28t32 28q-32-8-64 0z" fill="#3b3450" /><path d="M54 20l12 10M66 20L54 30" stroke="#fff" />`,
  ],
];
for (const [cow, [coat, patch, dress]] of PLAYERS_COWS.entries()) {
  COSTUMES[cow] = { coat, patch, eyes: OPEN_EYES, dress };
}

/** @param {string | number} [costume] a bot's level, a player's cow, or "winner" */
export function mascot(costume = "plain") {
  const { coat, patch, eyes, dress } = Object.hasOwn(COSTUMES, costume)
    ? COSTUMES[costume]
    : COSTUMES.plain;
  return html`
    <svg class="mascot" viewBox="0 0 120 116" aria-hidden="true" stroke=${INK} stroke-width="3"
      stroke-linecap="round" stroke-linejoin="round">
      <path d="M38 40Q20 34 25 15q6 13 21 16zM82 40q18-6 13-25-6 13-21 16z" fill="#f7e2ae" />
      <path d="M33 46Q14 38 4 52q12 16 29 8zM87 46q19-8 29 6-12 16-29 8z" fill=${coat} />
      <path d="M14 52q8-2 14 1M106 52q-8-2-14 1" stroke="#ffb3b8" stroke-width="5" />
      <path d="M30 80V58q0-28 30-28t30 28v22z" fill=${coat} />
      <path d="M66 32q22 3 22.5 26v14Q60 76 63 54z" fill=${patch} stroke="none" />
      <rect x="24" y="69" width="72" height="39" rx="19.5" fill="#ffb3b8" />
      <path d="M46 81v3M74 81v3" stroke-width="6" stroke="#a8525c" />
      <path d="M48 94q12 8 24 0" fill="none" />
      ${eyes}${dress}
    </svg>`;
}
