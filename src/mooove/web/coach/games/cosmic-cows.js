import { diePicture } from "../../games/cosmic-cows/art/dice.js";
import { cowName } from "../../games/cosmic-cows/beams.js";
import { pullName, spellDice } from "../../games/cosmic-cows/words.js";
import { t } from "../../i18n.js";
import { html } from "../../vendor/lit.js";
import { percent } from "../words.js";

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
    const dice = fields.dice.map((/** @type {number} */ face) => diePicture(face, seat));
    return html`${t("coach.cosmic-cows.hold")} <span class="coach-dice">${dice}</span>`;
  },
  faces: ({ code, dice }) => (code === "rolled" ? dice : []),
};
