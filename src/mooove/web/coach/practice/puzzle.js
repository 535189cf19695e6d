// One puzzle on its game's own board: the answer is played there, and then graded.

import { api, attempt } from "../../api.js";
import { redraw } from "../../app.js";
import { t } from "../../i18n.js";
import { explainMove } from "../../table/refusals.js";
import { icon } from "../../ui/icons.js";
import { playSound } from "../../ui/sound.js";
import { speak } from "../../ui/speech.js";
import { say } from "../../ui/toast.js";
import { html, nothing } from "../../vendor/lit.js";
import { adviceChoices } from "../choices.js";
import { whenFree } from "../records.js";
import { costOf, inWords, phrasebookOf, reasonsFor, youAndOthers } from "../words.js";

/** @import { Position, Table } from "../../board.js" */
/** @import { Game } from "../../protocol.js" */
/** @import { Grade, Phrasebook, Puzzle } from "../types.js" */

/** @typedef {(answer: string[], isSolved: boolean) => void} Answered */

/** @implements {Table} */
export class PuzzleTable {
  /** @type {Grade | undefined} */
  grade;
  event = null;
  redraw = redraw;
  #puzzle;
  #start;
  #answered;
  #shown = 0;
  #isGrading = false;

  /** @param {Game} game @param {Puzzle} puzzle @param {Answered} answered */
  static async open(game, puzzle, answered) {
    const { position, options } = puzzle;
    const ask = () => api(`games/${game.name}/preview`, { position, options });
    const start = await whenFree(ask, () => true);
    return new PuzzleTable(game, await phrasebookOf(game), puzzle, start, answered);
  }

  /** @param {Game} game @param {Phrasebook | null} phrasebook @param {Puzzle} puzzle @param {Position} start @param {Answered} answered */
  constructor(game, phrasebook, puzzle, start, answered) {
    this.game = game;
    this.phrasebook = phrasebook;
    this.view = start.view;
    this.seat = /** @type {number} */ (start.view.seat);
    this.options = { ...game.defaults, ...puzzle.options };
    this.ui = game.board.freshUi(start.view, undefined);
    this.#puzzle = puzzle;
    this.#start = start;
    this.#answered = answered;
  }

  get players() {
    return youAndOthers(this.view.scores.length, this.seat);
  }

  get legal() {
    return this.grade || this.#isGrading ? [] : this.#start.legal;
  }

  /** @returns {Table["mode"]} */
  get mode() {
    return this.grade ? "review" : "play";
  }

  get #choices() {
    const { grade } = this;
    return grade ? [grade.played, ...(grade.solved ? [] : [grade.best])] : [];
  }

  get advice() {
    return this.#choices[this.#shown]?.steps ?? [];
  }

  /** @param {string} route @param {object} more */
  #post(route, more) {
    const { position, options } = this.#puzzle;
    return api(`games/${this.game.name}/${route}`, { position, options, ...more });
  }

  /** @param {unknown} error */
  #refuse(error) {
    say(explainMove(error, this.game.board, this));
    return null;
  }

  /** @param {string[]} action */
  preview = (action, { quiet = false } = {}) =>
    this.#post("preview", { action }).catch((error) => (quiet ? null : this.#refuse(error)));

  /** @param {string[]} action */
  send = async (action) => {
    if (this.grade) return false;
    await attempt("grade", async () => {
      this.#isGrading = true;
      const ask = () => this.#post("grade", { action, best: this.#puzzle.best });
      const grade = await whenFree(ask, () => true).catch((error) => this.#refuse(error));
      this.#isGrading = false;
      if (grade) this.#reveal(action, grade);
    });
    redraw();
    return Boolean(this.grade);
  };

  /** @param {string[]} action @param {Grade} grade */
  #reveal(action, grade) {
    this.grade = grade;
    this.#shown = this.#choices.length - 1;
    this.ui = this.game.board.freshUi(this.view, undefined);
    this.#answered(action, grade.solved);
    playSound(grade.solved ? "win" : "nope");
    speak(
      `${t(`coach.puzzle.solved.${grade.solved}`)} ${inWords(this, grade.best.move)}. ${reasonsFor(this, grade.best)}`,
    );
  }

  /** @param {Grade} grade */
  #verdict({ solved, loss, margin }) {
    const labels = [t(solved ? "coach.best" : "coach.played"), t("coach.best")];
    const offer = { advice: this.#choices, labels, seat: this.seat, shown: this.#shown };
    return html`
      <p class="coach-verdict row" role="status">
        <b class=${solved ? "coach-good" : ""}>${solved ? icon("check") : nothing}${t(`coach.puzzle.solved.${solved}`)}</b>
        ${loss ? costOf(loss, margin ?? 0) : nothing}
      </p>
      ${adviceChoices(this, offer, (shown) => {
        this.#shown = shown;
        redraw();
      })}`;
  }

  /** @param {unknown} heading @param {() => unknown} afterwards */
  draw(heading, afterwards) {
    const { grade } = this;
    return html`
      <section class="coach-stepper coach-puzzle" data-situation=${this.#puzzle.position + this.mode}>
        <p class="coach-overview">${heading} ${grade ? nothing : html`<b>${t("coach.puzzle.task")}</b>`}</p>
        <div class="coach-board"><div class="board-area">${this.game.board.draw(this)}</div></div>
        <div class="coach-talk stack">${grade ? [this.#verdict(grade), afterwards()] : nothing}</div>
      </section>`;
  }
}
