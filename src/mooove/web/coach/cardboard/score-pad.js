// Scoring a game of Long Cow that was played with the box.

import { api, attempt } from "../../api.js";
import { go, redraw } from "../../app.js";
import { gameNamed, server } from "../../catalogue.js";
import { Editor } from "../../games/long-cow/editor/editor.js";
import {
  newSetup,
  optionsFor,
  readSetup,
  rulesFields,
  writeHerds,
} from "../../games/long-cow/editor/setup.js";
import { listOf, t } from "../../i18n.js";
import { devicePlayers, playerCalled, playerFor } from "../../players/device.js";
import { recall, remember } from "../../storage.js";
import { scoreCards } from "../../table/score-cards.js";
import { button } from "../../ui/button.js";
import { page } from "../../ui/page.js";
import { say } from "../../ui/toast.js";
import { html } from "../../vendor/lit.js";
import { LatestAnswer } from "./latest-answer.js";
import { answerPanel } from "./long-cow-answer.js";

/** @import { Json, Player } from "../../board.js" */
/** @typedef {{ winners: number[], scores: number[], view: Json }} Scored */

const GAME = "long-cow";

const newGame = () => ({
  id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
  isCounted: false,
  position: "",
});

class ScorePad {
  #game = gameNamed(GAME);
  #editor;
  /** The game on the pad counts once, however often it is corrected or the page is opened. */
  #kept = recall("score-pad", newGame());
  #names = recall("score-pad.players", /** @type {string[]} */ ([])).map(
    (id) => devicePlayers().find((player) => player.id === id)?.name ?? "",
  );
  /** @type {LatestAnswer<Scored>} */
  answer = new LatestAnswer(`games/${GAME}/score`);

  /** @param {URLSearchParams} fragment */
  constructor(fragment) {
    const setup = readSetup(fragment.get("score") ?? "", fragment);
    if (!setup) say(t("coach.position.unreadable"));
    const page = { hasHands: false, players: () => this.#players, changed: () => this.#ask() };
    this.#editor = new Editor(this.#game, setup ?? newSetup(2), page);
    if (this.#kept.position !== this.#request.position) this.#kept = newGame();
    this.#ask();
  }

  /** @returns {Player[]} */
  get #players() {
    return this.#editor.setup.ranchers.map((_, seat) => ({
      name: this.#names[seat] || t("seat.unnamed", { number: seat + 1 }),
      bot: null,
      away: false,
    }));
  }

  get #request() {
    const { setup } = this.#editor;
    return { position: writeHerds(setup), options: optionsFor(this.#game, setup) };
  }

  #ask() {
    this.#keep(this.#editor.isEmpty ? newGame() : { position: this.#request.position });
    const fields = [["score", this.#request.position], ...rulesFields(this.#editor.setup)];
    const address = `#${new URLSearchParams(fields)}`;
    if (this.#editor.isKeypadOpen) this.answer.wait(address);
    else this.answer.ask(this.#request, address);
  }

  /** @param {Partial<ReturnType<typeof newGame>>} changes */
  #keep(changes) {
    remember("score-pad", Object.assign(this.#kept, changes));
  }

  async #count() {
    const names = this.#editor.setup.ranchers.map((_, seat) => this.#names[seat]);
    if (!names.some(Boolean)) {
      /** @type {HTMLElement | null} */ (document.querySelector(".lc-place input"))?.focus();
      return say(t("coach.score.needs-names"));
    }
    const seated = [];
    for (const [seat, name] of names.entries())
      seated.push(name ? await playerFor(name, seat) : null);
    const players = seated.map((player) => player?.token ?? null);
    await api(`games/${GAME}/results`, { ...this.#request, id: this.#kept.id, players });
    remember(
      "score-pad.players",
      seated.map((player) => player?.id ?? ""),
    );
    this.#keep({ isCounted: true });
    redraw();
  }

  /** @param {Scored} value */
  #result(value) {
    const players = this.#players;
    const { winners, view } = value;
    const names = listOf(winners.map((seat) => players[seat].name));
    const seats = players.map(({ name }) => ({ cow: playerCalled(name)?.cow ?? null }));
    const standings = this.#kept.isCounted
      ? button(t("coach.score.counted"), () => go("#players"), { icon: "check" })
      : button(t("coach.score.count"), () => attempt("count", () => this.#count()), {
          look: "go",
          icon: "people",
        });
    return html`
      <div role="status"><h2>${t("end.winner", { names, count: winners.length })}</h2></div>
      ${scoreCards({ board: this.#game.board, view, players }, value, seats)}
      <div class="row centre">${standings}</div>`;
  }

  /** @param {number} seat */
  #nameField(seat) {
    /** @param {{ target: HTMLInputElement }} event */
    const typed = ({ target }) => {
      this.#names[seat] = target.value.trim();
      redraw();
    };
    const label = t("setup.name", { number: seat + 1 });
    return html`
      <input type="text" list="known-players" autocomplete="off" maxlength=${server.max_name} aria-label=${label}
        placeholder=${label} .value=${this.#names[seat] ?? ""} @change=${typed} />`;
  }

  draw() {
    const editor = this.#editor;
    const words = {
      begin: t("coach.score.begin"),
      enter: t("coach.score.enter"),
      waiting: t("loading"),
    };
    const result = answerPanel(editor, this.answer, words, (value) => this.#result(value));
    return html`
      <section class="panel coach-study coach-scores">${result}</section>
      ${editor.playerCount()} ${editor.places((seat) => this.#nameField(seat))} ${editor.ribbons()} ${editor.box()}
      <datalist id="known-players">${devicePlayers().map(({ name }) => html`<option value=${name}></option>`)}</datalist>
      <div class="row centre">${button(t("coach.score.new"), () => editor.clear(), { icon: "close" })}</div>`;
  }
}

/** @param {URLSearchParams} fragment @returns {import("../../app.js").Screen} */
export function scoreScreen(fragment) {
  const pad = new ScorePad(fragment);
  return {
    title: () => t("coach.score"),
    draw: () => page(t("coach.score"), pad.draw(), "coach-position"),
    leave: () => pad.answer.close(),
  };
}
