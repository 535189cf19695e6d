// The puzzle of the day. The date alone picks it, from a file that scripts/daily_puzzles.py makes.

import { ApiError } from "../../api-error.js";
import { go } from "../../app.js";
import { language, t } from "../../i18n.js";
import { linkRow, publicAddress } from "../../invite.js";
import { button } from "../../ui/button.js";
import { page } from "../../ui/page.js";
import { openSheet } from "../../ui/sheet.js";
import { html, nothing } from "../../vendor/lit.js";
import { dailies, dateOf, noteDaily, streakOf, today } from "./progress.js";
import { PuzzleTable } from "./puzzle.js";

/** @import { Game } from "../../protocol.js" */

/** From Monday to Sunday. */
const LEVELS = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"];

/** @param {number} day @param {number} length */
const placeIn = (day, length) => ((day % length) + length) % length;

/** Such as "Tuesday 3 March · Easy". @param {number} day */
export function dayAndLevel(day) {
  const date = dateOf(day).toLocaleDateString(language(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return `${date} · ${t(`coach.daily.${LEVELS[placeIn(day, LEVELS.length)]}`)}`;
}

/** @param {Game} game @param {number} day */
export function streakBadge({ name }, day) {
  const count = streakOf(name, day);
  return count
    ? html`<span class="badge urgent">${t("coach.daily.streak", { count })}</span>`
    : nothing;
}

/** It names no card, die or move. @param {Game} game @param {number} day */
function share({ name }, day) {
  const { isSolved, streak: count } = dailies()[name];
  const text = [
    `🐄 ${t(`${name}.title`)}: ${t("coach.daily")}`,
    dayAndLevel(day),
    isSolved ? `✅ ${t("coach.daily.streak", { count })}` : `❌ ${t("coach.daily.missed")}`,
    publicAddress(`#daily=${name}`),
  ].join(" · ");
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else openSheet(t("coach.daily.share"), () => linkRow(text));
}

/** @param {Game} game @param {number} day @returns {Promise<import("../types.js").Puzzle>} */
async function puzzleOf({ name }, day) {
  const file = await fetch(new URL(`daily/${name}.json`, import.meta.url));
  if (!file.ok) throw new ApiError({ code: "offline" });
  const year = await file.json();
  return year[placeIn(day, year.length)];
}

/** @param {Game} game @returns {Promise<import("../../app.js").Screen>} */
export async function dailyScreen(game) {
  const day = today();
  const table = await PuzzleTable.open(game, await puzzleOf(game, day), (answer, isSolved) =>
    noteDaily(game.name, day, answer, isSolved),
  );
  const latest = dailies()[game.name];
  if (latest?.day === day) await table.send(latest.answer);
  const afterwards = () => html`
    <div class="row end">
      ${streakBadge(game, day)}
      ${button(t("coach.daily.share"), () => share(game, day), { icon: "copy" })}
      ${button(t("done"), () => go(`#coach=${game.name}`, { replace: true }), { look: "primary" })}
    </div>`;
  const heading = () => html`<span class="badge">${dayAndLevel(day)}</span>`;
  return {
    title: () => t("coach.daily"),
    draw: () => page(t("coach.daily"), table.draw(heading(), afterwards), "coach-review"),
  };
}
