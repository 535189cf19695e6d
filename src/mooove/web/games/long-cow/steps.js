// The game's notation, and what the steps on offer allow.

import { familyOf, isCross, isPart, sectionOf } from "./cards.js";

/** @import { Held, Table } from "./types.js" */

/** @param {string} card */
export const cardStep = (card) => `${isPart(card) ? "lay" : "play"} ${card}`;

export const FREE_WILD = "wild-middle";
export const FREE_WILD_STEP = `play ${FREE_WILD}`;

/** @param {Table} table @param {string} card */
export const isFreeWild = (table, card) =>
  card === FREE_WILD && aimed(table).legal.includes(FREE_WILD_STEP);

/** @param {number} seat */
export const playerStep = (seat) => `target p${seat + 1}`;

/** @param {number} seat @param {number | null} cow null for a calf */
export const herdStep = (seat, cow) =>
  `${playerStep(seat)} ${cow === null ? "calf" : `c${cow + 1}`}`;

/** The cards named by the steps that begin with `verb`. @param {string[]} steps @param {string} verb */
export const cardsAfter = (steps, verb) =>
  steps.filter((step) => step.startsWith(`${verb} `)).map((step) => step.slice(verb.length + 1));

/** The place that a card takes in a new cow. @param {string} card */
export const placeOf = (card) => (isCross(card) ? "cross" : sectionOf(card));

const PLACES = ["cross", "head", "middle", "tail"];

/** The picked cards in the order in which they are laid. @param {Held[]} picked */
export const inLayingOrder = (picked) =>
  PLACES.flatMap((place) =>
    picked.map(({ card }) => card).filter((card) => placeOf(card) === place),
  );

/** The end that a new cow still lacks, if any. @param {Held[]} picked */
export const missingEnd = (picked) =>
  ["head", "tail"].find((end) => !picked.some(({ card }) => placeOf(card) === end));

/** @param {Table} table */
export const canAct = (table) => table.legal.length > 0;

/** @param {Table} table */
export const canPlayCard = ({ legal }) => legal.some((step) => step !== "end");

/** @param {string[]} steps */
const playsFood = (steps) => cardsAfter(steps, "play").some((card) => familyOf(card) === "food");

/** Whether this is a middle, and food could be played. @param {Table} table @param {string} card */
export const canFeedWith = ({ legal }, card) => playsFood(legal) && sectionOf(card) === "middle";

/** @param {Table} table */
export const canStartCow = ({ legal }) =>
  cardsAfter(legal, "lay").length > 0 || cardsAfter(legal, "play").some(isCross);

/** @param {Table} table */
export const isBuilding = (table) =>
  canAct(table) && table.view.phase === "play" && table.ui.picked.length > 0;

/** The position after the action card's unsent steps. @param {Table} table */
export const aimed = (table) =>
  (canAct(table) && table.ui.steps.length > 0 && table.ui.ahead) || table;

/** @param {Table} table */
export const isAiming = (table) => canAct(table) && aimed(table).view.phase === "target";

/** How many cards must go. @param {Table} table */
export const surplus = ({ view }) => view.hand.length - view.hand_limit;

const TRADED_CARDS = 2;

/** How many cards this seat has yet to give, though it may not have been asked. @param {import("./types.js").View} view */
export const cardsOwed = ({ phase, giving, hand }) =>
  phase === "give" ? Math.min(TRADED_CARDS - giving.length, hand.length) : 0;

/** The picture may run ahead of the view that `ui` belongs to. @param {Table} table */
export const isGiving = ({ mode, view, ui }) =>
  mode === "play" && cardsOwed(view) > 0 && cardsOwed(ui.view) > 0;

/** Whether the server has refused the picked parts. @param {Table} table */
export function isMisfit({ ui }) {
  const tail = ui.picked.find(({ card }) => placeOf(card) === "tail");
  if (ui.ahead === undefined || missingEnd(ui.picked) === "head") return false;
  return ui.ahead === null || (tail !== undefined && !ui.ahead.legal.includes(cardStep(tail.card)));
}

/** Whether this card in the hand can be played now. @param {Table} table @param {string} card */
export function isUsable(table, card) {
  const { legal, ui } = table;
  if (isGiving(table)) return !ui.gift && ui.picked.length < cardsOwed(table.view);
  if (!isBuilding(table))
    return aimed(table).legal.includes(cardStep(card)) || isFreeWild(table, card);
  if (!isPart(card) && !isCross(card)) return false;
  const place = placeOf(card);
  if (place !== "middle" && ui.picked.some((held) => placeOf(held.card) === place)) return false;
  return (isCross(card) ? legal : (ui.ahead?.legal ?? legal)).includes(cardStep(card));
}

/** A lesson outlines a target only once its card is aimed. @param {Table} table @param {string} step */
export const isAdvisedTarget = (table, step) =>
  table.advice.includes(step) && (!table.isLesson || isAiming(table));

/** Whether the advised gesture uses this card. @param {Table} table @param {Held} held */
export function isAdvised(table, { card, key, copy }) {
  const { advice, ui } = table;
  const waitsForFood = isPart(card) && playsFood(advice) && aimed(table).view.phase !== "feed";
  if (waitsForFood && table.mode === "play") return false;
  const wanted = ["lay", "play", "discard", "give"].flatMap((verb) => cardsAfter(advice, verb));
  const lifted = ui.open ? [ui.open] : ui.picked;
  const liftedAlike = lifted.filter((held) => held.card === card);
  if (liftedAlike.some((held) => held.key === key)) return false;
  const passedOver = copy - liftedAlike.filter((held) => held.copy < copy).length;
  return liftedAlike.length + passedOver < wanted.filter((name) => name === card).length;
}
