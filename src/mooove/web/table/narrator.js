// Tells the game to the ear and the hand: each move to screen readers and aloud, and a buzz on your turn.

import { buzz } from "../ui/phone.js";
import { playSound } from "../ui/sound.js";
import { speakSecret } from "../ui/speech.js";
import { announce } from "../ui/toast.js";
import { sentenceFor } from "./log.js";
import { beginsTurn } from "./stage.js";

/** @import { Session } from "./session.js" */

export class Narrator {
  /** The seats whose players say that they have headphones on. No other table inherits that. @type {Set<number | null>} */
  headphones = new Set();
  #session;
  /** The seat on this device that was last called to act. @type {number | null} */
  #called = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether there are hidden cards, and people from whom they are hidden. */
  get hasListeners() {
    const { isReady, latest } = this.#session;
    if (!isReady) return true;
    const people = latest.table.seats.filter(({ kind }) => kind !== "bot");
    return this.#session.game.board.secretHands && people.length > 1;
  }

  get isOverheard() {
    return this.hasListeners && !this.headphones.has(this.#session.latest.seat);
  }

  /** @param {import("./stage.js").Entry} entry */
  tell(entry) {
    const session = this.#session;
    const sentence = sentenceFor(session, entry);
    if (!sentence) return;
    announce(sentence);
    if (!("event" in entry)) return speakSecret(sentence, sentence);
    const { routineEvents, withoutSecrets = (event) => event } = session.game.board;
    const { code, seat } = entry.event;
    if (beginsTurn(entry.event)) this.#called = null;
    if (session.players[seat]?.bot && routineEvents.includes(code)) return;
    speakSecret(sentence, sentenceFor(session, { ...entry, event: withoutSecrets(entry.event) }));
  }

  /** Call whenever the game waits. */
  callPlayer() {
    const { turn } = this.#session.stage;
    const called = this.#session.plays(turn) ? turn : null;
    if (called !== null && called !== this.#called) {
      buzz();
      if (document.hidden) playSound("turn");
    }
    this.#called = called;
  }
}
