// The time that the person to act has left, and a table that has paused.

import { redraw } from "../app.js";
import { language, t } from "../i18n.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { playSound } from "../ui/sound.js";
import { speak } from "../ui/speech.js";
import { announce } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Session } from "./session.js" */

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const HOUR = 3600;
const MOST_WARNING_SECONDS = 60;

/** In the largest unit that fits, and the next if that is not exact. @param {number} seconds @param {"long" | "narrow"} [unitDisplay] */
export function timeInWords(seconds, unitDisplay = "long") {
  const at = UNITS.findIndex(([, size]) => seconds >= size);
  return UNITS.slice(at, at + 2)
    .map(([unit, size], index) => ({
      unit,
      count: Math.floor((index ? seconds % UNITS[at][1] : seconds) / size),
    }))
    .filter(({ count }) => count)
    .map(({ unit, count }) =>
      count.toLocaleString(language(), { style: "unit", unit, unitDisplay }),
    )
    .join(" ");
}

export class Clock {
  #session;
  /** By this page's own time. @type {number | null} */
  #due = null;
  #timer = 0;
  /** The seat and turn that were last warned. */
  #warned = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {import("../protocol.js").TableFacts} table */
  note({ seconds_left }) {
    this.#due = seconds_left === null ? null : Date.now() + 1000 * seconds_left;
    this.#tick();
  }

  close() {
    clearTimeout(this.#timer);
  }

  get #seconds() {
    return Math.max(0, Math.ceil(((this.#due ?? 0) - Date.now()) / 1000));
  }

  get #isShort() {
    const whole = this.#session.latest.table.turn_seconds ?? 0;
    return this.#seconds <= Math.min(MOST_WARNING_SECONDS, whole / 3);
  }

  #tick() {
    clearTimeout(this.#timer);
    if (this.#due === null || !this.#seconds) return;
    const wait = this.#seconds > 2 * HOUR ? 30_000 : (this.#due - Date.now()) % 1000 || 1000;
    this.#timer = setTimeout(() => {
      if (this.#isShort && this.#session.isReady) this.#warn();
      redraw();
      this.#tick();
    }, wait);
  }

  #warn() {
    const { latest, stage } = this.#session;
    const occasion = `${latest.to_act} ${stage.turnStart?.step}`;
    if (!this.#session.plays(latest.to_act) || occasion === this.#warned || !this.#seconds) return;
    this.#warned = occasion;
    const words = t("clock.left", { time: timeInWords(this.#seconds) });
    announce(words);
    speak(words);
    playSound("turn");
  }

  draw() {
    if (this.#due === null) return nothing;
    const seconds = this.#seconds;
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return html`
      <span class="clock ${this.#isShort ? "short" : ""}" role="timer" aria-label=${t("clock.title")}>
        ${icon("clock")}${seconds < HOUR ? digits : timeInWords(seconds, "narrow")}
      </span>`;
  }
}

/** @param {Session} session */
export function pausedNotice(session) {
  if (!session.latest.table.paused) return nothing;
  const [token] = session.tokens.values();
  const resume = button(t("clock.resume"), () => session.ask("resume", token), { icon: "play" });
  return html`
    <div class="table-notice row"><p role="status">${t("clock.paused")}</p>${token ? resume : nothing}</div>`;
}
