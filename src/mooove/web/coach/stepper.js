// The game stepped through on its own board, with the coach's comments.

import { redraw } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";
import { replaceAddress } from "../ui/sheet-history.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { adviceChoices, markBadge } from "./choices.js";
import { showsFigures } from "./figures.js";
import { graph } from "./graph.js";
import { markedMoments } from "./key-moments.js";
import { luckBadge, luckStory } from "./luck.js";
import { tryAgain } from "./play-on.js";
import { resignations } from "./totals.js";
import { costOf, inWords } from "./words.js";

/** @import { Json, Table } from "../board.js" */
/** @import { Reading } from "./types.js" */

export class Stepper {
  #index = 0;
  /** Which choice the board points out: 0 is the one played, 1 the best. */
  #shown = 0;
  /** @type {Json} */
  #ui;

  /** @param {Reading} reading */
  constructor(reading) {
    this.reading = reading;
    this.#index = this.#moments.findIndex(({ step }) => step >= reading.from);
    this.#ui = reading.game.board.freshUi(this.#moment.view, undefined);
  }

  get #moments() {
    return this.reading.review.moments;
  }

  get #moment() {
    return this.#moments[this.#index];
  }

  get #choices() {
    const { played, best, accurate } = this.#moment;
    const choices = played ? [played, ...(best && !accurate ? [best] : [])] : [];
    return showsFigures() ? choices : choices.map((one) => ({ ...one, win_chance: undefined }));
  }

  /** From elsewhere on the page. @param {number} index @param {boolean} showsBest */
  jumpTo(index, showsBest) {
    this.#stepTo(index);
    if (showsBest) this.#choose(this.#choices.length - 1);
    const stepper = /** @type {HTMLElement | null} */ (document.querySelector(".coach-stepper"));
    stepper?.focus({ preventScroll: true });
  }

  /** Brings the whole board into sight too. @param {number} index */
  #stepTo(index) {
    this.#show(index);
    document.querySelector(".coach-stepper")?.scrollIntoView({ block: "end" });
  }

  /** @param {number} index */
  #show(index) {
    if (!this.#moments[index]) return;
    this.#index = index;
    this.#shown = 0;
    this.#ui = this.reading.game.board.freshUi(this.#moment.view, undefined);
    redraw();
  }

  /** @param {number} shown */
  #choose(shown) {
    this.#shown = Math.max(0, shown);
    redraw();
  }

  draw() {
    const { reading } = this;
    return html`
      <section class="coach-stepper" aria-label=${t("coach.steps")} tabindex="-1">
        <div class="coach-overview">${showsFigures() ? graph(reading, this.#index, (index) => this.#show(index)) : nothing}</div>
        <div class="coach-board"><div class="board-area">${reading.game.board.draw(this.#table())}</div></div>
        <div class="coach-talk stack">${this.#comment()} ${this.#buttons()}</div>
      </section>`;
  }

  /** The view is the chooser's, hand and all, but the board keeps the reader's way up. @returns {Table} */
  #table() {
    const { players, you, review } = this.reading;
    const { view } = this.#moment;
    const stepper = this;
    return {
      view,
      seat: you,
      legal: [],
      players,
      options: review.record.options,
      mode: "review",
      event: null,
      advice: this.#choices[this.#shown]?.steps ?? [],
      get ui() {
        return stepper.#ui;
      },
      set ui(ui) {
        stepper.#ui = ui;
      },
      redraw,
      send: async () => false,
      preview: async () => null,
    };
  }

  #comment() {
    const { reading } = this;
    const { seat, luck, played, best } = this.#moment;
    const labels = [t("coach.played"), t("coach.best")];
    const offer = { advice: this.#choices, labels, seat: seat ?? 0, shown: this.#shown };
    const lucky = luck.map(
      (one) => html`<p>${luckStory(reading, one)} ${showsFigures() ? luckBadge(one) : nothing}</p>`,
    );
    return html`
      <div class="coach-comment stack">
        <div role="status">
          ${lucky}
          <p class="coach-verdict row">
            ${seat === null ? html`<b>${t("coach.steps.end")} ${resignations(reading)}</b>` : playerTag(reading, seat)}
            ${played ? html`<span class="sr-only">${inWords(reading, played.move)}.</span>` : nothing}
            ${played ? this.#verdict(Boolean(best)) : nothing}
          </p>
        </div>
        ${played ? adviceChoices(reading, offer, (shown) => this.#choose(shown)) : nothing}
      </div>`;
  }

  /** @param {boolean} wasFree */
  #verdict(wasFree) {
    const { mark, accurate, loss = 0, margin = 0, stand_in } = this.#moment;
    if (stand_in) return t("coach.verdict.stand-in");
    if (!wasFree) return t("coach.verdict.forced");
    if (mark && !showsFigures()) return t("coach.verdict.better");
    if (mark) return html`${markBadge(mark)} ${costOf(loss, margin)}`;
    return accurate
      ? html`<b class="coach-good">${icon("check")}${t("coach.verdict.accurate")}</b>`
      : t("coach.verdict.close");
  }

  /** The viewer's own if they made any, and round again from the start. */
  #nextMistake() {
    const marked = markedMoments(this.reading);
    const own = marked.filter((index) => this.#moments[index].seat === this.reading.you);
    const found = own.length ? own : marked;
    return found.find((index) => index > this.#index) ?? found[0];
  }

  #tryAgain() {
    const { best, stand_in, step, seat } = this.#moment;
    if (!best) return say(t(stand_in ? "coach.verdict.stand-in" : "coach.try-again.no"));
    // Back then returns to this move.
    const fragment = new URLSearchParams(location.hash.slice(1));
    fragment.set("move", String(this.#index + 1));
    replaceAddress(`#${fragment}`);
    return tryAgain(this.reading, step, seat ?? 0);
  }

  #buttons() {
    const mistake = showsFigures() ? this.#nextMistake() : undefined;
    /** @param {"back" | "next"} way @param {number} index */
    const arrow = (way, index) => html`
      <button class="button" aria-label=${t(`coach.steps.${way}`)} aria-disabled=${!this.#moments[index]}
        @click=${() => this.#stepTo(index)}>${icon(way)}</button>`;
    const moment = this.#moment;
    return html`
      <div class="coach-steps">
        ${arrow("back", this.#index - 1)}
        <button class="button go" aria-disabled=${!moment.best} @click=${() => this.#tryAgain()}>${t("coach.try-again")}</button>
        ${mistake === undefined ? nothing : button(t("coach.steps.mistake"), () => this.#stepTo(mistake), { look: "primary" })}
        ${arrow("next", this.#index + 1)}
      </div>`;
  }
}
