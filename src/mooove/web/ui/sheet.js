// Modal dialogs: a sheet from the bottom of a phone, a card in the middle of a desktop.

import { t } from "../i18n.js";
import { html, render } from "../vendor/lit.js";
import { iconButton } from "./button.js";
import { enterSheetEntry } from "./sheet-history.js";

/** @typedef {{ close(answer?: string): void, redraw(): void }} Sheet */

/** @type {Set<Sheet>} */
const openSheets = new Set();

/**
 * Resolves with the answer given to `close`, or with "" when the sheet is dismissed.
 * @param {string | (() => string)} title
 * @param {(sheet: Sheet) => unknown} body
 * @param {{ wide?: boolean }} [look]
 * @returns {Promise<string>}
 */
export function openSheet(title, body, { wide = false } = {}) {
  const dialog = document.createElement("dialog");
  dialog.className = wide ? "sheet wide" : "sheet";
  /** @type {Sheet} */
  const sheet = {
    close(answer = "") {
      openSheets.delete(sheet);
      dialog.close(answer);
    },
    redraw() {
      const heading = typeof title === "string" ? title : title();
      dialog.setAttribute("aria-label", heading);
      render(frame(heading, body(sheet), sheet), dialog);
    },
  };
  sheet.redraw();
  openSheets.add(sheet);
  dialog.addEventListener("click", (event) => event.target === dialog && sheet.close());
  document.body.append(dialog);
  dialog.showModal();
  enterSheetEntry();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      openSheets.delete(sheet);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** @param {string} heading @param {unknown} body @param {Sheet} sheet */
const frame = (heading, body, sheet) => html`
  <div class="sheet-head">
    <h2>${heading}</h2>
    ${iconButton("close", t("close"), () => sheet.close())}
  </div>
  <div class="sheet-body stack" tabindex="0">${body}</div>`;

export function redrawSheets() {
  for (const sheet of openSheets) sheet.redraw();
}

export function closeSheets() {
  for (const sheet of openSheets) sheet.close();
}

/** False if none was open. */
export function closeTopSheet() {
  const top = [...openSheets].at(-1);
  top?.close();
  if (openSheets.size) enterSheetEntry();
  return top !== undefined;
}

/** An open dialog covers the rest of the page, and hides it from screen readers. */
export const topLayer = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** Asks before something that cannot be undone. @param {string} title @param {string} text @param {string} yes */
export async function confirmed(title, text, yes) {
  const answer = await openSheet(
    title,
    (sheet) => html`
      <p>${text}</p>
      <div class="row end">
        <button class="button" autofocus @click=${() => sheet.close()}>${t("cancel")}</button>
        <button class="button danger" @click=${() => sheet.close("yes")}>${yes}</button>
      </div>`,
  );
  return answer === "yes";
}
