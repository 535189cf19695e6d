// The nine beams: where they are drawn, and what they are called.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit.js";
import { sign } from "./art/scenery.js";

/** @import { Field, Size } from "./types.js" */

export const STRAIGHT = 6;
export const CHANCE = 7;
export const SUPER = 8;
export const SEATS = [0, 1];
export const PULL_KINDS = /** @type {const} */ (["sets", "straight", "chance", "super"]);

/** The beams from left to right, as indexes into a view's `cows`. */
export const COLUMNS = [STRAIGHT, 0, 1, 2, SUPER, 3, 4, 5, CHANCE];

/** @param {number} beam */
export const kindOf = (beam) => PULL_KINDS[beam < STRAIGHT ? 0 : beam - STRAIGHT + 1];

/** @param {number} beam */
export const beamName = (beam) => t(`cosmic-cows.beam.${kindOf(beam)}`, { number: beam + 1 });

/** @param {number} beam */
export const cowName = (beam) => t(`cosmic-cows.cow.${kindOf(beam)}`, { number: beam + 1 });

/** @param {number} beam @param {boolean} [lit] */
export const lamp = (beam, lit = false) => html`
  <span class="cc-lamp ${lit ? "cc-lit" : ""}" aria-hidden="true">
    ${beam < STRAIGHT ? beam + 1 : sign(kindOf(beam))}
  </span>`;

/** The sign of the places on a seat's side. @param {number} seat */
export const towards = (seat) => (seat === 0 ? 1 : -1);

/** The last place at either end. @param {Pick<Field, "reach">} field @param {number} beam */
export const endOf = (field, beam) => (beam === SUPER ? 1 : field.reach);

/** The seat whose Win Zone is painted under a place. @param {Size} field @param {number} beam @param {number} place */
export function zoneAt(field, beam, place) {
  const edge = beam === SUPER ? 1 : field.reach - field.zone + 1;
  return SEATS.find((seat) => place * towards(seat) >= edge) ?? null;
}

/** Whether a padlock is painted on a place. @param {Size} size @param {number} beam @param {number} place */
export const locksAt = ({ reach, lock_in, locked }, beam, place) =>
  Boolean(lock_in || locked) && beam !== SUPER && Math.abs(place) === reach;

/** @param {Field} field @param {number} seat */
export const cowsCaught = (field, seat) =>
  field.cows.filter((place, beam) => zoneAt(field, beam, place) === seat).length;

/** How many ordinary spaces long one of a beam's spaces is drawn. @param {Field} field @param {number} beam */
export const stride = (field, beam) => (beam === SUPER ? field.reach - (field.zone - 1) / 2 : 1);

/** The beam under a pointer, and how far down it is, from 0 to 1. @param {MouseEvent} event */
export function pointedAt(event) {
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const column = Math.floor(((event.clientX - box.left) / box.width) * COLUMNS.length);
  return {
    beam: COLUMNS[Math.max(0, Math.min(COLUMNS.length - 1, column))],
    down: (event.clientY - box.top) / box.height,
  };
}
