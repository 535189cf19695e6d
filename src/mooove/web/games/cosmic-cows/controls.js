// The dice, the roll button and the pulls. Outside play they are drawn without buttons.

import { t } from "../../i18n.js";
import { icon } from "../../ui/icons.js";
import { digitFor } from "../../ui/keys.js";
import { onLongPress } from "../../ui/long-press.js";
import { about, seatClass } from "../../ui/seats.js";
import { playSound } from "../../ui/sound.js";
import { say } from "../../ui/toast.js";
import { vars } from "../../ui/vars.js";
import { html, nothing } from "../../vendor/lit.js";
import { diePicture, padlock } from "./art/dice.js";
import { sign } from "./art/scenery.js";
import { lamp, PULL_KINDS, SEATS, SUPER } from "./beams.js";
import { diceShowing, keepStep, keptBy } from "./held-dice.js";
import { pullEffect, pullName, spellDice } from "./words.js";

/** @import { CosmicTable, Die, Pull } from "./types.js" */

/** The pulls stay hidden until the dice have settled. @param {CosmicTable} table */
export const pullsShown = ({ view, event, isOver }) =>
  event?.code === "rolled" || isOver ? [] : view.pulls;

/** @param {CosmicTable} table */
const mayRoll = (table) => table.legal.some((step) => keptBy(step));

/** @param {CosmicTable} table */
export function drawControls(table) {
  const opening = table.event?.code === "started";
  return html`
    <div class="cc-controls stack ${table.legal.length || table.throwDice ? "cc-live" : ""}">
      <p class="cc-prompt">${prompt(table)}</p>
      <div class="cc-roll-row">
        <div class="cc-dice ${seatClass(table.view.turn ?? 0)}" role="group" aria-label=${t("cosmic-cows.dice")}>
          ${opening ? openingDice(table) : fiveDice(table)}
        </div>
        ${rollButton(table)}
      </div>
      <div class="cc-pulls" role="group" aria-label=${t("cosmic-cows.pulls")}>
        ${PULL_KINDS.map((kind) => pullButton(table, kind))}
      </div>
    </div>`;
}

/** @param {CosmicTable} table */
function prompt(table) {
  const { view, legal, event } = table;
  if (table.isOver && view.phase !== "over") return t("cosmic-cows.why.game-over");
  if (view.phase === "start" || view.turn === null) return t("cosmic-cows.prompt.start");
  const who = about(table, view.turn);
  if (view.phase === "over") return t("cosmic-cows.prompt.over", who);
  if (event?.code === "pulled") return t("cosmic-cows.prompt.pulling", who);
  if (event?.code === "passed") return t("cosmic-cows.event.passed", who);
  if (table.throwDice) return t("cosmic-cows.prompt.throw");
  if (!legal.length) return t("cosmic-cows.prompt.wait", who);
  const advised = keptBy(table.advice[0]);
  if (advised) {
    return t("cosmic-cows.prompt.advised-keep", {
      count: advised.length,
      dice: spellDice(advised),
    });
  }
  const pull = view.pulls.find(({ action }) => action === table.advice[0]);
  if (pull) return t("cosmic-cows.prompt.advised-pull", { pull: pullName(pull, view.dice) });
  if (legal.includes("pass")) return t("cosmic-cows.prompt.pass");
  if (!mayRoll(table)) {
    const isOpening = table.history?.every(
      ({ code }) => !["kept", "pulled", "passed"].includes(code),
    );
    return t(isOpening ? "cosmic-cows.prompt.pull-first" : "cosmic-cows.prompt.pull");
  }
  const held = table.ui.dice.find((die) => die.held && alike(table, die).some((one) => !one.held));
  if (held) return t("cosmic-cows.prompt.alike", { face: held.face });
  return t(`cosmic-cows.prompt.${view.pulls.length ? "choose" : "roll"}`);
}

/** A step that is not legal is sent too, so that the server says why. @param {CosmicTable} table @param {string} step */
function attempt(table, step) {
  const { view } = table;
  if (table.legal.length) table.send([step]);
  else if (table.throwDice) say(t("cosmic-cows.prompt.throw"));
  else if (view.phase === "over") say(t("cosmic-cows.why.game-over"));
  else if (view.turn !== null && view.turn !== table.seat) {
    say(t("cosmic-cows.why.their-turn", about(table, view.turn)));
  }
}

/** @param {CosmicTable} table */
const openingDice = ({ event }) =>
  SEATS.map(
    (seat) => html`
      <span class="cc-die cc-tumbling" ${vars({ order: seat })}>
        ${diePicture(event?.dice[seat], seat)}
      </span>`,
  );

/** @param {CosmicTable} table */
function fiveDice(table) {
  const { view, event, ui } = table;
  const advised = diceShowing(ui.dice, keptBy(table.advice[0]) ?? []);
  return ui.dice.map((die, order) => {
    const looks = [
      die.held ? "cc-held" : "",
      advised.has(die) ? "advised" : "",
      event?.code === "rolled" && !die.held ? "cc-tumbling" : "",
      !die.face || (view.phase === "roll" && !die.held) ? "cc-in-hand" : "",
    ].join(" ");
    const name = t("cosmic-cows.die", { order: order + 1, count: die.face });
    const picture = html`${diePicture(die.face, view.turn ?? 0)}${die.held ? padlock : nothing}`;
    if (table.mode !== "play") {
      return html`<span class="cc-die ${looks}" role="img" aria-label=${name} ${vars({ order })}>${picture}</span>`;
    }
    return html`
      <button class="cc-die ${looks}" aria-label=${name} aria-pressed=${die.held}
        aria-disabled=${!mayRoll(table)} aria-keyshortcuts=${digitFor(order)} ${vars({ order })}
        @pointerdown=${onLongPress(() => mayRoll(table) && toggle(table, die, true))}
        @click=${(/** @type {MouseEvent} */ tap) => toggle(table, die, tap.shiftKey)}>${picture}</button>`;
  });
}

/** @param {CosmicTable} table @param {Die} die */
const alike = ({ ui }, die) => ui.dice.filter(({ face }) => face === die.face);

/** @param {CosmicTable} table @param {Die} die @param {boolean} withAllAlike */
function toggle(table, die, withAllAlike) {
  if (table.throwDice) return table.throwDice();
  if (!mayRoll(table)) return attempt(table, "keep none");
  const dice = withAllAlike ? alike(table, die) : [die];
  const held = dice.some((one) => !one.held);
  for (const one of dice) one.held = held;
  playSound("tap");
  table.redraw();
}

/** What the main button does now. @param {CosmicTable} table */
function mainMove(table) {
  const { view, legal, throwDice, hurry } = table;
  const roll = t("cosmic-cows.roll");
  if (throwDice)
    return { label: roll, act: throwDice, look: `go cc-throw ${table.isLesson ? "advised" : ""}` };
  if (hurry)
    return {
      label: html`${icon("hurry")}<small>${t("hurry")}</small>`,
      act: hurry,
      look: "cc-hurry",
    };
  const step = legal.includes("pass") ? "pass" : keepStep(table.ui.dice);
  const left = html`<small>${t("cosmic-cows.roll.left", { count: view.rerolls })}</small>`;
  return {
    label:
      step === "pass" ? t("cosmic-cows.pass") : html`${roll} ${isDeciding(table) ? left : nothing}`,
    act: () => attempt(table, step),
    look: table.advice[0] === step ? "go advised" : "go",
    isOff: !legal.includes(step),
  };
}

/** @param {CosmicTable} table */
const isDeciding = ({ view, isOver }) => view.phase === "decide" && !isOver;

/** @param {CosmicTable} table */
function rollButton(table) {
  if (table.mode !== "play") {
    const left = t("cosmic-cows.rerolls", { count: table.view.rerolls });
    return html`<span class="cc-roll cc-rerolls">${isDeciding(table) ? left : nothing}</span>`;
  }
  const { label, act, look, isOff = false } = mainMove(table);
  return html`
    <button class="button cc-roll ${look}" aria-disabled=${isOff} aria-keyshortcuts="Space"
      ?data-autofocus=${!isOff} @click=${act}>${label}</button>`;
}

/** @param {CosmicTable} table @param {(typeof PULL_KINDS)[number]} kind */
function pullButton(table, kind) {
  const step = `pull ${kind}`;
  const pull = pullsShown(table).find(({ action }) => action === step);
  const looks = [
    `cc-pull cc-pull-${kind}`,
    pull ? "cc-offered" : "",
    table.advice[0] === step ? "advised" : "",
    pull && table.event?.code === "pulled" ? "cc-chosen" : "",
  ].join(" ");
  const face = pull
    ? offeredPull(table, pull)
    : html`
      <span class="cc-pull-moves">${sign(kind)}</span>
      <b>${t(`cosmic-cows.pull.${kind}`)}</b>
      <small class="cc-pull-detail">${t(`cosmic-cows.wants.${kind}`)}</small>`;
  if (table.mode !== "play") return html`<div class=${looks}>${face}</div>`;
  const isLegal = table.legal.includes(step);
  return html`
    <button class="button primary ${looks}" aria-disabled=${!isLegal} ?data-autofocus=${isLegal}
      aria-keyshortcuts="${digitFor(table.ui.dice.length + PULL_KINDS.indexOf(kind))}${isLegal && !mayRoll(table) ? " Space" : ""}"
      @click=${() => attempt(table, step)}>${face}</button>`;
}

/** @param {CosmicTable} table @param {Pull} pull */
const offeredPull = ({ view }, pull) => html`
  <span class="cc-pull-moves" aria-hidden="true">
    ${pull.moves.map(({ beam, from, to }) => html`<span>${lamp(beam)}${beam === SUPER && to !== from ? nothing : `+${Math.abs(to - from)}`}</span>`)}
  </span>
  <b>${pullName(pull, view.dice)}</b>
  <small class="cc-pull-detail">${t("cosmic-cows.pull.effect", { effect: pullEffect(pull, view) })}</small>`;
