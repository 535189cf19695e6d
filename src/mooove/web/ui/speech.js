// Reading aloud. Only the device's own voices are used, so that no words leave it.

import { language } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

let isOverheard = () => false;
let lastSaid = "";

export const readsAloud = () => recall("read-aloud", false);

/** @param {boolean} isOn */
export function setReadingAloud(isOn) {
  remember("read-aloud", isOn);
  hush();
}

/** One for the page's language, in the player's own accent if there is one. */
export function localVoice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-");
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language(),
  );
  const accented = voices.filter((voice) => navigator.languages.includes(tagOf(voice)));
  return voices.find((voice) => voice.default) ?? accented[0] ?? voices[0];
}

/** @param {() => void} changed called when the voices, which load late, have come */
export function prepareVoices(changed) {
  synthesis?.addEventListener?.("voiceschanged", changed);
  if (readsAloud()) localVoice();
  // An iPhone speaks only once it has spoken during a tap.
  addEventListener("click", () => speak(""), { once: true, capture: true });
}

/** After whatever is being said. For words that anyone may hear. @param {string} text */
export function speak(text) {
  const voice = readsAloud() && localVoice();
  if (!voice || (text === lastSaid && synthesis?.speaking)) return;
  lastSaid = text;
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

/** For words that could give a hidden card away. @param {string} text @param {string | null} [otherwise] for all to hear */
export function speakSecret(text, otherwise) {
  const words = isOverheard() ? otherwise : text;
  if (words) speak(words);
}

/** @param {() => boolean} test whether a rival would hear a secret now */
export function guardSecrets(test) {
  isOverheard = test;
}

export function hush() {
  lastSaid = "";
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}
