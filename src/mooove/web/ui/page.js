// The frames that screens away from the board share.

import { ROOT } from "../addresses.js";
import { go, redraw } from "../app.js";
import { t } from "../i18n.js";
import { settingsButton } from "../settings.js";
import { html } from "../vendor/lit.js";
import { iconButton } from "./button.js";
import { mascot } from "./mascot.js";

/** @import { Screen } from "../app.js" */

export const HILLS = html`
  <svg class="hills" viewBox="0 0 1200 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="far" d="M0 40Q150 0 380 32T800 30Q1000 0 1200 28V100H0z" />
    <path class="near" d="M0 55Q250 25 560 58T1200 45V100H0z" />
    <path class="ground" d="M0 85Q300 65 600 82T1200 78V101H0z" />
  </svg>`;

/** @param {string} heading @param {unknown} body @param {string} [look] classes for its `<main>` */
export const page = (heading, body, look = "") => html`
  <header class="sky">
    ${HILLS}
    <div class="page-bar">
      ${iconButton("home", t("lobby.back"), () => go(""))}
      <h1 tabindex="-1">${heading}</h1>
      ${settingsButton()}
    </div>
  </header>
  <main class="page stack ${look}">${body}</main>`;

/** A dead end, and the way out of it. @param {string} text */
export const mishap = (text) => html`
  <main class="moment">
    ${mascot("random")}
    <h1 tabindex="-1">${t("mishap.title")}</h1>
    <p>${text}</p>
    <a class="button primary big" href=${ROOT.href}>${t("lobby.back")}</a>
  </main>`;

export const loading = () => html`
  <main class="moment loading">${mascot()}<h1 tabindex="-1">${t("loading")}</h1></main>`;

/** A screen whose code is fetched when it is first opened. @param {Promise<Screen>} coming @returns {Screen} */
export function whenLoaded(coming) {
  /** @type {Screen} */
  let screen = { title: () => "", draw: loading };
  coming
    .catch(() => ({ title: () => "", draw: () => mishap(t("error.offline")) }))
    .then((loaded) => {
      screen = loaded;
      redraw();
      document.querySelector("h1")?.focus({ preventScroll: true });
    });
  return {
    title: () => screen.title(),
    draw: () => screen.draw(),
    leave: () => coming.then((loaded) => loaded.leave?.()).catch(() => {}),
  };
}
