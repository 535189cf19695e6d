// The illustrated rules.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit.js";
import { diePicture, padlock } from "./art/dice.js";
import { CHANCE, lamp, STRAIGHT, SUPER } from "./beams.js";
import { example, examples } from "./explain.js";
import { drawSky } from "./sky.js";

/** @import { Json } from "../../board.js" */

const FOURS = 3;

/** @param {string} key @param {Record<string, number>} [fields] */
const rule = (key, fields) => t(`cosmic-cows.rules.${key}`, fields);

/** @param {string} key */
const ruling = (key) => html`<p class="cc-ruling"><b>${rule("ruling")}</b> ${rule(key)}</p>`;

/** @param {Record<string, Json>} options */
function boardFigure({ reach, zone, cows_to_win, lock_in }) {
  const cows = [0, -0.4, 1, 0, -1, 0.3, 0, -0.2, 0].map((share) => Math.round(share * reach));
  const players = ["you", "rival"].map((key) => ({ name: rule(key), bot: null, away: false }));
  const offers = [{ beam: FOURS, from: 0, to: Math.min(3, reach) }];
  const field = { reach, zone, cows_to_win, cows, lock_in };
  return html`
    <div class="cc-figure" role="img" aria-label=${rule("figure")}>
      ${drawSky({ field, players, near: 0, turn: 0, offers, lit: [FOURS] })}
    </div>`;
}

const heldDiceFigure = html`
  <div class="cc-dice" aria-hidden="true">
    ${[4, 4, 1, 3, 6].map(
      (face) => html`
        <span class="cc-die ${face === 4 ? "cc-held" : ""}">
          ${diePicture(face, 0)}${face === 4 ? padlock : nothing}
        </span>`,
    )}
  </div>`;

/** @param {Record<string, Json>} options */
export function rules(options) {
  const { reach = 8, zone = 3, cows_to_win = 3, opening_rerolls = 2 } = options;
  const { lock_in, second_player_lead: lead } = options;
  return html`
    <div class="stack cc-rules">
      <h3>${rule("goal.title")}</h3>
      <p>${rule("goal", { count: cows_to_win })}</p>
      ${boardFigure({ reach, zone, cows_to_win, lock_in })}
      <p>${rule("board", { count: zone, spaces: 2 * reach + 1 })}</p>
      ${ruling("end")}
      ${lock_in ? html`<p><b>${rule("lock")}</b></p>${ruling("locked")}` : nothing}

      <h3>${rule("turn.title")}</h3>
      <p>${rule("start")}</p>
      ${ruling("tie")}
      ${lead ? html`<p>${rule("lead", { count: lead })}</p>` : nothing}
      <p>${rule("turn")}</p>
      ${heldDiceFigure}
      ${opening_rerolls < 2 ? html`<p>${rule("opening", { count: opening_rerolls })}</p>` : nothing}
      ${ruling("one-pull")} ${ruling("pass")}

      <h3>${lamp(FOURS)} ${t("cosmic-cows.pull.sets")}</h3>
      <p>${rule("sets")}</p>
      <ul class="plain-list stack">
        ${examples(FOURS)} ${example("sets-2-2", [2, 2, 5, 5])} ${example("sets-2-3", [1, 1, 1, 6, 6])}
      </ul>

      <h3>${lamp(STRAIGHT)} ${t("cosmic-cows.pull.straight")}</h3>
      <ul class="plain-list stack">${examples(STRAIGHT)}</ul>

      <h3>${lamp(CHANCE)} ${t("cosmic-cows.pull.chance")}</h3>
      <ul class="plain-list stack">${examples(CHANCE)}</ul>

      <h3>${lamp(SUPER)} ${t("cosmic-cows.pull.super")}</h3>
      <ul class="plain-list stack">${examples(SUPER)}</ul>
      ${ruling("five")}

      <h3>${rule("credits.title")}</h3>
      <p>${rule("credits")}</p>
      <p>${rule("rulings")}</p>
    </div>`;
}
