// The picture of the board: two saucers, and the beams and cows between them.

import { t } from "../../i18n.js";
import { playerTag, seatClass } from "../../ui/seats.js";
import { vars } from "../../ui/vars.js";
import { html, keyed, nothing } from "../../vendor/lit.js";
import { cowPicture } from "./art/cows.js";
import { padlock } from "./art/dice.js";
import { cowHead, hull, night, pilotShapes } from "./art/scenery.js";
import {
  COLUMNS,
  cowsCaught,
  endOf,
  kindOf,
  lamp,
  locksAt,
  stride,
  towards,
  zoneAt,
} from "./beams.js";

/** @import { Drawing, Player } from "../../board.js" */
/** @import { Field, Move } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Field} field
 * @property {Player[]} players
 * @property {number} near the seat drawn at the bottom
 * @property {number | null} turn
 * @property {number} [winner]
 * @property {Move[]} [offers] each is drawn as a ghost where the cow would land
 * @property {number[]} [lit] beams to light up
 * @property {Move} [pulling] the move that is being made
 * @property {Drawing} [touch] laid over the beams, to take taps
 */

/** @param {Scene} scene */
export function drawSky(scene) {
  const { field, near } = scene;
  const gaze = scene.turn === null ? 0 : towards(scene.turn) * towards(near);
  // Keyed, so that the cows do not glide when the board turns round for the other player.
  const turnedToSeat = keyed(
    near,
    html`
      <div class="cc-scene" ${vars({ gaze })}>
        ${saucer(scene, 1 - near)}
        <div class="cc-field" ${vars({ reach: field.reach, zone: field.zone })}>
          ${winZone(scene, 1 - near)} ${winZone(scene, near)}
          <div class="cc-pasture"></div>
          <div class="cc-beams">${COLUMNS.map((beam) => drawBeam(scene, beam))}</div>
          ${scene.touch ?? nothing}
        </div>
        ${saucer(scene, near)}
      </div>`,
  );
  return html`<div class="cc-sky">${night}${turnedToSeat}</div>`;
}

/** @param {Scene} scene @param {number} seat */
const side = (scene, seat) => `${seatClass(seat)} ${seat === scene.near ? "cc-near" : "cc-far"}`;

/** @param {Scene} scene @param {number} seat */
function mood({ field, winner, pulling, turn }, seat) {
  if (winner !== undefined) return winner === seat ? "cc-winning" : "cc-losing";
  if (pulling !== undefined && turn === seat) return "cc-winning";
  return cowsCaught(field, 1 - seat) > cowsCaught(field, seat) + 1 ? "cc-losing" : "";
}

/** @param {Scene} scene @param {number} seat */
function saucer(scene, seat) {
  const active = scene.turn === seat;
  const count = cowsCaught(scene.field, seat);
  const goal = scene.field.cows_to_win;
  const heads = Array.from(
    { length: goal },
    (_, index) => html`<span class=${index < count ? "cc-got" : ""}>${cowHead}</span>`,
  );
  return html`
    <div class="cc-saucer ${side(scene, seat)} ${active ? "cc-active" : ""} ${mood(scene, seat)}">
      ${hull}
      <div class="cc-cockpit">
        <span class="cc-name">${playerTag(scene, seat)}</span>
        <svg class="cc-bubble" viewBox="0 0 48 48" aria-hidden="true">${pilotShapes(seat)}</svg>
        <span class="cc-tally" role="img" aria-label=${t("cosmic-cows.tally", { count, goal })}>
          ${heads}
        </span>
      </div>
      <div class="cc-lamps">
        ${COLUMNS.map((beam) => lamp(beam, active && scene.lit?.includes(beam)))}
      </div>
    </div>`;
}

/** @param {Scene} scene @param {number} seat */
const winZone = (scene, seat) => html`
  <div class="cc-zone ${side(scene, seat)}" aria-hidden="true">
    <span class="cc-zone-name">${t("cosmic-cows.sign.zone")}</span>
  </div>`;

/** How many spaces below the centre a place is drawn. @param {Scene} scene @param {number} beam @param {number} place */
const depth = (scene, beam, place) => place * towards(scene.near) * stride(scene.field, beam);

/** @param {Scene} scene @param {number} beam */
function drawBeam(scene, beam) {
  const { field, turn, winner } = scene;
  const kind = kindOf(beam);
  const end = endOf(field, beam);
  const spaces = Array.from({ length: 2 * end + 1 }, (_, index) => {
    const owner = zoneAt(field, beam, index - end);
    const locks = locksAt(field, beam, index - end);
    return html`<i class="cc-space ${owner === null ? "" : seatClass(owner)} ${locks ? "cc-locks" : ""}"
      ${vars({ at: depth(scene, beam, index - end) })}>${locks ? padlock : nothing}</i>`;
  });
  const owner = zoneAt(field, beam, field.cows[beam]);
  const at = depth(scene, beam, field.cows[beam]);
  const offer = scene.offers?.find((move) => move.beam === beam);
  const move = scene.pulling?.beam === beam ? scene.pulling : undefined;
  const pulled = move !== undefined || owner === winner;
  const looks = [
    owner === null ? "" : `cc-caught ${seatClass(owner)}`,
    pulled ? "cc-lifted" : "",
    owner === winner ? "cc-dancing" : "",
  ];
  return html`
    <div class="cc-beam cc-${kind} ${scene.lit?.includes(beam) ? "cc-lit" : ""}"
      data-beam=${beam} ${vars({ at, from: move ? depth(scene, beam, move.from) : 0 })}>
      ${spaces}
      ${kind === "sets" ? nothing : writtenName(kind, at)}
      ${pulled && turn !== null ? html`<i class="cc-ray ${side(scene, turn)}"></i>` : nothing}
      ${offer ? ghost(scene, offer) : nothing}
      <div class="cc-cow ${looks.join(" ")}">
        ${cowPicture(beam)} ${locksAt(field, beam, field.cows[beam]) ? padlock : nothing}
        ${move ? html`<span class="cc-moo" aria-hidden="true">${t("cosmic-cows.moo")}</span>` : nothing}
      </div>
    </div>`;
}

/** On the half of the beam that its cow is not on. @param {string} kind @param {number} at */
const writtenName = (kind, at) => html`
  <span class="cc-beam-name ${at < 0 ? "cc-below" : ""}" aria-hidden="true">
    ${t(`cosmic-cows.sign.${kind}`)}
  </span>`;

/** @param {Scene} scene @param {Move} move */
function ghost(scene, { beam, from, to }) {
  const start = depth(scene, beam, from);
  const end = depth(scene, beam, to);
  return html`
    <i class="cc-trail" ${vars({ at: (start + end) / 2, length: Math.abs(end - start) })}></i>
    <div class="cc-cow cc-ghost" ${vars({ at: end })}>${cowPicture(beam)}</div>`;
}
