// This device's text size, voice, sound, speed and language.

import { attempt } from "./api.js";
import { redraw } from "./app.js";
import { LANGUAGES, language, setLanguage, t } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { iconButton } from "./ui/button.js";
import { choices, toggle } from "./ui/choices.js";
import { buzz, buzzes, canBuzz, setBuzzing } from "./ui/phone.js";
import { openSheet } from "./ui/sheet.js";
import { isMuted, playSound, setMuted } from "./ui/sound.js";
import { localVoice, readsAloud, setReadingAloud, speak } from "./ui/speech.js";
import { isTextLarge, setBigText, wantsBigText } from "./ui/text-size.js";
import { html, nothing } from "./vendor/lit.js";

/** How long a move takes to play out, against normal. @type {Record<string, number>} */
const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

const speed = () => recall("speed", "normal");
export const pace = () => SPEEDS[speed()] ?? 1;

export function applySpeed() {
  document.documentElement.style.setProperty("--speed", String(pace()));
}

/** @param {string} name */
function chooseSpeed(name) {
  remember("speed", name);
  applySpeed();
  redraw();
}

/** @param {boolean} isOn */
function chooseSound(isOn) {
  setMuted(!isOn);
  playSound("pop");
}

/** @param {boolean} isOn */
function chooseReadingAloud(isOn) {
  setReadingAloud(isOn);
  speak(t("settings.aloud.on"));
}

/** @param {boolean} isOn */
function chooseBuzzing(isOn) {
  setBuzzing(isOn);
  buzz();
}

/** @param {string} key @param {boolean} isOn @param {(isOn: boolean) => unknown} set */
export const setting = (key, isOn, set) =>
  toggle(t(key), isOn, (wanted) => {
    set(wanted);
    redraw();
  });

export const buzzSwitch = () =>
  canBuzz() ? setting("settings.buzz", buzzes(), chooseBuzzing) : nothing;

/** @param {string} code */
const chooseLanguage = (code) => attempt(code, () => setLanguage(code).finally(redraw));

/** @param {unknown} [aloudExtras] shown under "Read aloud" while that works @param {unknown} [switches] more of them */
export function settings(aloudExtras = nothing, switches = nothing) {
  const speeds = Object.keys(SPEEDS).map((value) => ({ value, label: t(`speed.${value}`) }));
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: html`<span lang=${value}>${name}</span>`,
  }));
  const isLargeAlready = isTextLarge() && !wantsBigText();
  const noVoice = html`<p class="soft" role="status">${t("settings.aloud.no-voice")}</p>`;
  return html`
    <div class="switches">
      ${isLargeAlready ? nothing : setting("settings.big", wantsBigText(), setBigText)}
      ${setting("settings.aloud", readsAloud(), chooseReadingAloud)}
      ${readsAloud() ? (localVoice() ? aloudExtras : noVoice) : nothing}
      ${setting("settings.sound", !isMuted(), chooseSound)} ${switches}
    </div>
    ${choices(t("settings.speed"), speeds, speed(), chooseSpeed)}
    ${choices(t("settings.language"), languages, language(), chooseLanguage)}`;
}

export const settingsButton = () =>
  iconButton("globe", t("settings.title"), () =>
    openSheet(
      () => t("settings.title"),
      () => settings(),
    ),
  );
