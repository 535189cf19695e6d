// A run of puzzles from a player's own mistakes.

import { attempt } from "../../api.js";
import { go, redraw } from "../../app.js";
import { t } from "../../i18n.js";
import { button } from "../../ui/button.js";
import { page } from "../../ui/page.js";
import { html, nothing } from "../../vendor/lit.js";
import { cards, isDue, keepRun, noteAnswer, run } from "./progress.js";
import { PuzzleTable } from "./puzzle.js";

/** @import { Game } from "../../protocol.js" */

const LONGEST_RUN = 10;

/** Those that are due come first. @param {Game} game @param {import("./progress.js").OwnPuzzle[]} puzzles */
export function practise(game, puzzles) {
  const known = cards();
  const waits = (/** @type {{ key: string }} */ { key }) => Number(!isDue(known[key]));
  const ordered = puzzles.toSorted((one, other) => waits(one) - waits(other));
  keepRun(game.name, ordered.slice(0, LONGEST_RUN));
  go(`#puzzles=${game.name}`);
}

/** @param {Game} game @returns {Promise<import("../../app.js").Screen>} */
export async function puzzlesScreen(game) {
  const puzzles = run(game.name);
  const leave = () => go(`#coach=${game.name}`, { replace: true });
  if (!puzzles.length) {
    leave();
    return { title: () => "", draw: () => nothing };
  }
  /** @param {number} index */
  const open = (index) =>
    PuzzleTable.open(game, puzzles[index], (_, isSolved) => {
      noteAnswer(puzzles[index].key, isSolved);
      keepRun(game.name, puzzles.slice(index + 1));
    });
  let [at, table] = [0, await open(0)];
  const next = async () => {
    [table, at] = [await open(at + 1), at + 1];
    redraw();
  };
  const afterwards = () => html`
    <div class="row end">
      ${table.grade?.solved ? nothing : html`<p class="soft coach-returns">${t("coach.puzzle.returns")}</p>`}
      ${
        at + 1 < puzzles.length
          ? button(t("coach.puzzle.next"), () => attempt("puzzle", next), {
              look: "primary",
              icon: "next",
            })
          : button(t("done"), leave, { look: "primary", icon: "check" })
      }
    </div>`;
  const heading = () => html`<span class="badge">${at + 1}/${puzzles.length}</span>`;
  return {
    title: () => t("coach.puzzles"),
    draw: () => page(t("coach.puzzles"), table.draw(heading(), afterwards), "coach-review"),
  };
}
