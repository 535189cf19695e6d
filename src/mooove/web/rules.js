// A game's illustrated rules, and how a table's differ from the standard.

import { hasMessage, t } from "./i18n.js";
import { aboutMinutes } from "./minutes.js";
import { icon } from "./ui/icons.js";
import { openSheet } from "./ui/sheet.js";
import { html, nothing } from "./vendor/lit.js";

/** @import { Game, Options, Rules } from "./protocol.js" */

const MOST_UNFOLDED = 6;

/** @param {Game} game @param {number} players */
export const presetsFor = (game, players) => game.presets_by_players[players];

/** @param {Game} game @param {Options} options */
export const splitOptions = ({ board }, options) => board.splitOptions?.(options) ?? options;

/** @param {Options} options @param {Options} wanted */
export const hasOptions = (options, wanted) =>
  Object.entries(wanted).every(
    ([option, value]) => JSON.stringify(options[option]) === JSON.stringify(value),
  );

/** @param {Game} game @param {string} path an option, a card, or both as in "deck.tornado" */
export function optionLabel(game, path) {
  const [option, entry] = path.split(".");
  const key = `${game.name}.option.${option}`;
  if (hasMessage(key))
    return entry ? `${t(key)} · ${game.board.entryLabel(option, entry)}` : t(key);
  if (option === "players") return t("setup.count");
  const group = Object.keys(game.defaults).find((name) => Object.hasOwn(game.defaults[name], path));
  return group ? game.board.entryLabel(group, path) : path;
}

/** @param {Game} game @param {Rules["changes"][number]} change */
function difference(game, { option, value, standard }) {
  const described = game.board.describeOption?.(option, value);
  if (described) return html`<li><span>${described.label}</span> <b>${described.value}</b></li>`;
  if (value === true)
    return html`<li><span>${optionLabel(game, option)}</span> ${icon("check")}</li>`;
  const usual = html`<small>${t("rules.usually", { standard: String(standard) })}</small>`;
  return html`
    <li>
      <span>${optionLabel(game, option)}</span>
      <span>
        ${Array.isArray(value) ? html`<b>${value.join(", ")}</b>` : html`<b>${value}</b> ${usual}`}
      </span>
    </li>`;
}

/** The preset that these rules build on, if any, and its options. @param {Game} game @param {Options} options */
const presetIn = (game, options) =>
  Object.entries(presetsFor(game, options.players ?? game.players[0])).findLast(([, preset]) =>
    hasOptions(options, preset),
  );

/** @param {Game} game @param {string} preset @param {{ bot: string | null }[]} [seats] */
function presetLines(game, preset, seats) {
  const key = `${game.name}.preset.${preset}`;
  return html`
    <li><span>${t(`${key}.game`)}</span> <b>${aboutMinutes(game, preset, seats)}</b></li>
    ${hasMessage(`${key}.about`) ? html`<li>${t(`${key}.about`)}</li>` : nothing}`;
}

/** A preset is told by its length and its idea, not by its options. @param {Game} game @param {Rules | undefined} rules @param {{ bot: string | null }[]} [seats] */
export function differences(game, rules, seats) {
  if (!rules?.changes.length) return nothing;
  const options = splitOptions(game, rules.options);
  const [preset, itsOptions = {}] = presetIn(game, options) ?? [];
  const changes = rules.changes
    .filter(({ option }) => !(option.split(".")[0] in itsOptions))
    .map((change) => ({ ...change, value: options[change.option] ?? change.value }))
    .filter(({ value, standard }) => `${value}` !== `${standard}`);
  const heading = t("rules.differences");
  const named = preset ? presetLines(game, preset, seats) : nothing;
  const list = html`<ul class="plain-list">${named}${changes.map((each) => difference(game, each))}</ul>`;
  const folded = html`
    <details><summary>${heading} (${changes.length})</summary>${list}</details>`;
  return html`
    <section class="differences" aria-label=${heading}>
      ${changes.length > MOST_UNFOLDED ? folded : html`<b>${heading}</b>${list}`}
    </section>`;
}

/** @param {Game} game @param {Rules} [rules] @param {{ bot: string | null }[]} [seats] */
export const openRules = (game, rules, seats) =>
  openSheet(
    t("rules.of", { game: t(`${game.name}.title`) }),
    () =>
      html`${differences(game, rules, seats)}${game.board.rules(rules?.options ?? game.defaults)}`,
    { wide: true },
  );
