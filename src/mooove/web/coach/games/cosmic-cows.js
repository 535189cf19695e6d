import { diePicture } from "../../games/cosmic-cows/art/dice.js";
import { cowName } from "../../games/cosmic-cows/beams.js";
import { pullEffect, pullName, spellDice } from "../../games/cosmic-cows/words.js";
import { t } from "../../i18n.js";
import { sum } from "../../numbers.js";
import { html } from "../../vendor/lit.js";
import { percent } from "../words.js";

/** @import { Advice } from "../types.js" */

/** @type {Record<string, number>} */
const MERITS = {
  wins: 4,
  catches: 4,
  locks: 4,
  rescues: 3,
  nears: 1,
  advances: 0.5,
  "wins-back": 0.5,
  loosens: 0.5,
};

/** The faces that show more than once. @param {number[]} dice */
const setsIn = (dice) => [...new Set(dice.filter((face, index) => dice.indexOf(face) < index))];

/** @param {Advice} advice @param {string} code */
const does = ({ reasons }, code) => reasons.some((reason) => reason.code === code);

/** @param {number[]} held @param {number[]} better */
function holdingHabit(held, better) {
  const [own, best] = [setsIn(held), setsIn(better)];
  const countOf = (/** @type {number[]} */ dice) => dice.filter((face) => face === best[0]).length;
  if (best.length === 2 && own.length < 2) return "both-pairs";
  if (!best.length && better.length >= 3 && Math.max(...better) - Math.min(...better) <= 4)
    return "straight";
  const isOneSet = best.length === 1 && countOf(better) === better.length;
  if (isOneSet && countOf(held) === better.length) return "let-go";
  if (isOneSet && own.every((face) => face === best[0])) return "alike";
  return "which-cow";
}

/** @param {Advice} played @param {Advice} best */
function habit(played, best) {
  const pulls = (/** @type {Advice} */ { move }) => move.code === "pull";
  if (!pulls(best)) {
    return pulls(played)
      ? "reroll"
      : holdingHabit(played.move.fields.dice ?? [], best.move.fields.dice ?? []);
  }
  const missed = ["wins", "catches", "rescues"].find(
    (code) => does(best, code) && !(pulls(played) && does(played, code)),
  );
  return missed ?? (pulls(played) ? "which-pull" : "stop");
}

/** @param {number[]} faces @param {number} seat */
const dicePictures = (faces, seat) => faces.map((face) => diePicture(face, seat));

/** @type {import("../types.js").Phrasebook} */
export default {
  fields({
    fields: { beam = 0, other = 0, count = 0, dice = [], name, beams = [], best = 0, own = 0 },
  }) {
    const moves = beams.map((/** @type {number} */ pulled) => ({ beam: pulled }));
    const pull = name ? pullName({ action: "", name, moves }, dice) : "";
    const chances = { best: percent(best / 100), own: percent(own / 100) };
    const cows = { cow: cowName(beam), other: cowName(other) };
    return { ...cows, ...chances, count, dice: spellDice(dice), pull };
  },
  picture({ code, fields }, seat) {
    if (code !== "keep") return undefined;
    const dice = dicePictures(fields.dice, seat);
    return html`${t("coach.cosmic-cows.hold")} <span class="coach-dice">${dice}</span>`;
  },
  // A hold's reasons are only hopes.
  merit: ({ move, reasons }) =>
    move.code === "pull" ? sum(reasons.map(({ code }) => MERITS[code] ?? 0)) : 0,
  effect({ steps: [step] }, /** @type {import("../../games/cosmic-cows/types.js").View} */ view) {
    const pull = view.pulls.find(({ action }) => action === step);
    return pull ? `${t("cosmic-cows.pull.effect", { effect: pullEffect(pull, view) })}.` : "";
  },
  habit,
  guide: {
    spaces: ["which-pull", "stop", "both-pairs"],
    rerolls: ["reroll", "let-go"],
    dice: ["alike", "straight", "which-cow"],
    zone: ["catches", "wins"],
    defend: ["rescues"],
  },
  pieces: ({ fields }, seat) => dicePictures(fields.dice ?? [], seat),
  luckyPieces: (events, seat) =>
    dicePictures(events.findLast(({ showing }) => showing)?.showing ?? [], seat),
  faces: ({ code, dice }) => (code === "rolled" ? dice : []),
};
