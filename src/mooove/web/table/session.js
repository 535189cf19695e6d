// This device at one table: what it has heard, and what it does about it.

import { ROOT, tableAddress } from "../addresses.js";
import { api, attempt, transport } from "../api.js";
import { redraw } from "../app.js";
import { gameNamed } from "../catalogue.js";
import { t } from "../i18n.js";
import { dropToken, keysOf, moveKeys, updateKeys } from "../keyring.js";
import { seatNames } from "../names.js";
import { hasAlerts } from "../players/alerts.js";
import { closeSheets } from "../ui/sheet.js";
import { replaceAddress } from "../ui/sheet-history.js";
import { speak } from "../ui/speech.js";
import { forgetAnnouncements, say } from "../ui/toast.js";
import { isFarBehind, isRecap, splitAtLastTurn, splitAtOpening } from "./catching-up.js";
import { Clock } from "./clock.js";
import { DeviceSeats } from "./device-seats.js";
import { LiveTable } from "./live-table.js";
import { Narrator } from "./narrator.js";
import { Presence } from "./presence.js";
import { showReaction } from "./reactions.js";
import { beginsTurn, Stage } from "./stage.js";
import { Tutorial } from "./tutorial.js";

/** @import { GameEvent, Json, Player } from "../board.js" */
/** @import { Rules, Snapshot } from "../protocol.js" */

const RULES_RETRY_MS = 1000;

export class Session {
  /** Until this is true, `latest`, `stage` and `rules` may be empty. */
  isReady = false;
  latest = /** @type {Snapshot} */ ({});
  stage = /** @type {Stage} */ ({});
  rules = /** @type {Rules} */ ({});
  /** The code of the error that leaves no table to show. */
  failure = "";
  /** @type {Tutorial | undefined} */
  tutorial;
  table = new LiveTable(this);
  presence = new Presence();
  narrator = new Narrator(this);
  clock = new Clock(this);
  #seats;
  /** Whether the next snapshot comes through other eyes, and so starts the log afresh. */
  #isStartingOver = true;
  #isCatchingUp = false;
  /** Whether what is playing out happened while the player was away, and so may be hurried. */
  #isRecapping = false;
  #hasLostSeat = false;
  #hasMoved = false;
  #closing = new AbortController();
  /** After which step, and in whose turn, a shared device put its last holder's hand away. @type {{ step: number, seat: number } | null} */
  #putAwayAt = null;

  /** @param {string} id @param {boolean} isScreen whether this is the table's shared screen */
  constructor(id, isScreen) {
    this.id = id;
    this.isScreen = isScreen;
    this.#seats = new DeviceSeats(id, isScreen);
    this.link = this.#linkTo(id);
    this.sitDown();
    // No alert is sent to a player who is connected.
    const hangUpIfHidden = () => document.hidden && hasAlerts() && this.link.hangUp();
    document.addEventListener("visibilitychange", hangUpIfHidden, { signal: this.#closing.signal });
  }

  /** @param {string} id */
  #linkTo(id) {
    return transport.connect(id, {
      greeting: () => this.#greeting(),
      received: (message) => this.#receive(message),
      refused: (code) => this.#refused(code),
      dropped: redraw,
    });
  }

  /** After a takeback. The old picture stays until the new table's has come. @param {string} id */
  #moveTo(id) {
    moveKeys(this.id, id);
    this.link.close();
    this.stage.close?.();
    closeSheets();
    replaceAddress(new URL(tableAddress(id), ROOT));
    this.id = this.#seats.id = id;
    this.link = this.#linkTo(id);
    this.#putAwayAt = null;
    this.#hasMoved = this.isReady;
    this.sitDown();
  }

  get keys() {
    return keysOf(this.id);
  }

  get game() {
    return gameNamed(this.latest.table.game);
  }

  /** The token of each seat on this device. */
  get tokens() {
    return this.#seats.tokens;
  }

  /** The token of the seat whose eyes we look through. */
  get token() {
    return this.#seats.current;
  }

  /** A token that may ask for a rematch or a stand-in. */
  get anyToken() {
    return this.token ?? [...this.tokens.values()][0] ?? this.keys.host;
  }

  get isShared() {
    return this.tokens.size > 1;
  }

  /** The seat that sentences call "you": none when several people share the device. */
  get you() {
    return this.isShared ? null : this.latest.seat;
  }

  /** @returns {Player[]} */
  get players() {
    const { status, table } = this.latest;
    return seatNames(table.seats).map((name, seat) => {
      const { kind, bot, stand_in, resigned, name: given } = table.seats[seat];
      const away = kind === "human" && status !== "over" && this.presence.isAway(seat);
      return {
        name,
        bot: bot ?? stand_in,
        away,
        resigned,
        isAnonymous: seat === this.you && !given,
      };
    });
  }

  /** The seat on this device that is to act while we look through another's eyes, or nobody's. */
  get nextHolder() {
    const { to_act, seat } = this.latest;
    if (!this.stage.isSettled || to_act === null || to_act === seat) return null;
    return this.plays(to_act) ? to_act : null;
  }

  /** Whether the table is full, and its host has nothing to decide. */
  get startsByItself() {
    const { host, quick } = this.keys;
    const isFull = this.latest.table.seats.every(({ kind }) => kind !== "free");
    return Boolean(host) && isFull && (quick || !this.game.board.firstSeatQuestion);
  }

  /** Whether someone on this device makes that seat's moves. @param {number | null} seat */
  plays(seat) {
    return seat !== null && this.tokens.has(seat) && !this.latest.table.seats[seat].resigned;
  }

  /** Connects with the tokens held now. A shared device shows no hand until someone takes it. */
  sitDown() {
    const { held } = this.#seats;
    this.#lookThrough(held.length === 1 ? held[0] : null);
  }

  /** Makes the table `id`, which has our rules, show how it began even if that is past. @param {string} id */
  expectOpening(id) {
    updateKeys(id, { opening: this.game.board.openingView?.(this.rules.options) });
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
    this.#closing.abort();
    this.clock.close();
    this.link.close();
    this.presence.close();
    this.stage.close?.();
  }

  /** @param {string | null} token */
  #lookThrough(token) {
    this.#seats.current = token;
    this.#isStartingOver = true;
    this.link.connect();
  }

  #greeting() {
    this.#isCatchingUp = true;
    const since = this.#isStartingOver ? 0 : this.latest.step;
    return { ...this.#seats.greeting(), since, extras: true, recap: !this.isReady };
  }

  /** @param {string} code */
  #refused(code) {
    if (code === "bad-token" && this.token) {
      dropToken(this.id, this.token);
      this.#hasLostSeat = true;
      this.sitDown();
    } else {
      this.failure = code;
      redraw();
    }
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.present) this.presence.notePresent(message.present, this.players.length);
    if (message.reaction && this.isReady) showReaction(this, message.reaction);
    if (message.table) this.#take(message);
    if (!message.pong) redraw();
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    if (snapshot.table.moved_to) return this.#moveTo(snapshot.table.moved_to);
    const before = this.latest;
    this.latest = snapshot;
    if (!this.#seats.note(snapshot)) return this.sitDown();
    if (this.#hasLostSeat && !this.tokens.size) say(t("error.bad-token"));
    this.#hasLostSeat = false;
    this.clock.note(snapshot.table);
    // A head start turns with the seats.
    if (this.isReady && before.status === "waiting" && snapshot.status !== "waiting")
      this.#fetchRules();
    this.presence.noteTable(snapshot, this.#seats.held);
    if (this.#isStartingOver) {
      this.#startOver(snapshot);
    } else {
      const isBehind = this.#isCatchingUp && isFarBehind(snapshot);
      this.#isRecapping ||= isBehind && isRecap(snapshot, before.step);
      this.stage.add(snapshot, (!isBehind || this.#isRecapping) && snapshot.seat === before.seat);
    }
    this.#isCatchingUp = false;
    if (snapshot.status === "waiting" && this.startsByItself) this.ask("start", this.keys.host);
  }

  /** @param {Snapshot} snapshot */
  #startOver(snapshot) {
    const { stage: old, game } = this;
    const recap = splitAtLastTurn(snapshot);
    const parts = this.#putAwayAt
      ? old.splitAt(this.#putAwayAt, snapshot)
      : (splitAtOpening(snapshot, game.board) ?? recap);
    this.#isRecapping = recap !== null;
    this.#isStartingOver = false;
    this.#putAwayAt = null;
    old.close?.();
    if (this.keys.lesson !== undefined && !this.isScreen) this.tutorial ??= new Tutorial(this);
    this.stage = new Stage(game.board, parts?.seen ?? snapshot, {
      tell: (entry) => this.#tell(entry),
      pause: (step) => this.tutorial?.pauseAt(step),
      settled: () => this.#settled(),
      isBot: (seat) =>
        seat !== null &&
        (Boolean(this.players[seat].bot) || (this.#isRecapping && !this.plays(seat))),
      isOurs: (seat) => this.plays(seat),
    });
    if (!this.isReady) this.#fetchRules();
    if (this.#hasMoved) this.#sayTakenBack();
    if (parts) this.stage.add(parts.unseen, true);
    else this.#settled();
  }

  #sayTakenBack() {
    this.#hasMoved = false;
    this.table = new LiveTable(this);
    const entry = this.stage.log.findLast((one) => "notice" in one);
    if (entry) this.narrator.tell(entry);
  }

  async #fetchRules() {
    const rules = await api(`tables/${this.id}/rules`).catch(() => null);
    if (!rules) return setTimeout(() => this.#lookThrough(this.token), RULES_RETRY_MS);
    Object.assign(this, { rules, isReady: true });
    return redraw();
  }

  /** @param {import("./stage.js").Entry} entry */
  #tell(entry) {
    this.narrator.tell(entry);
    if ("event" in entry) this.#putHandAway(entry.event);
  }

  /**
   * A shared device is passed on during a bot's turn, so it watches that turn as a spectator: from
   * its start, and again from any answer that someone here gives to an attack.
   * @param {GameEvent} event
   */
  #putHandAway(event) {
    const seat = this.stage.turnOwner;
    const showsSecrets = this.isShared && this.token && this.game.board.secretHands;
    if (!showsSecrets || seat === undefined || this.plays(seat)) return;
    this.#putAwayAt = { step: beginsTurn(event) ? event.step : event.step - 1, seat };
    this.stage.close();
    closeSheets();
    forgetAnnouncements();
    this.#lookThrough(null);
  }

  #settled() {
    this.#isRecapping = false;
    if (this.token && this.keys.seen !== this.latest.step)
      updateKeys(this.id, { seen: this.latest.step });
    const next = this.nextHolder;
    if (next !== null && this.game.board.secretHands) {
      closeSheets();
      forgetAnnouncements();
      speak(t("hand-over.title", { name: this.players[next].name }));
    } else if (next !== null && !this.#isStartingOver) {
      this.handTo(next);
    }
    this.narrator.callPlayer();
    redraw();
  }
}
