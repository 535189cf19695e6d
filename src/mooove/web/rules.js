// A game's illustrated rules, and how a table's differ from the standard.

import { hasMessage, t } from "./i18n.js";
import { openSheet } from "./ui/sheet.js";
import { html, nothing } from "./vendor/lit.js";

/** @import { Game, Rules } from "./protocol.js" */

const MOST_UNFOLDED = 6;

/** @param {Game} game @param {string} option */
export function optionLabel(game, option) {
  const key = `${game.name}.option.${option}`;
  return hasMessage(key) ? t(key) : option;
}

/** @param {Game} game @param {Rules["changes"][number]} change */
function difference(game, { option: path, value, standard }) {
  const [option, entry] = path.split(".");
  const label = optionLabel(game, option);
  const usual = html`<small>${t("rules.usually", { standard: String(standard) })}</small>`;
  return html`
    <li>
      <span>${entry ? `${label} · ${game.board.entryLabel(option, entry)}` : label}</span>
      <span>
        ${Array.isArray(value) ? html`<b>${value.join(", ")}</b>` : html`<b>${value}</b> ${usual}`}
      </span>
    </li>`;
}

/** @param {Game} game @param {Rules | undefined} rules */
export function differences(game, rules) {
  if (!rules?.changes.length) return nothing;
  const { changes } = rules;
  const heading = t("rules.differences");
  const list = html`<ul class="plain-list">${changes.map((each) => difference(game, each))}</ul>`;
  const folded = html`
    <details><summary>${heading} (${changes.length})</summary>${list}</details>`;
  return html`
    <section class="differences" aria-label=${heading}>
      ${changes.length > MOST_UNFOLDED ? folded : html`<b>${heading}</b>${list}`}
    </section>`;
}

/** @param {Game} game @param {Rules} [rules] */
export const openRules = (game, rules) =>
  openSheet(
    t("rules.of", { game: t(`${game.name}.title`) }),
    () => html`${differences(game, rules)}${game.board.rules(rules?.options ?? game.defaults)}`,
    { wide: true },
  );
