// Plays snapshots out one event at a time, so that a child can follow them.

import { redraw } from "../app.js";
import { playSound } from "../ui/sound.js";
import { Pacing } from "./pacing.js";

/** @import { Board, GameEvent, Json } from "../board.js" */
/** @import { Notice, Snapshot } from "../protocol.js" */

/** @typedef {{ step: number, event: GameEvent } | { step: number, notice: Notice }} Entry */

/**
 * @typedef {object} Audience
 * @property {(entry: Entry) => void} tell called once for each entry as it reaches the log
 * @property {(step: number) => Promise<void> | undefined} pause a wait before an event, if any
 * @property {() => void} settled called when the newest snapshot is on show, or waits for a throw
 * @property {(seat: number | null) => boolean} isBot
 * @property {(seat: number | null) => boolean} isOurs whether someone on this device plays the seat
 */

/** @param {{ code: string }} event */
export const beginsTurn = ({ code }) => code === "turn" || code.endsWith("-turn");

/** @param {Entry[]} entries */
export const eventsIn = (entries) =>
  entries.flatMap((entry) => ("event" in entry ? [entry.event] : []));

export class Stage {
  /** @type {Entry[]} */
  log = [];
  /** The event that is playing out. @type {GameEvent | null} */
  event = null;
  /** @type {{ snapshot: Snapshot, paced: boolean }[]} */
  #queue = [];
  pacing = new Pacing();
  /** Shows the dice that the server has rolled, while they wait for their player. @type {(() => void) | null} */
  throwDice = null;
  /** What is left to play out of the first snapshot in the queue. @type {Entry[]} */
  #coming = [];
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
    this.pacing.beginTurn(audience.isBot(this.turn));
  }

  get isSettled() {
    return this.#queue.length === 0;
  }

  /** The event that began the turn that the log has reached. */
  get turnStart() {
    return eventsIn(this.log).findLast(beginsTurn);
  }

  /** Whose turn that is, whoever is to act. @returns {number | undefined} */
  get turnOwner() {
    return this.turnStart?.seat;
  }

  /** Whether a seat that acts now only answers in another's turn. @param {number} seat */
  isOutOfTurn(seat) {
    return (this.turnOwner ?? seat) !== seat;
  }

  /** @param {Snapshot} snapshot @param {boolean} paced */
  add(snapshot, paced) {
    this.#queue.push({ snapshot, paced });
    if (this.#queue.length === 1) this.#play();
    else if (this.#hasMovedOn()) this.throwDice?.();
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
      this.#coming = this.#entriesOf(snapshot);
      for (let entry = this.#coming.shift(); entry; entry = this.#coming.shift()) {
        const pause = this.audience.pause(entry.step);
        if (pause) await pause;
        if (paced && this.#waitsForThrow(entry, snapshot)) await this.#untilThrown();
        if (this.#isClosed) return;
        this.log.push(entry);
        this.audience.tell(entry);
        const ms = paced && "event" in entry ? this.#begin(entry.event, snapshot) : 0;
        if (ms) await this.pacing.wait(ms);
        this.event = null;
      }
      if (this.#isClosed) return;
      this.#show(snapshot);
      this.#queue.shift();
    }
    this.audience.settled();
  }

  /** Whether the game has gone beyond the snapshot that is playing out. */
  #hasMovedOn() {
    const [{ snapshot: first }] = this.#queue;
    return this.#queue.some(
      ({ snapshot }) => snapshot.step > first.step || snapshot.status === "over",
    );
  }

  /** @param {Entry} entry @param {Snapshot} snapshot */
  #waitsForThrow(entry, { events = [] }) {
    if (!("event" in entry) || entry.event.code !== this.board.throwEvent) return false;
    const previous = eventsIn(this.log).at(-1);
    const isNews = entry.event === events.at(-1) && !this.#hasMovedOn();
    return isNews && previous && beginsTurn(previous) && this.audience.isOurs(entry.event.seat);
  }

  /** @returns {Promise<void>} */
  #untilThrown() {
    return new Promise((resolve) => {
      this.throwDice = () => {
        this.throwDice = null;
        resolve();
      };
      this.audience.settled();
    });
  }

  /** The usual time of this turn's later events, as far as they have arrived. @param {Snapshot} next */
  #restOfTurn(next) {
    const queued = this.#queue.slice(1).flatMap(({ snapshot }) => snapshot.events ?? []);
    let ms = 0;
    for (const event of [...eventsIn(this.#coming), ...queued]) {
      const beat = this.board.beat(event, this.picture, next.view);
      if (beginsTurn(event) || beat.isFinale) break;
      ms += beat.ms;
    }
    return ms;
  }

  /** Puts an event on show, and says for how long. @param {GameEvent} event @param {Snapshot} next */
  #begin(event, next) {
    const beat = this.board.beat(event, this.picture, next.view);
    this.picture = beat.view ?? this.picture;
    if (beginsTurn(event)) {
      this.turn = event.seat;
      this.pacing.beginTurn(this.audience.isBot(event.seat));
    }
    if (beat.isFinale) this.pacing.beginTurn(false);
    const ms = document.hidden ? 0 : this.pacing.timeFor(beat.ms, () => this.#restOfTurn(next));
    const isHeard =
      !document.hidden && !this.pacing.isHurried && (ms || event === next.events?.[0]);
    if (beat.sound && isHeard) playSound(beat.sound);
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
    const isBot = this.audience.isBot(this.turn);
    // A person's answer to an attack parts a bot's turn in two.
    if (isBot !== this.pacing.isBotPlaying) this.pacing.beginTurn(isBot);
  }
}
