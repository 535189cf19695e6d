// Long Cow's board.

import { html, nothing } from "../../vendor/lit.js";
import { lobbyPicture } from "./art/pictures.js";
import { beat, openingView, stage } from "./beats.js";
import { cancel, freshUi } from "./gestures.js";
import { hand } from "./hand.js";
import { describeOption, headStart, joinOptions, splitOptions } from "./head-start.js";
import { pasture } from "./pasture.js";
import { prompt } from "./prompt.js";
import { recap } from "./recap.js";
import { rules } from "./rules.js";
import { classes } from "./touches.js";
import { tutorial } from "./tutorial.js";
import { winnings } from "./winnings.js";
import { cardName, refusal, sentence, text, withoutSecrets } from "./words.js";
import { yard } from "./yard.js";

/** @import { Table, Ui, View } from "./types.js" */

/** By the number of players. @type {Record<number, number>} */
const TURNS = { 2: 39, 3: 37, 4: 35, 5: 33 };

/** The hand comes first, so that Tab leads from the cards to the button that plays them. @param {Table} table */
const dock = (table) => html`
  <div class="lc-dock">
    ${hand(table)} ${table.mode === "play" || table.ui.open ? prompt(table) : nothing}
  </div>`;

/** @param {Table} table */
function draw(table) {
  const { view, mode } = table;
  const hasHand = view.seat !== null && mode !== "screen";
  /** @param {KeyboardEvent} event */
  const cancelOnEscape = (event) => event.key === "Escape" && cancel(table);
  return html`
    <div class=${classes({ lc: true, "lc-seated": hasHand, "lc-many": view.players.length > 2 })} data-mode=${mode} data-players=${view.players.length}
      @keydown=${cancelOnEscape}>
      <div class="lc-ranch" data-hurries>
        ${yard(table)} ${pasture(table)} ${stage(table)}
      </div>
      ${hasHand ? dock(table) : nothing}
    </div>`;
}

/** @type {import("../../board.js").Board<View, Ui>} */
export default {
  secretHands: true,
  firstSeatQuestion: "long-cow.who-starts",
  picture: lobbyPicture,
  freshUi,
  draw,
  beat,
  sentence,
  refusal,
  recap,
  routineEvents: ["drew", "ended"],
  withoutSecrets,
  length: (_preset, players) => ({ turns: TURNS[players], decisions: 4.6 }),
  winnings,
  rules,
  tutorial,
  openingView,
  mooer: (view) => view.ribbons["longest-cow"].holder,
  lobbyOptions: headStart,
  describeOption,
  splitOptions,
  joinOptions,
  entryLabel: (option, entry) =>
    option === "deck" ? cardName(entry) : text("bonus.seat", { number: Number(entry) + 1 }),
};
