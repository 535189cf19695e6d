// A table that is being planned, which this browser keeps until it opens. The server judges its options.

import { api, explain } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { hasMessage, t } from "../i18n.js";
import { myName } from "../players/device.js";
import { hasOptions, optionLabel, presetsFor, splitOptions } from "../rules.js";
import { recall, remember } from "../storage.js";

/** @import { Game, Options, Rules } from "../protocol.js" */
/** @import { PlannedSeat } from "./open-table.js" */

/** @typedef {"guests" | "here" | "bots"} Company who fills a new seat */

export class Draft {
  /** The server's word on the last options that it accepted. @type {Rules | undefined} */
  rules;
  /** Why the options cannot be played, if they cannot. */
  problem = "";
  hints = false;
  #isSpent = false;
  /** @type {PlannedSeat[]} */
  seats = [{ name: myName(), bot: null, here: true }];

  /** @param {Game} game @param {Company} company */
  constructor(game, company) {
    this.game = game;
    this.company = company;
    /** The options, each apart from any that includes it. @type {Options} */
    this.chosen = structuredClone(game.defaults);
    const kept = recall(this.#key, /** @type {Partial<Draft>} */ ({}));
    if (kept.company === company) Object.assign(this, { seats: kept.seats, hints: kept.hints });
    const known = Object.entries(kept.options ?? {}).filter(([option]) => option in game.defaults);
    Object.assign(this.chosen, Object.fromEntries(known));
    this.#resize(this.chosen.players ?? game.players[0]);
    if (known.length) this.#judge();
  }

  get #key() {
    return `draft.${this.game.name}`;
  }

  keep() {
    const { chosen: options, company, seats, hints } = this;
    remember(this.#key, this.#isSpent ? null : { options, company, seats, hints });
  }

  /** Its table has opened, so the next draft starts from the standard game. */
  spend() {
    this.#isSpent = true;
    this.keep();
  }

  /** @param {number} count */
  #resize(count) {
    const bot = this.company === "bots" ? "casual" : null;
    const here = this.company === "here";
    this.seats = Array.from(
      { length: count },
      (_, seat) => this.seats[seat] ?? { name: "", bot, here },
    );
  }

  /** The options as the server takes them. */
  get options() {
    return this.game.board.joinOptions?.(this.chosen) ?? this.chosen;
  }

  /** The chosen preset follows the number of players. @param {Options} changes */
  async change(changes) {
    const chosen = this.presets().find(({ options }) => this.has(options));
    const refitted = this.presets(changes.players).find(({ name }) => name === chosen?.name);
    const standard = chosen && this.presets()[0].options;
    this.chosen = { ...this.chosen, ...standard, ...refitted?.options, ...changes };
    this.chosen = splitOptions(this.game, this.options);
    this.#resize(this.chosen.players ?? this.seats.length);
    redraw();
    await this.#judge();
  }

  async #judge() {
    const { chosen, options } = this;
    const verdict = await api(`games/${this.game.name}/rules`, { options }).then(
      (rules) => ({ rules, problem: "" }),
      (error) => ({ problem: this.explain(error) }),
    );
    if (this.chosen !== chosen) return;
    Object.assign(this, verdict);
    redraw();
  }

  /** Why the server refused some options, in the player's language. @param {unknown} error */
  explain(error) {
    if (!(error instanceof ApiError)) throw error;
    const { name, board } = this.game;
    const key = [`${name}.unplayable`, "unplayable"]
      .map((group) => `${group}.${error.reason}`)
      .find(hasMessage);
    if (!key) return explain(error);
    const fields = board.optionsRefusalFields?.(error.fields) ?? error.fields;
    const option = optionLabel(this.game, fields.option ?? "");
    const game = hasMessage(`${fields.game}.title`) ? t(`${fields.game}.title`) : fields.game;
    const cause = t(key, { ...fields, option, game });
    return fields.meant ? `${cause} ${t("unplayable.did-you-mean", fields)}` : cause;
  }

  /** The standard game ("") and each preset, as values for the options that any preset sets. */
  presets(players = this.seats.length) {
    const { defaults } = this.game;
    const presets = presetsFor(this.game, players);
    const touched = Object.values(presets).flatMap(Object.keys);
    const standard = Object.fromEntries(touched.map((option) => [option, defaults[option]]));
    return [["", {}], ...Object.entries(presets)].map(([name, preset]) => ({
      name: String(name),
      options: { ...standard, .../** @type {Options} */ (preset) },
    }));
  }

  /** @param {Options} options */
  has(options) {
    return hasOptions(this.chosen, options);
  }
}
