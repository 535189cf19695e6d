// Leads a learner through a game's lessons, at a table whose dice and cards follow their script.

import { redraw } from "../app.js";
import { t } from "../i18n.js";
import { forgetTable, updateKeys } from "../keyring.js";
import { playBot } from "../lobby/open-table.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { playSound } from "../ui/sound.js";
import { hush, speak } from "../ui/speech.js";
import { announce, say } from "../ui/toast.js";
import { vars } from "../ui/vars.js";
import { html, nothing } from "../vendor/lit.js";
import { lastSentence } from "./log.js";

/** @import { Lesson } from "../board.js" */
/** @import { Session } from "./session.js" */

/** Each lesson with the steps between which the learner plays. @param {Lesson[]} lessons */
function placed(lessons) {
  let end = 0;
  return lessons.map((lesson, index) => {
    const start = end + (lesson.before?.length ?? 0);
    end = start + (lesson.expect?.length ?? 0);
    return { ...lesson, index, start, end };
  });
}

/** @param {string[]} steps */
const inAnyOrder = (steps) => [...steps].sort().join();

export class Tutorial {
  /** The step of the event that waits for "Next", and how to let it go. @type {{ step: number, resume(): void } | null} */
  #paused = null;
  #announced = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.lessons = placed(session.game.board.tutorial.lessons);
    this.passed = session.keys.lesson ?? 0;
  }

  /** @param {number} step */
  #lessonAt(step) {
    return this.lessons.slice(this.passed).find(({ expect, end }) => !expect?.length || step < end);
  }

  /** The lesson on show: none while events play out, or after the last. */
  get lesson() {
    const { stage } = this.session;
    const step = this.#paused?.step ?? stage.shown.step;
    const lesson = this.#lessonAt(step);
    return lesson && lesson.start <= step && (this.#paused || stage.isSettled) ? lesson : undefined;
  }

  get isFinished() {
    const { stage } = this.session;
    return stage.isSettled && !this.#lessonAt(stage.shown.step);
  }

  /** Whether the learner is to read rather than play. */
  get isTalking() {
    return !this.expected.length;
  }

  /** What is left to play of this lesson. */
  get expected() {
    const { lesson, session } = this;
    return lesson?.expect?.slice(session.stage.shown.step - lesson.start) ?? [];
  }

  /** @param {number} step @returns {Promise<void> | undefined} */
  pauseAt(step) {
    const lesson = this.#lessonAt(step);
    if (!lesson || lesson.expect?.length || lesson.start > step) return undefined;
    return new Promise((resume) => {
      this.#paused = { step, resume: () => resume(undefined) };
      redraw();
    }).then(() => this.pauseAt(step));
  }

  /** The script's own steps for a move that follows it; else null. @param {string[]} steps */
  check(steps) {
    const scripted = this.expected.slice(0, steps.length);
    if (inAnyOrder(scripted) === inAnyOrder(steps)) return scripted;
    say(t("tutorial.follow"));
    playSound("nope");
    return null;
  }

  /** @param {number} index */
  #pass(index) {
    this.passed = index + 1;
    updateKeys(this.session.id, { lesson: this.passed });
    const paused = this.#paused;
    this.#paused = null;
    hush();
    playSound("tap");
    if (paused) paused.resume();
    else redraw();
  }

  #playOn() {
    updateKeys(this.session.id, { lesson: undefined });
    this.session.tutorial = undefined;
    redraw();
  }

  #playForReal() {
    forgetTable(this.session.id);
    return playBot(this.session.game, "gentle");
  }

  #text() {
    if (this.isFinished) return t("tutorial.finished");
    if (this.session.stage.throwDice) return t("tutorial.throw");
    return this.lesson ? t(this.lesson.text) : "";
  }

  #buttons() {
    const { lesson, session } = this;
    if (this.isFinished) {
      return [
        button(t("tutorial.real"), () => this.#playForReal(), { look: "go", focus: true }),
        session.latest.status === "over"
          ? nothing
          : button(t("tutorial.play-on"), () => this.#playOn()),
      ];
    }
    if (!lesson || lesson.expect?.length) return nothing;
    return button(t("tutorial.next"), () => this.#pass(lesson.index), { look: "go", focus: true });
  }

  draw() {
    const done = this.#lessonAt(this.#paused?.step ?? this.session.stage.shown.step)?.index;
    return html`
      <section class="lesson row" aria-label=${t("tutorial.lesson")} data-above-toasts data-situation=${this.passed}
        ${vars({ progress: (done ?? this.lessons.length) / this.lessons.length })}>
        ${mascot(this.isFinished ? "winner" : "expert")}
        <p>${this.#text() || html`<i>${lastSentence(this.session)}</i>`}</p>
        <div class="row end">${this.#buttons()}</div>
      </section>`;
  }

  /** Rings what the lesson is about, and reads the lesson out. */
  drawn() {
    for (const element of document.querySelectorAll("[data-spotlight]")) {
      element.removeAttribute("data-spotlight");
    }
    const { spotlight } = this.lesson ?? {};
    for (const element of spotlight ? document.querySelectorAll(spotlight) : []) {
      element.setAttribute("data-spotlight", "");
    }
    const text = this.#text();
    if (text && text !== this.#announced) {
      announce(text);
      speak(text);
    }
    this.#announced = text;
  }
}
