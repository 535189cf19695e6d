// A player's standings in one game: among those they have played, and the records.

import { hasMessage, t } from "../i18n.js";
import { botName, isBuiltIn, levelName } from "../names.js";
import { mascot } from "../ui/mascot.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string | null} bot
 * @property {number} [cow]
 * @property {boolean} you
 * @property {number} played
 * @property {number} won
 * @property {number} rating
 * @property {{ won: number, lost: number } | null} head_to_head
 * @property {Record<string, Record<string, number>>} records by rules, then by feat
 */

const FEWER_IS_BETTER = "quickest-win";

/** @param {Row} row @param {string} player whose standings these are */
function drawRow({ name, bot, cow, you, played, won, rating, head_to_head }, player) {
  const level =
    bot && isBuiltIn(bot) ? html` <span class="badge">${levelName(bot)}</span>` : nothing;
  const against = head_to_head && t("players.against", { name: player, ...head_to_head });
  return html`
    <li class=${you ? "own" : ""}>
      ${mascot(bot ?? cow)}
      <span>
        <b><bdi>${bot ? botName(bot, 0) : name}</bdi></b>${level}
        <small>${t("players.games", { count: played })}, ${t("end.wins", { count: won })}</small>
        ${against ? html`<small>${against}</small>` : nothing}
      </span>
      <span class="rating"><b>${rating}</b><small>${t("players.rating")}</small></span>
    </li>`;
}

/** The best of each feat, and who holds it. @param {string} game @param {Row[]} rows */
function records(game, rows) {
  const all = rows.flatMap(({ name, records }) =>
    Object.entries(records).flatMap(([rules, feats]) =>
      Object.entries(feats).map(([feat, count]) => ({ name, rules, feat, count })),
    ),
  );
  const merit = (/** @type {(typeof all)[0]} */ { feat, count }) =>
    feat === FEWER_IS_BETTER ? -count : count;
  all.sort((one, other) => merit(one) - merit(other));
  const best = new Map(
    all.filter(({ count }) => count).map((one) => [`${one.rules} ${one.feat}`, one]),
  );
  if (!best.size) return nothing;
  const lines = [...best.keys()]
    .sort()
    .reverse()
    .map((key) => {
      const { name, rules, feat, count } = /** @type {(typeof all)[0]} */ (best.get(key));
      const preset = `${game}.preset.${rules}`;
      return html`
      <li>
        <span>${t(`players.feat.${feat}`, { count })}${hasMessage(preset) ? ` (${t(preset)})` : ""}</span>
        <b><bdi>${name}</bdi></b>
      </li>`;
    });
  return html`<h3>${t("players.records")}</h3><ul class="plain-list records">${lines}</ul>`;
}

/** @param {string} game @param {Row[] | undefined} rows @param {string} player */
export function standings(game, rows, player) {
  const body = rows?.some(({ played }) => played)
    ? html`<ol class="plain-list standings">${rows.map((row) => drawRow(row, player))}</ol>${records(game, rows)}`
    : html`<p class="soft">${t(rows ? "players.no-games" : "loading")}</p>`;
  return html`<section class="panel stack"><h2>${t(`${game}.title`)}</h2>${body}</section>`;
}
