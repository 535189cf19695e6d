import { html, nothing } from "../vendor/lit.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {unknown} label
 * @param {(event: Event) => unknown} onClick
 * @param {{ look?: string, icon?: IconName, name?: string, focus?: boolean }} [more]
 *   `look` is its classes, `name` what a screen reader calls it if the label is not enough, and
 *   `focus` makes it the first home for a lost focus.
 */
export const button = (label, onClick, { look = "", icon: picture, name, focus } = {}) => html`
  <button type="button" class="button ${look}" aria-label=${name ?? nothing}
    data-autofocus=${focus ? "first" : nothing} @click=${onClick}>
    ${picture ? icon(picture) : nothing}${label}
  </button>`;

/** @param {IconName} picture @param {string} name @param {(event: Event) => unknown} onClick */
export const iconButton = (picture, name, onClick) => html`
  <button type="button" class="icon-button" aria-label=${name} title=${name} @click=${onClick}>
    ${icon(picture)}
  </button>`;
