// The server sorts the dice. Here they keep their places, so that a held die never jumps.

/** @import { Die, Ui, View } from "./types.js" */

const DICE = 5;

/**
 * Which of the dice show these faces, preferring those that are held already.
 * @param {Die[]} dice @param {number[]} faces
 */
export function diceShowing(dice, faces) {
  const heldFirst = dice.toSorted((a, b) => Number(b.held) - Number(a.held));
  /** @type {Set<Die>} */
  const found = new Set();
  for (const face of faces) {
    const die = heldFirst.find((die) => die.face === face && !found.has(die));
    if (die) found.add(die);
  }
  return found;
}

/** @param {Die[]} dice */
export function keepStep(dice) {
  const faces = dice.filter((die) => die.held).map((die) => die.face);
  return `keep ${faces.sort().join("") || "none"}`;
}

/** The faces that a step keeps; null for any other kind of step. @param {string} [step] */
export const keptBy = (step) =>
  step?.startsWith("keep") ? (step.match(/\d/g) ?? []).map(Number) : null;

/** @param {number[]} faces @param {boolean} held @returns {Die[]} */
export const inOrder = (faces, held) =>
  Array.from({ length: DICE }, (_, index) => ({
    face: faces[index] ?? 0,
    held: held && index < faces.length,
  }));

/** @param {Ui | undefined} ui @param {View} view @returns {Die[]} */
export function layOut(ui, view) {
  const afresh = inOrder(view.dice, view.phase === "roll");
  if (!ui) return afresh;
  const before = ui.laidOutFor;
  const rerollsUsed = before.rerolls - view.rerolls;
  const sameRoll = before.phase === view.phase && `${before.dice}` === `${view.dice}`;
  if (before.turn !== view.turn) return afresh;
  if (view.phase === "over" || (sameRoll && rerollsUsed === 0)) return ui.dice;
  if (rerollsUsed !== (before.phase === "roll" ? 0 : 1)) return afresh;
  const dice = view.phase === "roll" ? holding(ui.dice, view.dice) : rerolled(ui.dice, view.dice);
  return dice ?? afresh;
}

/** @param {Die[]} dice @param {number[]} faces */
function holding(dice, faces) {
  const kept = diceShowing(dice, faces);
  if (kept.size < faces.length) return null;
  return dice.map((die) => ({ face: die.face, held: kept.has(die) }));
}

/** @param {Die[]} dice @param {number[]} faces all five, the held ones among them */
function rerolled(dice, faces) {
  const thrown = [...faces];
  for (const { face } of dice.filter((die) => die.held)) {
    if (!thrown.includes(face)) return null;
    thrown.splice(thrown.indexOf(face), 1);
  }
  return dice.map((die) => (die.held ? die : { face: thrown.shift() ?? 0, held: false }));
}
