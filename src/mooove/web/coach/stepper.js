// The game stepped through on its own board, with the coach's comments.

import { redraw } from "../app.js";
import { t } from "../i18n.js";
import { myName, openTable } from "../lobby/open-table.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { adviceChoices, markBadge } from "./choices.js";
import { graph } from "./graph.js";
import { luckBadge, luckStory } from "./luck.js";
import { costOf, inWords } from "./words.js";

/** @import { Json, Table } from "../board.js" */
/** @import { Moment, Reading } from "./types.js" */

const STAND_IN = "expert";

/** A new table, just before the choice. Bots take the other seats. @param {Reading} reading @param {Moment} moment */
function tryAgain({ game, review, players }, { step, seat }) {
  const seats = players.map(({ bot }, other) =>
    other === seat
      ? { name: myName(), bot: null, here: true }
      : { name: "", bot: bot && game.bots.includes(bot) ? bot : STAND_IN, here: false },
  );
  const { options, actions } = review.record;
  openTable(game, seats, { options, actions: actions.slice(0, step) }, { quick: true });
}

export class Stepper {
  #index = 0;
  /** Which choice the board points out: 0 is the one played, 1 the best. */
  #shown = 0;
  /** @type {Json} */
  #ui;

  /** @param {Reading} reading */
  constructor(reading) {
    this.reading = reading;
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
    return played ? [played, ...(best && !accurate ? [best] : [])] : [];
  }

  /** From elsewhere on the page. @param {number} index */
  jumpTo(index) {
    this.#stepTo(index);
    const stepper = /** @type {HTMLElement} */ (document.querySelector(".coach-stepper"));
    stepper.focus({ preventScroll: true });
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

  draw() {
    const { reading } = this;
    return html`
      <section class="coach-stepper" aria-label=${t("coach.steps")} tabindex="-1">
        <div class="coach-overview">${graph(reading, this.#index, (index) => this.#show(index))}</div>
        <div class="coach-board"><div class="board-area">${reading.game.board.draw(this.#table())}</div></div>
        <div class="coach-talk">${this.#comment()} ${this.#buttons()}</div>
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
    const choose = (/** @type {number} */ shown) => {
      this.#shown = shown;
      redraw();
    };
    const lucky = luck.map((one) => html`<p>${luckStory(reading, one)} ${luckBadge(one)}</p>`);
    return html`
      <div class="coach-comment">
        <div role="status">
          ${lucky}
          <p class="coach-verdict">
            ${seat === null ? html`<b>${t("coach.steps.end")}</b>` : playerTag(reading, seat)}
            ${played ? html`<span class="sr-only">${inWords(reading, played.move)}.</span>` : nothing}
            ${played ? this.#verdict(Boolean(best)) : nothing}
          </p>
        </div>
        ${played ? adviceChoices(reading, offer, choose) : nothing}
      </div>`;
  }

  /** @param {boolean} wasFree */
  #verdict(wasFree) {
    const { mark, accurate, loss = 0, margin = 0 } = this.#moment;
    if (!wasFree) return t("coach.verdict.forced");
    if (mark) return html`${markBadge(mark)} ${costOf(loss, margin)}`;
    return accurate
      ? html`<b class="coach-good">${icon("check")}${t("coach.verdict.accurate")}</b>`
      : t("coach.verdict.close");
  }

  /** The viewer's own if they made any, and round again from the start. */
  #nextMistake() {
    const marked = [...this.#moments.keys()].filter((index) => this.#moments[index].mark);
    const own = marked.filter((index) => this.#moments[index].seat === this.reading.you);
    const found = own.length ? own : marked;
    return found.find((index) => index > this.#index) ?? found[0];
  }

  #buttons() {
    const mistake = this.#nextMistake();
    /** @param {"back" | "next"} way @param {number} index */
    const arrow = (way, index) => html`
      <button class="button" aria-label=${t(`coach.steps.${way}`)} aria-disabled=${!this.#moments[index]}
        @click=${() => this.#stepTo(index)}>${icon(way)}</button>`;
    const moment = this.#moment;
    const retry = () =>
      moment.best ? tryAgain(this.reading, moment) : say(t("coach.try-again.no"));
    return html`
      <div class="coach-steps">
        ${arrow("back", this.#index - 1)}
        <button class="button go" aria-disabled=${!moment.best} @click=${retry}>${t("coach.try-again")}</button>
        ${mistake === undefined ? nothing : button(t("coach.steps.mistake"), () => this.#stepTo(mistake), { look: "primary" })}
        ${arrow("next", this.#index + 1)}
      </div>`;
  }
}
