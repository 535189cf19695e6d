// A game's illustrated rules, and how a table's differ from the standard.

import { hasMessage, t } from "./i18n.js";
import { openSheet } from "./ui/sheet.js";
import { html, nothing } from "./vendor/lit.js";

/** @import { Game, Rules } from "./protocol.js" */

/** @param {Game} game @param {string} option */
export function optionLabel(game, option) {
  const key = `${game.name}.option.${option}`;
  return hasMessage(key) ? t(key) : option;
}

/** One change for each entry of a list that differs. @param {Rules["changes"][number]} change */
function entriesOf(change) {
  const { option, value, standard } = change;
  if (!Array.isArray(value)) return [change];
  return value
    .map((entry, index) => ({
      option: `${option}.${index}`,
      value: entry,
      standard: standard[index],
    }))
    .filter((entry) => entry.value !== entry.standard);
}

/** @param {Game} game @param {Rules | undefined} rules */
export function differences(game, rules) {
  if (!rules?.changes.length) return nothing;
  /** @param {Rules["changes"][number]} change */
  const line = ({ option: path, value, standard }) => {
    const [option, entry] = path.split(".");
    const label = optionLabel(game, option);
    return html`
      <li>
        <span>${entry ? `${label} · ${game.board.entryLabel(option, entry)}` : label}</span>
        <span><b>${value}</b> <small>${t("rules.usually", { standard })}</small></span>
      </li>`;
  };
  return html`
    <section class="differences" aria-label=${t("rules.differences")}>
      <b>${t("rules.differences")}</b>
      <ul class="plain-list">${rules.changes.flatMap(entriesOf).map(line)}</ul>
    </section>`;
}

/** @param {Game} game @param {Rules} [rules] */
export const openRules = (game, rules) =>
  openSheet(
    t("rules.of", { game: t(`${game.name}.title`) }),
    () => html`${differences(game, rules)}${game.board.rules(rules?.options ?? game.defaults)}`,
    { wide: true },
  );
