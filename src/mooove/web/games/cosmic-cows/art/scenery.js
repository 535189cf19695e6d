// The scenery: stars, the moon, the saucers and their pilots, and the signs on the beams.
import { html, svg } from "../../../vendor/lit.js";
import { cloverLeaves, INK } from "./cows.js";

/** @param {number} count @param {number} offset keeps the layers' stars apart */
function scatter(count, offset) {
  return Array.from({ length: count }, (_, index) => {
    const star = index + offset;
    const x = (star * 61.8) % 100;
    const y = (star * star * 7.31) % 100;
    return svg`<circle cx="${x}%" cy="${y}%" r=${0.6 + (star % 3) * 0.35}/>`;
  });
}

export const starShapes = svg`
  <g fill="#fff" opacity=".4">${scatter(40, 1)}</g>
  <g fill="#fff" opacity=".8">${scatter(16, 50)}</g>`;

export const cheeseMoon = svg`
  <circle cx="20" cy="20" r="18" fill="#ffe08a"/>
  <path d="M13 13h0m13 12h0" stroke="#eab94f" stroke-width="8" stroke-linecap="round"/>
  <path d="M27 11h0M12 27h0m8 6h0" stroke="#eab94f" stroke-width="4" stroke-linecap="round"/>`;

export const night = html`
  <svg class="cc-stars" aria-hidden="true">${starShapes}</svg>
  <svg class="cc-moon" viewBox="0 0 40 40" aria-hidden="true">${cheeseMoon}</svg>`;

const oneEyedPilot = svg`
  <path d="M24 15V8" stroke="#8ff06a" stroke-width="2"/><circle cx="24" cy="7" r="2.4" fill="#ffe36e"/>
  <g stroke=${INK} stroke-width="1.2">
    <path d="M12 38q-3-25 12-25t12 25q-12 9-24 0Z" fill="#8ff06a"/>
    <circle cx="24" cy="24" r="6" fill="#fff"/>
  </g>
  <path class="cc-pupils" d="M24 24h0" stroke=${INK} stroke-width="5.5"/>`;

const threeEyedPilot = svg`
  <path d="M18 24 14 14m10 9V10m6 14 4-10" stroke="#ff9bd8" stroke-width="3"/>
  <g stroke=${INK} stroke-width="1.2">
    <path d="M10 36q0-15 14-15t14 15q-14 13-28 0Z" fill="#ff9bd8"/>
    <g fill="#fff"><circle cx="14" cy="15" r="4.2"/><circle cx="24" cy="11" r="4.2"/><circle cx="34" cy="15" r="4.2"/></g>
  </g>
  <path class="cc-pupils" d="M14.5 15.500h0m9.5-4h0m9.5 4h0" stroke=${INK} stroke-width="3.8"/>`;

/**
 * A pilot in a glass bubble, in a 48 by 48 box. CSS shows one of the three mouths.
 * @param {number} seat
 */
export function pilotShapes(seat) {
  return svg`
    <circle cx="24" cy="24" r="22.5" fill="#27407e" stroke="#c9ecff" stroke-width="2"/>
    <g class="cc-pilot" stroke-linecap="round">
      ${seat === 0 ? oneEyedPilot : threeEyedPilot}
      <g stroke=${INK} stroke-width="1.6" fill="none">
        <path class="cc-smile" d="M19 33.500q5 4 10 0"/>
        <path class="cc-grin" d="M17.5 32h13q-1 7-6.5 7t-6.5-7Z" fill="#7a2146"/>
        <path class="cc-frown" d="M19 36.500q5-4 10 0"/>
      </g>
    </g>
    <path d="M6 20q1.5-6 5-9" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="2" stroke-linecap="round"/>`;
}

/** It stretches to the width of the nine beams; the rim is at the bottom. */
export const hull = html`
  <svg class="cc-hull" viewBox="0 0 360 56" preserveAspectRatio="none" aria-hidden="true">
    <path class="cc-hull-top" d="M8 34Q30 4 180 4t172 30Z" />
    <path d="M24 26q6-5 16-8m296 8q-6-5-16-8" stroke="#8f89c4" stroke-width="2.5" stroke-linecap="round" stroke-dasharray="0 8" fill="none" />
    <path class="cc-hull-rim" d="M12 30Q180 24 348 30q12 2 12 12t-12 12q-168 4-336 0Q0 52 0 42t12-12Z" />
  </svg>`;

const SIGNS = {
  straight: svg`<path d="M3 20v-4h4.500v-4H12V8h4.500V4H21v16Z"/>`,
  chance: cloverLeaves,
  super: svg`<path d="m12 1.5 3 6.8 7.5.8-5.6 5 1.6 7.4-6.5-3.8-6.5 3.8 1.6-7.4-5.6-5L9 8.300Z"/>`,
  sets: svg`<path fill-rule="evenodd" d="M1 3h11v11H1Zm5.5 3.500a2 2 0 1 0 .1 0ZM13.5 10H23v11H12v-5.500h1.500Zm4 3.500a2 2 0 1 0 .1 0Z"/>`,
};

/** @param {keyof typeof SIGNS} kind */
export function sign(kind) {
  return html`<svg class="cc-sign" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">${SIGNS[kind]}</svg>`;
}

export const cowHead = html`
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path class="cc-head" d="M7 6 5 2l4 3h6l4-3-2 4 1 2 5-1q0 5-5 4v3q4 8-6 8t-6-8v-3q-5 1-5-4l5 1Z" />
    <g class="cc-face">
      <rect x="5.5" y="14" width="13" height="8" rx="4" fill="#ffb9cb" />
      <path d="M9.5 10.500h0m5 0h0M10 18h0m4 0h0" stroke=${INK} stroke-width="2.2" stroke-linecap="round" />
    </g>
  </svg>`;
