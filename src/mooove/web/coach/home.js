// A game's page at the coach's: today's puzzle, the cardboard game, and a player's habits.

import { explain } from "../api.js";
import { go, redraw } from "../app.js";
import { t } from "../i18n.js";
import { myName } from "../players/device.js";
import { button } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { icon } from "../ui/icons.js";
import { mascot } from "../ui/mascot.js";
import { page } from "../ui/page.js";
import { html, nothing } from "../vendor/lit.js";
import { dayAndLevel, streakBadge } from "./practice/daily.js";
import { byHabit, Mistakes, puzzlesOf } from "./practice/mistakes.js";
import { practise } from "./practice/own-puzzles.js";
import { cards, dailies, isDue, today } from "./practice/progress.js";

/** @import { Game } from "../protocol.js" */
/** @import { Mistake } from "./practice/mistakes.js" */
/** @import { Phrasebook } from "./types.js" */

const GAME_WITH_A_SCORE_PAD = "long-cow";

/** @param {string} costume @param {string} title @param {unknown} about @param {() => void} open @param {string} [look] */
const door = (costume, title, about, open, look = "") => html`
  <button class="button bot-offer ${look}" @click=${open}>
    ${mascot(costume)}<span><b>${title}</b><small>${about}</small></span>
  </button>`;

/** @param {Game} game */
function dailyDoor(game) {
  const day = today();
  const latest = dailies()[game.name];
  const isDone = latest?.day === day;
  const about = html`${isDone && latest.isSolved ? icon("check") : nothing} ${dayAndLevel(day)} ${streakBadge(game, day)}`;
  return door(
    "winner",
    t("coach.daily"),
    about,
    () => go(`#daily=${game.name}`),
    isDone ? "" : "primary",
  );
}

/** @param {Game} game */
const cardboardDoors = ({ name }) => [
  door("expert", t("coach.position.link"), t("coach.position.about"), () =>
    go(`#position&game=${name}`),
  ),
  name === GAME_WITH_A_SCORE_PAD
    ? door("casual", t("coach.score"), t("coach.score.about"), () => go("#score"))
    : nothing,
];

/** @param {Game} game @param {Mistake[]} mistakes */
function duePuzzles(game, mistakes) {
  const [puzzles, known] = [puzzlesOf(mistakes), cards()];
  const due = puzzles.filter(({ key }) => isDue(known[key]));
  if (due.length) {
    const about = t("coach.puzzles.due", { count: due.length });
    return door("gentle", t("coach.puzzles"), about, () => practise(game, due), "go");
  }
  const count = puzzles.filter(({ key }) => !known[key].isSolved).length;
  return count ? html`<p class="soft">${t("coach.puzzles.later", { count })}</p>` : nothing;
}

/** @param {Game} game @param {ReturnType<typeof byHabit>[number]} habit */
function habitCard(game, { habit, lesson, mistakes, loss }) {
  const puzzles = puzzlesOf(mistakes);
  const label = t("coach.habits.puzzles", { count: puzzles.length });
  return html`
    <li class="panel stack coach-habit">
      <h3>${t(`coach.${game.name}.guide.${habit}`)}</h3>
      <p>${t(`coach.${game.name}.habit.${lesson}`)}</p>
      <div class="row">
        <span class="soft">${t("coach.habits.cost", { count: mistakes.length, points: Math.round(100 * loss) })}</span>
        ${puzzles.length ? button(label, () => practise(game, puzzles), { icon: "play" }) : nothing}
      </div>
    </li>`;
}

/** @param {Mistakes} found */
function standing({ failure, isWorking, games, all }) {
  if (failure) return explain(failure);
  if (isWorking) return t("coach.history.working");
  if (!games) return t("coach.habits.no-games");
  return t(all.length ? "coach.points.about" : "coach.highlights.habit.none");
}

/** @param {Game} game @param {Phrasebook} phrasebook @returns {import("../app.js").Screen} */
export function coachScreen(game, phrasebook) {
  const found = new Mistakes(game);
  let chosen = myName();
  const draw = () => {
    const names = [...new Set(found.all.map(({ whose }) => whose))].sort();
    const whose = names.includes(chosen) ? chosen : names[0];
    const mistakes = found.all.filter((one) => one.whose === whose);
    const offers = names.map((value) => ({ value, label: value || t("seat.you") }));
    /** @param {string} name */
    const choose = (name) => {
      chosen = name;
      redraw();
    };
    return html`
      <div class="coach-doors">${dailyDoor(game)} ${cardboardDoors(game)}</div>
      <h2>${t("coach.habits")}</h2>
      ${names.length > 1 ? choices(t("coach.highlights.whose"), offers, whose, choose) : nothing}
      ${duePuzzles(game, mistakes)}
      <ol class="plain-list coach-doors">${byHabit(mistakes, phrasebook).map((one) => habitCard(game, one))}</ol>
      <p class="soft" role="status">${standing(found)}</p>`;
  };
  const title = () => t("coach.home", { game: t(`${game.name}.title`) });
  return { title, draw: () => page(title(), draw(), "coach-home"), leave: () => found.close() };
}
