// For people with the cardboard box: set up a Long Cow table, and get advice.

import { gameNamed } from "../../catalogue.js";
import { Editor } from "../../games/long-cow/editor/editor.js";
import {
  newSetup,
  optionsFor,
  readSetup,
  rulesFields,
  writePosition,
} from "../../games/long-cow/editor/setup.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/toast.js";
import { nothing } from "../../vendor/lit.js";
import { adviceChoices, roughNote } from "../choices.js";
import phrasebook from "../games/long-cow.js";
import { playFrom } from "../play-on.js";
import { youAndOthers } from "../words.js";
import { LatestAnswer } from "./latest-answer.js";
import { answerPanel } from "./long-cow-answer.js";
import { studyScreen } from "./study.js";

const GAME = "long-cow";

class Study {
  #game = gameNamed(GAME);
  #editor;
  /** @type {LatestAnswer<import("../types.js").Hint>} */
  answer = new LatestAnswer(`games/${GAME}/hint`);

  /** @param {URLSearchParams} fragment */
  constructor(fragment) {
    const setup = readSetup(fragment.get("position") ?? "", fragment);
    if (!setup) say(t("coach.position.unreadable"));
    const page = { hasHands: true, players: () => this.#players, changed: () => this.#ask() };
    this.#editor = new Editor(this.#game, setup ?? newSetup(2), page);
    this.#ask();
  }

  /** @returns {import("../../board.js").Player[]} */
  get #players() {
    return youAndOthers(this.#editor.setup.ranchers.length, 0);
  }

  get #request() {
    const { setup } = this.#editor;
    return { position: writePosition(this.#game, setup), options: optionsFor(this.#game, setup) };
  }

  get address() {
    const fields = [
      ["position", this.#request.position],
      ["game", GAME],
      ...rulesFields(this.#editor.setup),
    ];
    return `#${new URLSearchParams(fields)}`.replaceAll("%3B+", ";");
  }

  #ask() {
    if (this.#editor.isKeypadOpen) this.answer.wait(this.address);
    else this.answer.ask(this.#request, this.address);
  }

  clear() {
    this.#editor.clear();
  }

  playOn() {
    const { position, options } = this.#request;
    if (!this.#editor.needsFirstCow && !this.answer.refusal)
      return playFrom(this.#game, options, position, 0);
    scrollTo(0, 0);
    return say(t("coach.position.settle-first"));
  }

  advice() {
    const { shown, show } = this.answer;
    const words = {
      begin: t("coach.position.begin"),
      enter: t("coach.position.enter"),
      waiting: t("coach.hint.thinking"),
    };
    const voice = { game: this.#game, phrasebook, players: this.#players };
    return answerPanel(this.#editor, this.answer, words, ({ advice, rough }) => [
      adviceChoices(voice, { advice, seat: 0, shown }, show),
      roughNote(rough),
    ]);
  }

  editor() {
    const editor = this.#editor;
    return [
      editor.isEmpty ? nothing : editor.turnAndCounts(),
      editor.playerCount(),
      editor.places(),
      editor.ribbons(),
      editor.box(),
    ];
  }
}

/** @param {URLSearchParams} fragment */
export const positionScreen = (fragment) => studyScreen(new Study(fragment));
