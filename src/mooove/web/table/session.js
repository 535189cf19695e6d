// This device at one table: which seats it holds, whose eyes it looks through, and what it has heard.

import { api, attempt } from "../api.js";
import { redraw } from "../app.js";
import { gameNamed } from "../catalogue.js";
import { t } from "../i18n.js";
import { dropToken, keysOf } from "../keyring.js";
import { seatNames } from "../names.js";
import { closeSheets } from "../ui/sheet.js";
import { playSound } from "../ui/sound.js";
import { announce, forgetAnnouncements, say } from "../ui/toast.js";
import { Link } from "./link.js";
import { LiveTable } from "./live-table.js";
import { sentenceFor } from "./log.js";
import { showReaction } from "./reactions.js";
import { Stage } from "./stage.js";
import { Tutorial } from "./tutorial.js";

/** @import { Json, Player } from "../board.js" */
/** @import { Rules, Snapshot } from "../protocol.js" */

/** After a lost link, more missed events than this are skipped rather than played out. */
const MOST_TO_CATCH_UP = 20;

export class Session {
  // These three are set before `isReady`.
  latest = /** @type {Snapshot} */ ({});
  stage = /** @type {Stage} */ ({});
  rules = /** @type {Rules} */ ({});
  isReady = false;
  /** Why there is no table to show. */
  failure = "";
  /** The seats on this device. @type {Map<number, string>} */
  tokens = new Map();
  /** The token that the socket speaks for. @type {string | null} */
  token = null;
  /** @type {number[] | null} */
  present = null;
  /** @type {Tutorial | undefined} */
  tutorial;
  table = new LiveTable(this);
  /** The tokens of the last greeting, other than `token`. @type {string[]} */
  #also = [];
  /** Whether the next snapshot comes through other eyes, and so starts the log afresh. */
  #isStartingOver = true;
  #isCatchingUp = false;

  /** @param {string} id @param {boolean} isScreen whether this is the table's shared screen */
  constructor(id, isScreen) {
    this.id = id;
    this.isScreen = isScreen;
    this.link = new Link(id, {
      greeting: () => this.#greeting(),
      received: (message) => this.#receive(message),
      refused: (code) => this.#refused(code),
      dropped: redraw,
    });
    this.sitDown();
  }

  get keys() {
    return keysOf(this.id);
  }

  get game() {
    return gameNamed(this.latest.table.game);
  }

  get isShared() {
    return this.tokens.size > 1;
  }

  /** The seat that sentences call "you": none when several people share the device. */
  get you() {
    return this.isShared ? null : this.latest.seat;
  }

  /** A token that may ask for a rematch or a stand-in. */
  get anyToken() {
    return this.token ?? [...this.tokens.values()][0] ?? this.keys.host;
  }

  /** @returns {Player[]} */
  get players() {
    const { seats } = this.latest.table;
    return seatNames(seats).map((name, seat) => ({
      name,
      bot: seats[seat].bot ?? seats[seat].stand_in,
      away: seats[seat].kind === "human" && this.present?.includes(seat) === false,
      isAnonymous: seat === this.you && !seats[seat].name,
    }));
  }

  /** The seat on this device that is to act while we look through another's eyes, or nobody's. */
  get nextHolder() {
    const { to_act, seat, table } = this.latest;
    if (!this.stage.isSettled || to_act === null || to_act === seat) return null;
    return this.tokens.has(to_act) && !table.seats[to_act].resigned ? to_act : null;
  }

  /** Connects with the tokens held now. A shared device shows no hand until someone takes it. */
  sitDown() {
    const tokens = this.#held();
    this.#lookThrough(tokens.length === 1 ? tokens[0] : null);
  }

  /** @param {number} seat */
  handTo(seat) {
    this.#lookThrough(this.tokens.get(seat) ?? null);
  }

  /**
   * Posts to one of the table's routes, or says why that failed.
   * @param {string} route
   * @param {string | null | undefined} token
   * @param {object} [body]
   * @param {(answer: Json) => void} [then]
   */
  ask(route, token, body = {}, then = () => {}) {
    return attempt(route, async () => then(await api(`tables/${this.id}/${route}`, body, token)));
  }

  close() {
    this.link.close();
    if (this.isReady) this.stage.close();
  }

  #held() {
    return this.isScreen ? [] : this.keys.tokens;
  }

  /** @param {string | null} token */
  #lookThrough(token) {
    this.token = token;
    this.#isStartingOver = true;
    this.link.connect();
  }

  #greeting() {
    this.#also = this.#held().filter((token) => token !== this.token);
    this.#isCatchingUp = true;
    const since = this.#isStartingOver ? 0 : this.latest.step;
    return { token: this.token, also: this.#also, since, extras: true };
  }

  /** @param {string} code */
  #refused(code) {
    if (code === "bad-token" && this.token) {
      dropToken(this.id, this.token);
      say(t("error.bad-token"));
      this.sitDown();
    } else {
      this.failure = code;
      redraw();
    }
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.present) this.present = message.present;
    if (message.reaction && this.isReady) showReaction(this, message.reaction);
    if (message.table) this.#take(message);
    if (!message.pong) redraw();
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    const before = this.latest;
    this.latest = snapshot;
    if (!this.#noteSeats(snapshot)) return this.sitDown();
    if (this.#isStartingOver) {
      this.#startOver(snapshot);
    } else {
      const isFarBehind = this.#isCatchingUp && (snapshot.events?.length ?? 0) > MOST_TO_CATCH_UP;
      this.stage.add(snapshot, !isFarBehind && snapshot.seat === before.seat);
    }
    this.#isCatchingUp = false;
    this.#startIfHeld();
  }

  /** False if a token has stopped working, so that we must sit down again. @param {Snapshot} snapshot */
  #noteSeats({ seat, also = [] }) {
    const dead = this.#also.filter((_, index) => also[index] === null);
    for (const token of dead) dropToken(this.id, token);
    const seats = [seat, ...also];
    this.tokens.clear();
    [this.token, ...this.#also].forEach((token, index) => {
      if (token && typeof seats[index] === "number") this.tokens.set(seats[index], token);
    });
    return dead.length === 0;
  }

  /** @param {Snapshot} snapshot */
  #startOver(snapshot) {
    this.#isStartingOver = false;
    this.stage.close?.();
    if (this.keys.lesson !== undefined && !this.isScreen) this.tutorial ??= new Tutorial(this);
    this.stage = new Stage(this.game.board, snapshot, {
      tell: (entry) => this.#tell(entry),
      pause: (step) => this.tutorial?.pauseAt(step),
      settled: () => this.#settled(),
    });
    if (!this.isReady) this.#fetchRules();
    this.#settled();
  }

  async #fetchRules() {
    try {
      this.rules = await api(`tables/${this.id}/rules`);
      this.isReady = true;
      redraw();
    } catch {
      setTimeout(() => this.#lookThrough(this.token), 1000);
    }
  }

  #startIfHeld() {
    const { status, table } = this.latest;
    if (status === "waiting" && this.startsByItself && table.hold)
      this.ask("start", this.keys.host);
  }

  /** Whether the table is full, and its host has nothing to decide. */
  get startsByItself() {
    const { host, quick } = this.keys;
    const isFull = this.latest.table.seats.every(({ kind }) => kind !== "free");
    return Boolean(host) && isFull && (quick || !this.game.board.firstSeatQuestion);
  }

  /** @param {import("./stage.js").Entry} entry */
  #tell(entry) {
    const sentence = sentenceFor(this, entry);
    if (sentence) announce(sentence);
  }

  #settled() {
    const next = this.nextHolder;
    if (next !== null && this.game.board.secretHands) {
      closeSheets();
      forgetAnnouncements();
    } else if (next !== null && !this.#isStartingOver) {
      this.handTo(next);
    }
    if (document.hidden && this.latest.legal.length) playSound("turn");
    redraw();
  }
}
