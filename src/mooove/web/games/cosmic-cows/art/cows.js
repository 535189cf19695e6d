// The nine cows. They share one body and differ by coat and by what they wear.
import { html, nothing, svg } from "../../../vendor/lit.js";

export const INK = "#2a1f45";

const partyHat = svg`
  <path d="M25 11 34-5l6 16q-8 3-15 0Z" fill="#ff5fa2"/>
  <path d="m28 6 9-3M26.5 10l12-3" stroke="#ffe36e" fill="none"/>
  <circle cx="34" cy="-4" r="2.6" fill="#ffe36e"/>`;

const spectacles = svg`
  <g fill="none" stroke="#e23d5b" stroke-width="2.2">
    <circle cx="24.5" cy="21" r="6.5"/><circle cx="39.5" cy="21" r="6.5"/>
  </g>`;

const daisy = svg`
  <path d="M45 5a4 4 0 1 1 6 4 4 4 0 1 1-2 7 4 4 0 1 1-7 0 4 4 0 1 1-2-7 4 4 0 1 1 5-4Z" fill="#ff9ed2"/>
  <circle cx="45.5" cy="10.5" r="2.8" fill="#ffe36e"/>`;

const cowboyHat = svg`
  <path d="M23 9q0-11 5-10l4 2 4-2q5-1 5 10Z" fill="#c9793a"/>
  <path d="M13 6q19 7 38 0-2 8-19 8T13 6Z" fill="#e39a52"/>`;

const headphones = svg`
  <path d="M15 21q0-16 17-16t17 16" fill="none" stroke="#35d0ff" stroke-width="3.4"/>
  <rect x="10" y="16" width="8" height="13" rx="4" fill="#35d0ff"/>
  <rect x="46" y="16" width="8" height="13" rx="4" fill="#35d0ff"/>`;

const helmet = svg`
  <circle cx="32" cy="23" r="23" fill="#bfeaff" fill-opacity=".2" stroke="#d9f3ff"/>
  <path d="M15 13q4-7 11-9" fill="none" stroke="#fff" stroke-width="2.4"/>
  <rect x="21" y="43" width="22" height="5" rx="2.5" fill="#c3cbe6"/>`;

const topHat = svg`
  <path d="M24-3h16l-1 13H25Z" fill="#8f6bff"/><path d="M25 6h14v4H25Z" fill="#ffe36e"/>
  <path d="M20 10h24v3H20Z" fill="#8f6bff"/>
  <path d="m32 46-8-4v8l16-8v8Z" fill="#8f6bff"/>`;

const leaf = "M12 11.2C1 3.5 9.5-2.5 12 3c2.5-5.5 11 .5 0 8.2Z";

/** In a 24 by 24 box. */
export const cloverLeaves = svg`${[45, 135, 225, 315].map(
  (angle) => svg`<path d=${leaf} transform="rotate(${angle} 12 12)"/>`,
)}`;

const clover = svg`
  <path d="M37 38q10 3 17-5" fill="none" stroke="#3fd46b" stroke-width="2"/>
  <g transform="translate(45 24) scale(.75)" fill="#3fd46b" stroke="none">${cloverLeaves}</g>`;

const medal = svg`<path d="m32 43 2 4 5 1-4 3 1 5-4-3-4 3 1-5-4-3 5-1Z" fill="#ffd23f"/>`;
const cape = svg`<path class="cc-cape" d="M20 33Q5 42 2 58q9-4 14 1h32q5-5 14-1-3-16-18-25Z" fill="#f0364f"/>`;
const mask = svg`<path d="M15 16q9-4 17 1 8-5 17-1v8q-9 5-17 0-8 5-17 0Z" fill="#f0364f"/>`;

/** In the order of a position: beams 1 to 6, Straight, Chance, Super. */
const HERD = [
  { coat: "#fff", spots: "#40365e", wears: partyHat },
  { coat: "#ffe9c4", spots: "#c9793a", wears: spectacles },
  { coat: "#fff", spots: "#a8623a", wears: daisy },
  { coat: "#fff6e6", spots: "#40365e", wears: cowboyHat },
  { coat: "#f0c08a", spots: "#8a4b2a", wears: headphones },
  { coat: "#fff", spots: "#7c88b8", wears: helmet },
  { coat: "#fff", spots: "#40365e", wears: topHat },
  { coat: "#ffe9c4", spots: "#d9683a", wears: clover },
  { coat: "#fff", spots: "#40365e", wears: medal, behind: cape, underEyes: mask },
];

/**
 * A cow in a 64 by 64 box. CSS picks her expression by showing `cc-calm` or `cc-startled`.
 * @param {number} beam
 */
export function cowShapes(beam) {
  const { coat, spots, wears, behind, underEyes } = HERD[beam] ?? {};
  return svg`
    <g stroke=${INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
      ${behind ?? nothing}
      <path class="cc-tail" d="M47 48q9 1 9-7" fill="none" stroke=${coat} stroke-width="2.4"/>
      <g class="cc-legs">
        <path d="M19 50h8v12h-8ZM37 50h8v12h-8Z" fill=${coat}/>
        <path d="M19 59h8v4h-8ZM37 59h8v4h-8Z" fill="#8a7aa8"/>
      </g>
      <ellipse cx="32" cy="56" rx="5" ry="4" fill="#ffa9c0"/>
      <ellipse cx="32" cy="44" rx="18" ry="12" fill=${coat}/>
      <path d="M15 42q9-1 9 5t-4 5q-6-4-5-10ZM49 44q-8-1-8 4t2 5q6-3 6-9Z" fill=${spots} stroke="none"/>
      <path d="M22 12q-6-2-5-9 3 4 9 5ZM42 12q6-2 5-9-3 4-9 5Z" fill="#ffe9a8"/>
      <path d="M18 16Q9 10 3 16q5 9 15 6ZM46 16q9-6 15 0-5 9-15 6Z" fill=${coat}/>
      <path d="M15 18q-4-3-8-1 3 4 8 3ZM49 18q4-3 8-1-3 4-8 3Z" fill="#ffa9c0" stroke="none"/>
      <path d="M16 31V21Q16 8 32 8t16 13v10Z" fill=${coat}/>
      <path d="M35 9q13 1 12.3 13v5Q31 27 35 9Z" fill=${spots} stroke="none"/>
      ${underEyes ?? nothing}
      <g class="cc-eyes">
        <circle cx="25" cy="21" r="4.6" fill="#fff" stroke-width="1"/>
        <circle cx="39" cy="21" r="4.6" fill="#fff" stroke-width="1"/>
        <path class="cc-pupils" d="M25.8 21.500h0m12.4 0h0" stroke-width="4.6"/>
      </g>
      <rect x="15" y="26" width="34" height="16" rx="8" fill="#ffb9cb"/>
      <path d="M25 31v1m14-1v1" stroke="#b8486e" stroke-width="3"/>
      <path class="cc-calm" d="M27 36.500q5 3.5 10 0" fill="none"/>
      <ellipse class="cc-startled" cx="32" cy="37" rx="3.2" ry="3.4" fill="#7a2146"/>
      ${wears}
    </g>`;
}

/** @param {number} beam */
export function cowPicture(beam) {
  return html`<svg class="cc-cow-art" viewBox="0 0 64 64" aria-hidden="true">${cowShapes(beam)}</svg>`;
}
