// This device's language, speed and sound.

import { attempt } from "./api.js";
import { redraw } from "./app.js";
import { LANGUAGES, language, setLanguage, t } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { iconButton } from "./ui/button.js";
import { choices } from "./ui/choices.js";
import { icon } from "./ui/icons.js";
import { openSheet } from "./ui/sheet.js";
import { isMuted, playSound, setMuted } from "./ui/sound.js";
import { html } from "./vendor/lit.js";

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

/** @param {boolean} muted */
function chooseMuted(muted) {
  setMuted(muted);
  playSound("pop");
  redraw();
}

/** @param {string} code */
const chooseLanguage = (code) => attempt(code, () => setLanguage(code).finally(redraw));

export function settings() {
  const speeds = Object.keys(SPEEDS).map((value) => ({ value, label: t(`speed.${value}`) }));
  const sounds = [
    { value: false, label: html`${icon("sound")}${t("sound.on")}` },
    { value: true, label: html`${icon("muted")}${t("sound.off")}` },
  ];
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: html`<span lang=${value}>${name}</span>`,
  }));
  return [
    choices(t("settings.speed"), speeds, speed(), chooseSpeed),
    choices(t("settings.sound"), sounds, isMuted(), chooseMuted),
    choices(t("settings.language"), languages, language(), chooseLanguage),
  ];
}

export const settingsButton = () =>
  iconButton("globe", t("settings.title"), () => openSheet(() => t("settings.title"), settings));
