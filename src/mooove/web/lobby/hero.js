// The top of the lobby: a saucer is making off with one of the o's.

import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { settingsButton } from "../settings.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { HILLS } from "../ui/page.js";
import { playSound } from "../ui/sound.js";
import { html } from "../vendor/lit.js";

const SAUCER = html`
  <svg class="hero-saucer" viewBox="0 0 100 150" stroke="#33241c" stroke-width="3.5">
    <path d="M38 38h24l24 108H14z" fill="#fff6a8" opacity=".55" stroke="none" />
    <path d="M31 24a19 19 0 0138 0z" fill="#d6f5ff" />
    <circle cx="50" cy="18" r="7" fill="#8fd162" stroke-width="2.5" />
    <ellipse cx="50" cy="32" rx="44" ry="12" fill="#b9a6f5" />
    <path d="M26 32h.1M50 35h.1M74 32h.1" stroke="#fff6a8" stroke-width="7" stroke-linecap="round" />
  </svg>`;

export const hero = () => html`
  <header class="hero sky">
    ${HILLS}
    <div class="hero-corners">
      ${server.pocket ? html`<span></span>` : button(t("lobby.code"), () => document.getElementById("code")?.focus(), { look: "quiet" })}
      ${settingsButton()}
    </div>
    <div class="hero-title">
      <button class="hero-cow" aria-label=${t("lobby.pat")} @click=${() => playSound("moo")}>
        ${mascot()}
      </button>
      <h1 tabindex="-1" aria-label="mooove" translate="no">
        <span aria-hidden="true">mo<span class="abducted">${SAUCER}<span>o</span></span>ove</span>
      </h1>
    </div>
    <p>${t("lobby.tagline")}</p>
  </header>`;
