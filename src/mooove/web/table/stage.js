// Plays snapshots out one event at a time, so that a child can follow them.

import { redraw } from "../app.js";
import { pace } from "../settings.js";
import { playSound } from "../ui/sound.js";

/** @import { Board, GameEvent, Json } from "../board.js" */
/** @import { Notice, Snapshot } from "../protocol.js" */

/** @typedef {{ step: number, event: GameEvent } | { step: number, notice: Notice }} Entry */

/**
 * @typedef {object} Audience
 * @property {(entry: Entry) => void} tell called once for each entry as it reaches the log
 * @property {(step: number) => Promise<void> | undefined} pause a wait before an event, if any
 * @property {() => void} settled called when the newest snapshot is on show
 */

/** @param {{ code: string }} event */
export const beginsTurn = ({ code }) => code === "turn" || code.endsWith("-turn");

export class Stage {
  /** @type {Entry[]} */
  log = [];
  /** The event that is playing out. @type {GameEvent | null} */
  event = null;
  /** @type {{ snapshot: Snapshot, paced: boolean }[]} */
  #queue = [];
  #isClosed = false;
  /** @type {Set<number>} */
  #noticesSeen = new Set();

  /** The first snapshot's events are history: they only fill the log. @param {Board} board @param {Snapshot} first @param {Audience} audience */
  constructor(board, first, audience) {
    this.board = board;
    this.audience = audience;
    /** The last snapshot to have been played out. */
    this.shown = first;
    /** The view that is drawn, which may lie between two snapshots. @type {Json} */
    this.picture = first.view;
    /** Who is to act in the picture. */
    this.turn = first.to_act;
    this.ui = board.freshUi(first.view, undefined);
    this.log = this.#entriesOf(first);
  }

  get isSettled() {
    return this.#queue.length === 0;
  }

  /** Whose turn the log has reached, whoever is to act. @returns {number | undefined} */
  get turnOwner() {
    const entry = this.log.findLast((each) => "event" in each && beginsTurn(each.event));
    return entry && "event" in entry ? entry.event.seat : undefined;
  }

  /** Whether a seat that acts now only answers in another's turn. @param {number} seat */
  isOutOfTurn(seat) {
    return (this.turnOwner ?? seat) !== seat;
  }

  /** @param {Snapshot} snapshot @param {boolean} paced */
  add(snapshot, paced) {
    this.#queue.push({ snapshot, paced });
    if (this.#queue.length === 1) this.#play();
  }

  close() {
    this.#isClosed = true;
  }

  /**
   * A spectator's snapshot in two parts: up to a step in a seat's turn, with the picture as it
   * stands but no hand, and the rest.
   * @param {{ step: number, seat: number }} turn
   * @param {Snapshot} snapshot
   * @returns {{ seen: Snapshot, unseen: Snapshot }}
   */
  splitAt(turn, snapshot) {
    const { events = [] } = snapshot;
    const seen = events.filter(({ step }) => step <= turn.step);
    const view = { ...this.picture, seat: null };
    return {
      seen: {
        ...snapshot,
        status: "playing",
        step: turn.step,
        to_act: turn.seat,
        view,
        events: seen,
      },
      unseen: { ...snapshot, events: events.slice(seen.length) },
    };
  }

  /** @param {Snapshot} snapshot @returns {Entry[]} */
  #entriesOf({ events = [], notices = [] }) {
    const unseen = notices.filter(({ id }) => !this.#noticesSeen.has(id));
    for (const { id } of unseen) this.#noticesSeen.add(id);
    return [
      ...unseen.map((notice) => ({ step: notice.step, notice })),
      ...events.map((event) => ({ step: event.step, event })),
    ].sort((one, other) => one.step - other.step);
  }

  async #play() {
    while (this.#queue.length) {
      const { snapshot, paced } = this.#queue[0];
      for (const entry of this.#entriesOf(snapshot)) {
        const pause = this.audience.pause(entry.step);
        if (pause) await pause;
        if (this.#isClosed) return;
        this.log.push(entry);
        this.audience.tell(entry);
        const ms = paced && "event" in entry ? this.#begin(entry.event, snapshot) : 0;
        if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
        this.event = null;
      }
      if (this.#isClosed) return;
      this.#show(snapshot);
      this.#queue.shift();
    }
    this.audience.settled();
  }

  /** Puts an event on show, and says for how long. @param {GameEvent} event @param {Snapshot} next */
  #begin(event, next) {
    const beat = this.board.beat(event, this.picture, next.view);
    this.picture = beat.view ?? this.picture;
    if (beginsTurn(event)) this.turn = event.seat;
    const ms = document.hidden ? 0 : beat.ms * pace();
    if (beat.sound && !document.hidden && (ms || event === next.events?.[0])) playSound(beat.sound);
    if (ms) {
      this.event = event;
      redraw();
    }
    return ms;
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    const hasMoved = snapshot.step !== this.shown.step || snapshot.seat !== this.shown.seat;
    if (hasMoved) this.ui = this.board.freshUi(snapshot.view, this.ui);
    this.shown = snapshot;
    this.picture = snapshot.view;
    this.turn = snapshot.to_act;
  }
}
