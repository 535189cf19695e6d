// What prompts are made of.

import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit.js";
import { cancel } from "./gestures.js";
import { aimed } from "./steps.js";
import { classes } from "./touches.js";
import { cardName, text } from "./words.js";

/** @import { Table } from "./types.js" */
/** @typedef {{ name: string, words: unknown, buttons?: unknown[], picture?: unknown }} Prompt */
/** @typedef {{ look?: string, advised?: boolean, off?: boolean, first?: boolean, step?: string, key?: string }} ButtonLook `first` makes it the main button. */

/** @param {unknown} label @param {() => void} onTap @param {ButtonLook} [how] */
export const button = (
  label,
  onTap,
  { look = "", advised, off = false, first = false, step, key = "" } = {},
) => html`
  <button class=${classes({ [`button ${look}`]: true, advised })} aria-disabled=${off}
    data-step=${step ?? nothing} ?data-autofocus=${first}
    aria-keyshortcuts=${`${key} ${first ? "Space" : ""}`.trim() || nothing} @click=${onTap}>${label}</button>`;

/** A button for one step. @param {Table} table @param {string} step @param {unknown} label @param {(table: Table, step: string) => void} act @param {ButtonLook} [how] */
export const stepButton = (table, step, label, act, how) =>
  button(label, () => act(table, step), {
    step,
    advised: table.advice.includes(step),
    off: !aimed(table).legal.includes(step),
    ...how,
  });

/** @param {Table} table */
export const cancelButton = (table) => html`
  <button class="button lc-cancel" aria-label=${text("button.cancel")} title=${text("button.cancel")}
    @click=${() => cancel(table)}>${icon("close")}</button>`;

/** @param {string} card @param {string} words */
export const titled = (card, words) => html`<b>${cardName(card)}.</b> ${words}`;
