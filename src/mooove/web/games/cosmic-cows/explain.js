// What each beam needs, with dice as examples: for a tap on a beam, and for the rules.

import { t } from "../../i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { html } from "../../vendor/lit.js";
import { cowPicture } from "./art/cows.js";
import { diePicture } from "./art/dice.js";
import { beamName, COLUMNS, kindOf, lamp, pointedAt } from "./beams.js";
import { spellDice, whereIs } from "./words.js";

/** @import { CosmicTable } from "./types.js" */

/** Each example's message, and its dice. @param {number} beam @returns {[string, number[]][]} */
function examplesOf(beam) {
  /** @param {number} count @param {number} face */
  const alike = (count, face) => Array(count).fill(face);
  switch (kindOf(beam)) {
    case "straight":
      return [
        ["small-straight", [2, 3, 4, 5]],
        ["large-straight", [1, 2, 3, 4, 5]],
      ];
    case "chance":
      return [
        ["small-chance", [1, 1, 2, 3, 5]],
        ["large-chance", [4, 5, 5, 6, 6]],
      ];
    case "super":
      return [["super", alike(5, 3)]];
    default:
      return [2, 3, 4].map((count) => [`sets-${count}`, alike(count, beam + 1)]);
  }
}

/** @param {string} name @param {number[]} faces */
export const example = (name, faces) => html`
  <li class="cc-example row">
    <span class="cc-example-dice" role="img" aria-label=${spellDice(faces)}>
      ${faces.map((face) => diePicture(face, 0))}
    </span>
    <span><b>${t(`cosmic-cows.pull.${name}`)}</b> ${t(`cosmic-cows.example.${name}`)}</span>
  </li>`;

/** @param {number} beam */
export const examples = (beam) => examplesOf(beam).map(([name, faces]) => example(name, faces));

/**
 * Nine beams cannot each be 44 px wide on a phone, so one button covers them all, and its sheet
 * has a full-sized button for each.
 * @param {CosmicTable} table
 */
export const beamsButton = (table) => html`
  <button class="cc-touch" aria-label=${t("cosmic-cows.explain")}
    @click=${(/** @type {MouseEvent} */ event) =>
      explain(table, event.detail ? pointedAt(event).beam : COLUMNS[0])}></button>`;

/** @param {CosmicTable} table @param {number} beam */
function explain(table, beam) {
  openSheet(
    () => beamName(beam),
    (sheet) => {
      /** @param {number} other */
      const picker = (other) => {
        const pick = () => {
          beam = other;
          sheet.redraw();
        };
        return html`
          <button class="button ${other === beam ? "primary" : ""}" aria-label=${beamName(other)}
            aria-pressed=${other === beam} @click=${pick}>${lamp(other)}</button>`;
      };
      return html`
        <div class="stack" aria-live="polite">
          <div class="cc-portrait row">
            ${cowPicture(beam)}
            <p><b>${t(`cosmic-cows.pet.${beam}`)}</b> ${whereIs(table.view, beam, table)}</p>
          </div>
          <p>${t(`cosmic-cows.about.${kindOf(beam)}`, { number: beam + 1 })}</p>
          <ul class="plain-list stack">${examples(beam)}</ul>
        </div>
        <div class="cc-beam-picker">${COLUMNS.map(picker)}</div>`;
    },
  );
}
