// What taps do. A gesture is explored with previews and sent whole, so cancelling is free.

import { playSound } from "../../ui/sound.js";
import { hush, speakSecret } from "../../ui/speech.js";
import { say } from "../../ui/toast.js";
import { arranged, isCross, isPart } from "./cards.js";
import {
  aimed,
  canAct,
  canFeedWith,
  canPlayCard,
  canStartCow,
  cardStep,
  cardsOwed,
  FREE_WILD_STEP,
  inLayingOrder,
  isFreeWild,
  isGiving,
  missingEnd,
  placeOf,
  surplus,
} from "./steps.js";
import { cardAloud, text } from "./words.js";

/** @import { Held, Table, Ui, View } from "./types.js" */

export const UNDO_MS = 4000;

/** The phases in which an action card waits for a further choice. */
const UNFINISHED = ["target", "feed", "remove", "auction"];

/** @param {View} view @param {Ui | undefined} previous @returns {Ui} */
export function freshUi(view, previous) {
  clearTimeout(previous?.ending);
  const before = previous?.view.seat === view.seat ? previous : undefined;
  const keepsReading = view.to_act !== view.seat && before?.view.to_act !== view.seat;
  const isSameTrade =
    before?.view.turn === view.turn &&
    [before.view, view].every(cardsOwed) &&
    `${before.view.hand}` === `${view.hand}`;
  return {
    view,
    arrived: before ? arrivals(before, view) : [],
    picked: isSameTrade ? before.picked : [],
    gift: isSameTrade ? before.gift : null,
    open: keepsReading ? (before?.open ?? null) : null,
    steps: [],
    ahead: undefined,
    revision: 0,
    ending: undefined,
    stake: undefined,
  };
}

/** Cards are marked as new until one leaves the hand or the turn passes. @param {Ui} before @param {View} view */
function arrivals(before, view) {
  const old = before.view;
  if (old.hand.length === 0 || view.turn !== old.turn || view.hand.length < old.hand.length)
    return [];
  const had = arranged(old.hand).map(({ key }) => key);
  const has = arranged(view.hand).map(({ key }) => key);
  return has.filter((key) => !had.includes(key) || before.arrived.includes(key));
}

/** Starts the gesture afresh. @param {Pick<Table, "ui" | "redraw">} table @param {Partial<Ui>} [start] */
function restart({ ui, redraw }, start = {}) {
  clearTimeout(ui.ending);
  ui.revision += 1;
  Object.assign(
    ui,
    { picked: [], gift: null, open: null, steps: [], ahead: undefined, ending: undefined },
    start,
  );
  redraw();
}

/** @param {Table} table */
export const cancel = (table) => restart(table);

/** A refused gesture stays as it is, to be mended. @param {Table} table @param {string[]} steps */
async function send(table, steps) {
  const { ui, redraw } = table;
  if (await table.send(steps)) restart({ ui, redraw });
}

/** @param {string} reason */
export function refuse(reason) {
  playSound("nope");
  say(reason);
}

/** The server's refusal says why a step is not on offer. @param {Table} table @param {string} step */
function whyNot(table, step) {
  if (canAct(table)) table.preview([...table.ui.steps, step]);
}

/** Sends a step that is a gesture by itself. @param {Table} table @param {string} step */
export function play(table, step) {
  if (table.legal.includes(step)) send(table, [step]);
  else whyNot(table, step);
}

/** @param {Table} table @param {Held} held */
export function tapCard(table, held) {
  const { ui, view } = table;
  const step = cardStep(held.card);
  const { view: ahead, legal } = aimed(table);
  playSound("tap");
  hush();
  if (ui.open?.key === held.key) return cancel(table);
  speakSecret(cardAloud(held.card), text("aloud.secret"));
  if (isGiving(table)) return pickUpTo(table, held, cardsOwed(view));
  if (canAct(table)) {
    if (view.phase === "discard") return pickUpTo(table, held, surplus(table));
    if (ahead.phase === "feed" && isPart(held.card)) return choose(table, step);
    // A game continued from a record can stop halfway through a cow.
    if (view.phase === "build") return play(table, step);
    if (view.phase === "defend" && legal.includes(step)) return play(table, step);
    const startsCow = isPart(held.card) ? canStartCow(table) : table.legal.includes(step);
    if ((isPart(held.card) || isCross(held.card)) && startsCow) return pickForCow(table, held);
    if (isFreeWild(table, held.card)) return aimFreeWild(table, held);
  }
  restart(table, { open: held });
  if (table.legal.includes(step)) lookAhead(table, [step]);
  else if (canFeedWith(table, held.card)) refuse(text("why.food-first"));
  else whyNot(table, step);
}

/** @param {Table} table @param {Held} held */
const withoutCard = ({ ui }, held) => ui.picked.filter(({ key }) => key !== held.key);

/** @param {Table} table @param {Held} held */
export function aimFreeWild(table, held) {
  restart(table, { open: held });
  lookAhead(table, [FREE_WILD_STEP]);
}

/** @param {Table} table @param {Held} held @param {number} most */
function pickUpTo(table, held, most) {
  const others = withoutCard(table, held);
  const wasPicked = others.length < table.ui.picked.length;
  restart(table, { picked: wasPicked ? others : [...others, held].slice(-most) });
}

/** @param {Table} table */
export function discardPicked(table) {
  const { picked } = table.ui;
  if (picked.length === 0) refuse(text("prompt.discard", discardFields(table)));
  else
    send(
      table,
      picked.map(({ card }) => `discard ${card}`),
    );
}

/** @param {Table} table */
export function givePicked(table) {
  const { picked } = table.ui;
  const count = cardsOwed(table.view);
  if (picked.length < count) refuse(text("why.pick-to-give", { count }));
  else restart(table, { picked, gift: "held" });
}

/** Everyone picks at once, but the game takes their cards in turn. @param {Table} table */
export function sendGiftIfAsked(table) {
  const { ui } = table;
  if (ui.gift !== "held" || !canAct(table)) return;
  ui.gift = "sent";
  // Sending draws the page again, so it waits for this drawing to end.
  queueMicrotask(async () => {
    if (await table.send(ui.picked.map(({ card }) => `give ${card}`))) return;
    restart(table, { picked: ui.picked });
  });
}

/** @param {Table} table */
export const discardFields = (table) => ({ count: surplus(table), limit: table.view.hand_limit });

/** A second head, tail or cross-breed card takes the place of the first. @param {Table} table @param {Held} held */
async function pickForCow(table, held) {
  const { ui } = table;
  const place = placeOf(held.card);
  const others = withoutCard(table, held);
  const kept = others.filter(({ card }) => place === "middle" || placeOf(card) !== place);
  restart(table, { picked: others.length < ui.picked.length ? others : [...kept, held] });

  const places = missingEnd(ui.picked) === "head" ? ["cross"] : ["cross", "head", "middle"];
  const opening = inLayingOrder(ui.picked).filter((card) => places.includes(placeOf(card)));
  if (opening.length === 0) return;
  const { revision } = ui;
  const ahead = await table.preview(opening.map(cardStep), { quiet: true });
  if (revision !== ui.revision) return;
  ui.ahead = ahead;
  table.redraw();
}

/** @param {Table} table @param {string[]} cards in laying order */
export const layCow = (table, cards) => send(table, cards.map(cardStep));

/** @param {Table} table */
export function layPicked(table) {
  const missing = missingEnd(table.ui.picked);
  if (missing) refuse(text(`why.needs-${missing}`));
  else layCow(table, inLayingOrder(table.ui.picked));
}

/** Makes `steps` the unsent gesture, unless the server refuses them. @param {Table} table @param {string[]} steps */
async function lookAhead(table, steps) {
  const { ui } = table;
  ui.revision += 1;
  const { revision } = ui;
  const ahead = await table.preview(steps);
  if (!ahead || revision !== ui.revision) return null;
  const isFirst = ui.steps.length === 0 && table.view.phase === "play";
  const isOpen = UNFINISHED.includes(ahead.view.phase) && ahead.legal.length > 1;
  if (isFirst || isOpen) {
    Object.assign(ui, { steps, ahead });
    table.redraw();
    return null;
  }
  return UNFINISHED.includes(ahead.view.phase) ? [...steps, ...ahead.legal] : steps;
}

/** Adds a choice to the action card, and sends it once nothing is left to choose. @param {Table} table @param {string} step */
export async function choose(table, step) {
  const whole = await lookAhead(table, [...table.ui.steps, step]);
  if (whole) send(table, whole);
}

/** With a card still to play, there is a moment to think again. @param {Table} table */
export function endTurn(table) {
  if (!table.legal.includes("end") || !canPlayCard(table)) return play(table, "end");
  restart(table, { ending: setTimeout(() => endNow(table), UNDO_MS) });
}

/** @param {Table} table */
export function endNow(table) {
  cancel(table);
  if (table.legal.includes("end")) send(table, ["end"]);
}

/** Finds what an attack would cost, lost ribbons included. @param {Table} table */
export async function weighAttack({ ui, view, preview, redraw }) {
  if (ui.stake !== undefined || view.to_act === null) return;
  ui.stake = null;
  const after = await preview(["allow"], { quiet: true });
  if (!after) return;
  ui.stake = view.scores[view.to_act] - after.view.scores[view.to_act];
  redraw();
}
