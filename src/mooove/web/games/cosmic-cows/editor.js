// Setting up a position by hand, for people who are playing with the cardboard box.

import { t } from "../../i18n.js";
import { choices } from "../../ui/choices.js";
import { icon } from "../../ui/icons.js";
import { html, live } from "../../vendor/lit.js";
import { diePicture } from "./art/dice.js";
import { beamName, COLUMNS, endOf, pointedAt, SEATS, stride, towards } from "./beams.js";
import { diceShowing, inOrder, keptBy } from "./held-dice.js";
import { drawSky } from "./sky.js";
import { whereIs } from "./words.js";

/** @import { Field, Pull } from "./types.js" */

/**
 * @typedef {object} Setup
 * @property {number[]} cows
 * @property {number} turn
 * @property {number[]} dice in the order shown; remembered while `rerolls` is null
 * @property {number | null} rerolls null before the turn's first roll
 * @property {number} beam the one that the arrow buttons move
 */

/**
 * @typedef {object} Editor
 * @property {Setup} setup
 * @property {Omit<Field, "cows">} options
 * @property {(setup: Setup, isSameDrag?: boolean) => void} change
 * @property {() => void} [undo]
 * @property {string[]} [advice] a gesture to point out
 * @property {Pull[]} [pulls] the view's pulls for this position, so that an advised one is drawn
 */

const FACES = 6;
const POSITION = /^((?:[-+]?\d+[ ,]+){9})p([12])(?: +([1-6]{5}) +([0-2]))?$/;

/** @type {Setup} */
export const FIRST_SETUP = {
  cows: COLUMNS.map(() => 0),
  turn: 0,
  dice: [2, 2, 4, 5, 6],
  rerolls: 2,
  beam: 0,
};

/**
 * Null unless the text is a position before or after a roll, with every cow on her beam.
 * @param {string} text @param {Pick<Field, "reach">} options @returns {Setup | null}
 */
export function readPosition(text, options) {
  const found = POSITION.exec(text.trim().toLowerCase().replaceAll("\u2212", "-"));
  if (!found) return null;
  const [, places, player, faces, rerolls] = found;
  const cows = (places.match(/[-+]?\d+/g) ?? []).map(Number);
  if (cows.some((place, beam) => Math.abs(place) > endOf(options, beam))) return null;
  const roll = faces
    ? { dice: [...faces].map(Number), rerolls: Number(rerolls) }
    : { rerolls: null };
  return { ...FIRST_SETUP, cows, turn: Number(player) - 1, ...roll };
}

/** @param {Setup} setup */
export function writePosition({ cows, turn, dice, rerolls }) {
  const roll = rerolls === null ? "" : ` ${dice.toSorted().join("")} ${rerolls}`;
  return `${cows.join(",")} p${turn + 1}${roll}`;
}

/** @param {Editor} editor */
export function drawEditor(editor) {
  const { setup, options, change, advice = [], pulls = [] } = editor;
  const players = SEATS.map((seat) => ({
    name: t(`cosmic-cows.editor.seat.${seat}`),
    bot: null,
    away: false,
  }));
  const field = { ...options, cows: setup.cows };
  const offers = pulls.find((pull) => pull.action === advice[0])?.moves;
  const touch = touchSurface(editor, field);
  const seats = SEATS.map((seat) => ({ value: seat, label: players[seat].name }));
  const rolls = [
    { value: null, label: t("cosmic-cows.editor.not-rolled") },
    ...[2, 1, 0].map((count) => ({ value: count, label: count })),
  ];
  return html`
    <div class="cc-editor">
      ${drawSky({ field, players, near: 0, turn: setup.turn, offers, lit: [setup.beam], touch })}
      <div class="stack">
        <div class="cc-editor-dice row">
          ${turnableDice(editor)}
          <button class="button" aria-label=${t("cosmic-cows.editor.undo")} title=${t("cosmic-cows.editor.undo")}
            aria-disabled=${!editor.undo} @click=${() => editor.undo?.()}>${icon("undo")}</button>
        </div>
        <p class="soft">${t("cosmic-cows.editor.help")}</p>
        ${choices(t("cosmic-cows.editor.turn"), seats, setup.turn, (turn) => change({ ...setup, turn }))}
        ${choices(t("cosmic-cows.editor.rerolls"), rolls, setup.rerolls, (rerolls) =>
          change({ ...setup, rerolls }),
        )}
        ${cowMover(editor, players)}
        <p class="sr-only" role="status">${whereIs(field, setup.beam, { seat: null, players })}</p>
      </div>
    </div>`;
}

/** @param {Editor} editor @param {number} beam @param {number} wanted @param {boolean} [isSameDrag] */
function moveCow({ setup, options, change }, beam, wanted, isSameDrag) {
  const end = endOf(options, beam);
  const place = Math.max(-end, Math.min(end, wanted));
  if (place !== setup.cows[beam]) hasDragged = true;
  else if (beam === setup.beam) return;
  change({ ...setup, beam, cows: setup.cows.with(beam, place) }, isSameDrag);
}

/** Whether a cow has moved since the mouse button went down. */
let hasDragged = false;

/** A finger taps a cow into place, and its swipe scrolls the page. Only a mouse drags. @param {Editor} editor @param {Field} field */
function touchSurface(editor, field) {
  /** @param {MouseEvent} event @param {number} beam @param {boolean} [isSameDrag] */
  const follow = (event, beam, isSameDrag) => {
    const spaces = (pointedAt(event).down - 0.5) * (2 * field.reach + 2);
    moveCow(editor, beam, Math.round(spaces / stride(field, beam)), isSameDrag);
  };
  /** @param {PointerEvent & { currentTarget: Element }} event */
  const grab = (event) => {
    if (event.pointerType !== "mouse") return;
    hasDragged = false;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event, pointedAt(event).beam);
  };
  /** @param {PointerEvent & { currentTarget: Element }} event */
  const drag = (event) => {
    const isHeld = event.currentTarget.hasPointerCapture(event.pointerId);
    if (isHeld && event.pointerType === "mouse") follow(event, editor.setup.beam, hasDragged);
  };
  /** A swipe ends in `pointercancel` instead. @param {PointerEvent} event */
  const tap = (event) => event.pointerType !== "mouse" && follow(event, pointedAt(event).beam);
  return html`<div class="cc-touch" @pointerdown=${grab} @pointermove=${drag} @pointerup=${tap}></div>`;
}

/** @param {Editor} editor */
function turnableDice({ setup, change, advice = [] }) {
  const rolled = setup.rerolls !== null;
  const dice = inOrder(rolled ? setup.dice : [], false);
  const advised = diceShowing(dice, keptBy(advice[0]) ?? []);
  /** @param {number} index */
  const turnOver = (index) => {
    if (!rolled) return change({ ...setup, rerolls: FIRST_SETUP.rerolls });
    change({ ...setup, dice: setup.dice.with(index, (setup.dice[index] % FACES) + 1) });
  };
  return html`
    <div class="cc-dice" role="group" aria-label=${t("cosmic-cows.dice")}>
      ${dice.map(
        (die, index) => html`
          <button class="cc-die ${advised.has(die) ? "advised" : ""}" data-meaning="turn over" @click=${() => turnOver(index)}
            aria-label=${t("cosmic-cows.die", { order: index + 1, count: die.face })}>
            ${diePicture(die.face, setup.turn)}
          </button>`,
      )}
    </div>`;
}

/** The way to move a cow by keyboard, or with big fingers. @param {Editor} editor @param {{ name: string }[]} players */
function cowMover(editor, players) {
  const { setup, change } = editor;
  /** @param {Event & { target: HTMLSelectElement }} event */
  const pick = (event) => change({ ...setup, beam: Number(event.target.value) });
  /** @param {number} seat */
  const arrow = (seat) => html`
    <button class="button cc-arrow" aria-label=${t("cosmic-cows.editor.towards", { name: players[seat].name })}
      @click=${() => moveCow(editor, setup.beam, setup.cows[setup.beam] + towards(seat))}>
      ${icon(seat === 0 ? "next" : "back")}
    </button>`;
  return html`
    <div class="cc-mover">
      <label class="field">
        <span>${t("cosmic-cows.editor.beam")}</span>
        <select @change=${pick}>
          ${COLUMNS.map(
            (beam) =>
              html`<option value=${beam} .selected=${live(beam === setup.beam)}>${beamName(beam)}</option>`,
          )}
        </select>
      </label>
      ${arrow(1)} ${arrow(0)}
    </div>`;
}
