// "Are these dice fair?": the faces rolled, beside what chance expects.

import { redraw } from "../app.js";
import { diePicture } from "../games/cosmic-cows/art/dice.js";
import { listOf, t } from "../i18n.js";
import { sum } from "../numbers.js";
import { choices } from "../ui/choices.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";

const FACES = [1, 2, 3, 4, 5, 6];
const FEWEST_DICE = 60;
/** Fair dice pass these values of chi-squared 1 time in 1,000 and 1 time in 20. */
const VERY_UNEVEN = 20.52;
const UNEVEN = 11.07;

/** Whose dice are shown; "" for everyone's. */
let chosen = "";

/** @param {number[]} counts how often each face came up */
export function fairness(counts) {
  const total = sum(counts);
  if (total < FEWEST_DICE) return "few";
  const expected = total / FACES.length;
  const chiSquared = sum(counts.map((count) => (count - expected) ** 2 / expected));
  if (chiSquared > VERY_UNEVEN) return "very-uneven";
  return chiSquared > UNEVEN ? "uneven" : "fair";
}

/** @param {number[]} counts @param {number} expected */
function chart(counts, expected) {
  const tallest = Math.max(1, ...counts);
  const told = counts.map((count, index) => t("coach.dice.face", { face: index + 1, count }));
  /** @param {number} count */
  const bar = (count) =>
    html`<span class="coach-bar" ${vars({ height: count / tallest })}><span>${count}</span></span>`;
  return html`
    <div role="img" aria-label=${listOf(told)}>
      <div class="coach-bars coach-expected" ${vars({ expected: expected / tallest })}>
        ${counts.map(bar)}
      </div>
      <div class="coach-faces">${FACES.map((face) => diePicture(face, 0))}</div>
    </div>`;
}

/** @param {{ thrown: number[], whose: string }[]} throws */
export function fairDice(throws) {
  if (!throws.some(({ thrown }) => thrown.length)) return nothing;
  const owners = new Set(throws.filter(({ thrown }) => thrown.length).map(({ whose }) => whose));
  if (!owners.has(chosen)) chosen = "";
  const dice = throws
    .filter(({ whose }) => !chosen || whose === chosen)
    .flatMap(({ thrown }) => thrown);
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  const expected = dice.length / FACES.length;
  const offers = ["", ...owners].map((value) => ({ value, label: value || t("coach.dice.all") }));
  const choose = (/** @type {string} */ value) => {
    chosen = value;
    redraw();
  };
  return html`
    <section class="panel stack" aria-labelledby="coach-dice">
      <h2 id="coach-dice">${t("coach.dice")}</h2>
      <p role="status"><b>${t(`coach.dice.${fairness(counts)}`)}</b></p>
      ${chart(counts, expected)}
      <p class="soft coach-note">
        ${t("coach.dice.expected", { total: dice.length, count: Math.round(expected) })}
      </p>
      ${choices(t("coach.dice.whose"), offers, chosen, choose)}
    </section>`;
}
