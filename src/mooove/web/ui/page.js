// The frames that screens away from the board share.

import { ROOT } from "../api.js";
import { go } from "../app.js";
import { t } from "../i18n.js";
import { settingsButton } from "../settings.js";
import { html } from "../vendor/lit.js";
import { iconButton } from "./button.js";
import { mascot } from "./mascot.js";

/** @param {string} heading @param {unknown} body @param {string} [look] classes for its `<main>` */
export const page = (heading, body, look = "") => html`
  <header class="page-bar">
    ${iconButton("home", t("lobby.back"), () => go(""))}
    <h1 tabindex="-1">${heading}</h1>
    ${settingsButton()}
  </header>
  <main class="page ${look}">${body}</main>`;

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
