// The Cosmic Cows board.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit.js";
import { cover } from "./art/cover.js";
import { cowPicture } from "./art/cows.js";
import { beamName, COLUMNS, zoneAt } from "./beams.js";
import { beat, openingView } from "./beats.js";
import { drawControls, pullsShown } from "./controls.js";
import { beamsButton } from "./explain.js";
import { describeOption, headStart } from "./head-start.js";
import { layOut } from "./held-dice.js";
import { rules } from "./rules.js";
import { drawSky } from "./sky.js";
import { tutorial } from "./tutorial.js";
import { optionsRefusalFields, recap, refusal, sentence, whereIs } from "./words.js";

/** @import { Board } from "../../board.js" */
/** @import { CosmicTable, Ui, View } from "./types.js" */

/** The throw is one decision more than the engine counts. @type {Record<string, ReturnType<Board["length"]>>} */
const LENGTHS = {
  standard: { turns: 50, decisions: 2.2 + 1 },
  quick: { turns: 22, decisions: 2.0 + 1 },
  fair: { turns: 21, decisions: 2.0 + 1 },
};

/** @param {CosmicTable} table */
function draw(table) {
  const { view, event, ui } = table;
  ui.dice = layOut(ui, view);
  ui.laidOutFor = view;

  const pulling =
    event?.code === "pulled" ? { beam: event.beam, from: event.from, to: event.to } : undefined;
  const moves = pullsShown(table).flatMap((pull) => pull.moves);
  const advised = view.pulls.find((pull) => pull.action === table.advice[0])?.moves;
  const sky = drawSky({
    field: view,
    players: table.players,
    near: table.seat ?? 0,
    turn: table.isOver && view.phase !== "over" ? null : view.turn,
    winner: view.winners[0],
    offers: pulling ? [] : moves,
    lit: (pulling ? [pulling] : (advised ?? moves)).map((move) => move.beam),
    pulling,
    touch: table.mode === "screen" ? nothing : beamsButton(table),
  });
  const places = COLUMNS.map(
    (beam) => html`<li>${beamName(beam)}. ${whereIs(view, beam, table)}</li>`,
  );
  return html`
    <div class="cc-board cc-mode-${table.mode}" data-hurries>
      ${sky}
      <ul class="sr-only" aria-label=${t("cosmic-cows.cows")}>${places}</ul>
      ${drawControls(table)}
    </div>`;
}

/** @type {Board<View, Ui>} */
export default {
  secretHands: false,
  picture: cover,
  // The dice on show are carried over: `draw` moves them on with each picture.
  freshUi: (view, previous) => previous ?? { dice: layOut(undefined, view), laidOutFor: view },
  draw,
  beat,
  sentence,
  refusal,
  recap,
  routineEvents: ["turn", "rolled", "kept"],
  throwEvent: "rolled",
  length: (preset) => LENGTHS[preset],
  winnings: (view, seat) =>
    COLUMNS.filter((beam) => zoneAt(view, beam, view.cows[beam]) === seat).map((beam) => ({
      label: t("cosmic-cows.score", { pet: t(`cosmic-cows.pet.${beam}`), beam: beamName(beam) }),
      points: 1,
      picture: cowPicture(beam),
      caption: t(`cosmic-cows.pet.${beam}`),
    })),
  rules,
  tutorial,
  openingView,
  optionsRefusalFields,
  lobbyOptions: headStart,
  describeOption,
  entryLabel: (_option, entry) => beamName(Number(entry)),
};
