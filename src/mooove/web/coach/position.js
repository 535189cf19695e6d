// For people with the cardboard box: set up a Cosmic Cows position, and get advice.

import { api, explain } from "../api.js";
import { redraw } from "../app.js";
import { gameNamed, server } from "../catalogue.js";
import {
  drawEditor,
  FIRST_SETUP,
  readPosition,
  writePosition,
} from "../games/cosmic-cows/editor.js";
import { t } from "../i18n.js";
import { invitation } from "../invite.js";
import { button } from "../ui/button.js";
import { page } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { adviceChoices } from "./choices.js";
import phrasebook from "./games/cosmic-cows.js";
import { percent } from "./words.js";

/** @import { Setup } from "../games/cosmic-cows/editor.js" */
/** @import { Field, View } from "../games/cosmic-cows/types.js" */
/** @import { Hint } from "./types.js" */

const GAME = "cosmic-cows";
/** A dragged cow passes many places, none of which needs advice. */
const SETTLING_MS = 120;
const RETRY_MS = 2000;

/** @param {Setup} setup */
const addressOf = (setup) => `#position=${writePosition(setup).replaceAll(" ", "+")}`;

/** @param {number} seat */
const seatName = (seat) => t(`cosmic-cows.editor.seat.${seat}`);

class Study {
  #game = gameNamed(GAME);
  #options = /** @type {Field} */ (this.#game.defaults);
  #setup = FIRST_SETUP;
  /** The last answer, which stays in sight, faded, until the next. @type {(Hint & { view: View, chances: number[] }) | null} */
  #answer = null;
  /** What Undo goes back to, the latest last. @type {Setup[]} */
  #earlier = [];
  #isFresh = false;
  #trouble = "";
  #shown = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isOpen = true;

  /** @param {string} position */
  constructor(position) {
    const setup = readPosition(position, this.#options);
    if (position && !setup) say(t("coach.position.unreadable"));
    this.#setup = setup ?? FIRST_SETUP;
    this.#ask();
  }

  close() {
    this.#isOpen = false;
  }

  /** @param {Setup} setup @param {boolean} [isSameDrag] */
  #change(setup, isSameDrag = false) {
    const hasMoved = writePosition(setup) !== writePosition(this.#setup);
    if (hasMoved && !isSameDrag) this.#earlier.push(this.#setup);
    this.#show(setup);
  }

  /** @param {Setup} setup */
  #show(setup) {
    const hasMoved = writePosition(setup) !== writePosition(this.#setup);
    this.#setup = setup;
    if (hasMoved) {
      this.#isFresh = false;
      this.#askIn(SETTLING_MS);
    }
    redraw();
  }

  /** @param {number} ms */
  #askIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.#isOpen) return;
      history.replaceState(null, "", addressOf(this.#setup));
      this.#ask();
    }, ms);
  }

  async #ask() {
    const position = writePosition(this.#setup);
    const reply = await api(`games/${GAME}/hint`, { position }).catch((error) => ({ error }));
    if (position !== writePosition(this.#setup)) return;
    const isWon = reply.error?.code === "bad-position" || reply.view?.phase === "over";
    this.#answer = reply.error || isWon ? null : reply;
    this.#trouble = isWon ? t("coach.position.won") : reply.error && explain(reply.error);
    if (reply.error && !isWon) this.#askIn(RETRY_MS);
    this.#isFresh = true;
    this.#shown = 0;
    redraw();
  }

  #advice() {
    if (!this.#answer) return html`<p role="status">${this.#trouble || t("loading")}</p>`;
    const { advice, chances, view } = this.#answer;
    const seat = view.turn ?? 0;
    if (!advice.length) {
      const fields = { name: seatName(seat), chance: percent(chances[seat], 1) };
      return html`<p role="status">${t("coach.position.before-roll", fields)}</p>`;
    }
    const voice = { game: this.#game, phrasebook, players: [] };
    return adviceChoices(voice, { advice, seat, shown: this.#shown }, (index) => {
      this.#shown = index;
      redraw();
    });
  }

  draw() {
    const answer = this.#isFresh ? this.#answer : null;
    const editor = drawEditor({
      setup: this.#setup,
      options: this.#options,
      change: (setup, isSameDrag) => this.#change(setup, isSameDrag),
      undo: this.#earlier.length ? () => this.#show(this.#earlier.pop() ?? FIRST_SETUP) : undefined,
      advice: answer?.advice[this.#shown]?.steps,
      pulls: answer?.view.pulls,
    });
    const share = () =>
      openSheet(t("coach.position.share"), () => invitation(addressOf(this.#setup)));
    const body = html`
      <section class="panel coach-study" aria-label=${t("coach.position.advice")} aria-busy=${!this.#isFresh}>
        ${this.#advice()}
      </section>
      ${editor}
      <div class="row centre">
        ${server.pocket ? nothing : button(t("coach.position.share"), share, { icon: "copy" })}
        ${button(t("coach.position.clear"), () => this.#change(FIRST_SETUP), { icon: "close" })}
      </div>`;
    return page(t("coach.position"), body, "coach-position");
  }
}

/** @param {URLSearchParams} fragment @returns {import("../app.js").Screen} */
export function positionScreen(fragment) {
  const study = new Study(fragment.get("position") ?? "");
  return { title: () => t("coach.position"), draw: () => study.draw(), leave: () => study.close() };
}
