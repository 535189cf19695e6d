// The coach's screens, by their addresses. Each one's code is fetched when it is first opened.

import { games } from "../catalogue.js";
import { isCoached, phrasebookOf } from "./words.js";

/** @import { Screen } from "../app.js" */

/** @param {string | null} name */
function coached(name) {
  const game = games.get(name ?? "");
  return game && isCoached(game) ? game : undefined;
}

/** @param {import("../protocol.js").Game} game */
async function home(game) {
  const [module, phrasebook] = await Promise.all([import("./home.js"), phrasebookOf(game)]);
  return module.coachScreen(game, /** @type {import("./types.js").Phrasebook} */ (phrasebook));
}

/** @param {URLSearchParams} fragment @returns {Promise<Screen> | undefined} */
export function screenFor(fragment) {
  const reviewed = fragment.get("review");
  const move = Number(fragment.get("move"));
  if (reviewed !== null)
    return import("./review.js").then((one) => one.reviewScreen(reviewed, move));
  if (fragment.has("score"))
    return import("./cardboard/score-pad.js").then((one) => one.scoreScreen(fragment));
  if (fragment.has("position")) {
    const name = coached(fragment.get("game"))?.name ?? "cosmic-cows";
    return import(`./cardboard/${name}.js`).then((one) => one.positionScreen(fragment));
  }
  const [daily, puzzles, game] = ["daily", "puzzles", "coach"].map((key) =>
    coached(fragment.get(key)),
  );
  if (daily) return import("./practice/daily.js").then((one) => one.dailyScreen(daily));
  if (puzzles) return import("./practice/own-puzzles.js").then((one) => one.puzzlesScreen(puzzles));
  return game && home(game);
}
