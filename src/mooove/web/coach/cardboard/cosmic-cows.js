// For people with the cardboard box: set up a Cosmic Cows position, and get advice.

import { gameNamed } from "../../catalogue.js";
import {
  drawEditor,
  FIRST_SETUP,
  readPosition,
  writePosition,
} from "../../games/cosmic-cows/editor.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/toast.js";
import { html } from "../../vendor/lit.js";
import { adviceChoices } from "../choices.js";
import phrasebook from "../games/cosmic-cows.js";
import { playFrom } from "../play-on.js";
import { percent } from "../words.js";
import { LatestAnswer } from "./latest-answer.js";
import { studyScreen } from "./study.js";

/** @import { Setup } from "../../games/cosmic-cows/editor.js" */
/** @import { Field, View } from "../../games/cosmic-cows/types.js" */
/** @import { Hint } from "../types.js" */

const GAME = "cosmic-cows";

/** @param {number} seat */
const seatName = (seat) => t(`cosmic-cows.editor.seat.${seat}`);

class Study {
  #game = gameNamed(GAME);
  #options = /** @type {Field} */ (this.#game.defaults);
  #setup = FIRST_SETUP;
  /** What Undo goes back to, the latest last. @type {Setup[]} */
  #earlier = [];
  /** @type {LatestAnswer<Hint & { view: View, chances: number[] }>} */
  answer = new LatestAnswer(`games/${GAME}/hint`);

  /** @param {string} position */
  constructor(position) {
    const setup = readPosition(position, this.#options);
    if (position && !setup) say(t("coach.position.unreadable"));
    this.#show(setup ?? FIRST_SETUP);
  }

  get address() {
    return `#position=${writePosition(this.#setup).replaceAll(" ", "+")}`;
  }

  get #isWon() {
    return this.answer.refusal?.code === "bad-position" || this.answer.value?.view.phase === "over";
  }

  /** @param {Setup} setup @param {boolean} [isSameDrag] */
  #change(setup, isSameDrag = false) {
    const hasMoved = writePosition(setup) !== writePosition(this.#setup);
    if (hasMoved && !isSameDrag) this.#earlier.push(this.#setup);
    this.#show(setup);
  }

  /** @param {Setup} setup */
  #show(setup) {
    this.#setup = setup;
    this.answer.ask({ position: writePosition(setup) }, this.address);
  }

  clear() {
    this.#change(FIRST_SETUP);
  }

  playOn() {
    if (this.#isWon) return say(t("coach.position.won"));
    return playFrom(
      this.#game,
      this.#options,
      writePosition(this.#setup),
      this.answer.value?.view.turn ?? 0,
    );
  }

  advice() {
    const { value, trouble, shown, show } = this.answer;
    if (this.#isWon) return html`<p role="status">${t("coach.position.won")}</p>`;
    if (!value) return html`<p role="status">${trouble || t("loading")}</p>`;
    const { advice, chances, view } = value;
    const seat = view.turn ?? 0;
    if (!advice.length) {
      const fields = { name: seatName(seat), chance: percent(chances[seat], 1) };
      return html`<p role="status">${t("coach.position.before-roll", fields)}</p>`;
    }
    return adviceChoices(
      { game: this.#game, phrasebook, players: [] },
      { advice, seat, shown },
      show,
    );
  }

  editor() {
    const { value, isFresh, shown } = this.answer;
    const answer = isFresh && !this.#isWon ? value : null;
    return drawEditor({
      setup: this.#setup,
      options: this.#options,
      change: (setup, isSameDrag) => this.#change(setup, isSameDrag),
      undo: this.#earlier.length ? () => this.#show(this.#earlier.pop() ?? FIRST_SETUP) : undefined,
      advice: answer?.advice[shown]?.steps,
      pulls: answer?.view.pulls,
    });
  }
}

/** @param {URLSearchParams} fragment */
export const positionScreen = (fragment) => studyScreen(new Study(fragment.get("position") ?? ""));
