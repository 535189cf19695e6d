// The `Table` that a board is handed during play: what to draw, and the way to move.

import { ADDONS } from "../addons.js";
import { api } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { playSound } from "../ui/sound.js";
import { hush } from "../ui/speech.js";
import { say } from "../ui/toast.js";
import { explainMove } from "./refusals.js";
import { eventsIn } from "./stage.js";

/** @import { Table } from "../board.js" */
/** @import { Session } from "./session.js" */

/** The server accepts a move that is sent again, so these are worth a second and third try. */
const PASSING_TROUBLES = ["offline", "storage-unavailable", "starting"];
const RETRY_MS = [400, 1200];

/** A player who acts has heard enough. @param {() => void} action */
const afterHush = (action) => () => {
  hush();
  action();
};

/** @implements {Table} */
export class LiveTable {
  #session;
  /** The step for which a move is on its way, or was accepted. */
  #sentAt = -1;
  #advice = { step: -1, steps: /** @type {string[]} */ ([]) };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get view() {
    return this.#session.stage.picture;
  }

  /** With no hand to hide, a shared device turns to each player as their turn begins. */
  get seat() {
    const { stage, game } = this.#session;
    const isOpen = !game.board.secretHands && this.#session.plays(stage.turn);
    return isOpen ? stage.turn : stage.shown.seat;
  }

  get legal() {
    const { stage, tutorial } = this.#session;
    const isBusy = !stage.isSettled || this.#sentAt === stage.shown.step || tutorial?.isTalking;
    return isBusy || this.mode !== "play" ? [] : stage.shown.legal;
  }

  get players() {
    return this.#session.players;
  }

  get options() {
    return this.#session.rules.options;
  }

  /** @returns {Table["mode"]} */
  get mode() {
    if (this.#session.isScreen) return "screen";
    return this.isOver || !this.#session.plays(this.seat) ? "watch" : "play";
  }

  /** A resignation ends a game without its view knowing. */
  get isOver() {
    return this.#session.stage.shown.status === "over";
  }

  get isLesson() {
    return this.#session.tutorial !== undefined;
  }

  get event() {
    return this.#session.stage.event;
  }

  get history() {
    return eventsIn(this.#session.stage.log);
  }

  get throwDice() {
    const { throwDice } = this.#session.stage;
    return throwDice && afterHush(throwDice);
  }

  get hurry() {
    const { stage, tokens, tutorial } = this.#session;
    const mayHurry = stage.pacing.isBotPlaying && tokens.size > 0 && !tutorial?.lesson;
    return mayHurry ? afterHush(() => stage.pacing.hurry()) : null;
  }

  get advice() {
    const { stage, tutorial } = this.#session;
    if (!this.legal.length) return [];
    return tutorial?.expected ?? (this.#advice.step === stage.shown.step ? this.#advice.steps : []);
  }

  /** Advice lasts until the position changes. */
  set advice(steps) {
    this.#advice = { step: this.#session.stage.shown.step, steps };
  }

  get ui() {
    return this.#session.stage.ui;
  }

  set ui(ui) {
    this.#session.stage.ui = ui;
  }

  redraw = redraw;

  /** @param {string[]} wanted */
  send = async (wanted) => {
    const { stage, tutorial, link } = this.#session;
    const { step } = stage.shown;
    const steps = tutorial ? tutorial.check(wanted) : wanted;
    const hasEnded = this.#session.latest.status === "over" || this.mode !== "play";
    if (!steps || hasEnded || this.#sentAt === step) return false;
    this.#sentAt = step;
    hush();
    let isSent = false;
    try {
      redraw();
      for (const addon of ADDONS) {
        if (addon.maySend && !(await addon.maySend(this.#session, steps))) return false;
      }
      await this.#post("actions", step, steps, RETRY_MS);
      isSent = true;
    } catch (error) {
      this.#refuse(error);
    } finally {
      if (!isSent) this.#sentAt = -1;
      if (this.#session.latest.step === step) link.probe();
      redraw();
    }
    return isSent;
  };

  /** @param {string[]} steps */
  preview = async (steps, { quiet = false } = {}) => {
    try {
      return await this.#post("preview", this.#session.stage.shown.step, steps, []);
    } catch (error) {
      if (!quiet) this.#refuse(error);
      return null;
    }
  };

  /**
   * @param {string} route
   * @param {number} step
   * @param {string[]} action
   * @param {number[]} retries how long to wait before each further try
   * @returns {Promise<import("../protocol.js").Snapshot>}
   */
  async #post(route, step, action, [wait, ...later]) {
    const { id, token } = this.#session;
    try {
      return await api(`tables/${id}/${route}`, { step, action }, token);
    } catch (error) {
      if (!wait || !(error instanceof ApiError && PASSING_TROUBLES.includes(error.code)))
        throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
      return this.#post(route, step, action, later);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    say(explainMove(error, this.#session.game.board, this));
    playSound("nope");
  }
}
