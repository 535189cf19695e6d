// What this browser remembers of puzzles: which are clear, which were missed, and the streaks.

import { recall, remember } from "../../storage.js";

/**
 * @typedef {object} Card what has become of one mistake
 * @property {string[] | null} best null if no move is clearly best, so that it is no puzzle
 * @property {number} [missed] the day
 * @property {boolean} [isSolved]
 */
/** @typedef {import("../types.js").Puzzle & { key: string }} OwnPuzzle */
/** @typedef {{ day: number, answer: string[], isSolved: boolean, streak: number }} Daily the latest that was answered */

const DAY_MS = 24 * 3600 * 1000;
const A_MONDAY = Date.UTC(2024, 0, 1);

/** By this device's calendar, counted from a Monday. */
export function today() {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - A_MONDAY) / DAY_MS;
}

/** @param {number} day */
export const dateOf = (day) => new Date(A_MONDAY + day * DAY_MS);

/** By table and step. @returns {Record<string, Card>} */
export const cards = () => recall("puzzles", {});

/** @param {string} key @param {Card} card */
export const keepCard = (key, card) => remember("puzzles", { ...cards(), [key]: card });

/** @param {Card} card */
export const isDue = ({ isSolved, missed = -Infinity }) => !isSolved && missed < today();

/** Solving one on the day that it was missed, with the answer just seen, proves nothing. @param {string} key @param {boolean} isSolved */
export function noteAnswer(key, isSolved) {
  const card = cards()[key];
  if (!isSolved) keepCard(key, { best: card.best, missed: today() });
  else if (card.missed !== today()) keepCard(key, { best: card.best, isSolved });
}

/** The puzzles that are left of the run that was last begun. @param {string} game @returns {OwnPuzzle[]} */
export const run = (game) => recall(`puzzle-run.${game}`, []);

/** @param {string} game @param {ReturnType<typeof run>} puzzles */
export const keepRun = (game, puzzles) => remember(`puzzle-run.${game}`, puzzles);

/** By game. @returns {Record<string, Daily>} */
export const dailies = () => recall("dailies", {});

/** The days in a row that were solved, up to this one or the one before. @param {string} game @param {number} day */
export function streakOf(game, day) {
  const latest = dailies()[game];
  return latest?.day >= day - 1 ? latest.streak : 0;
}

/** Only a day's first answer counts. @param {string} game @param {number} day @param {string[]} answer @param {boolean} isSolved */
export function noteDaily(game, day, answer, isSolved) {
  if (dailies()[game]?.day === day) return;
  const streak = isSolved ? streakOf(game, day) + 1 : 0;
  remember("dailies", { ...dailies(), [game]: { day, answer, isSolved, streak } });
}

export const practiceToSave = () => ({ puzzles: cards(), dailies: dailies() });

/** Adds what another device saved. @param {Partial<ReturnType<typeof practiceToSave>>} saved */
export function loadPractice({ puzzles, dailies: theirs }) {
  const solved = Object.entries(puzzles ?? {}).filter(([, card]) => card?.isSolved);
  remember("puzzles", { ...puzzles, ...cards(), ...Object.fromEntries(solved) });
  const later = Object.entries(theirs ?? {}).filter(
    ([game, one]) => one?.day > (dailies()[game]?.day ?? -Infinity),
  );
  remember("dailies", { ...dailies(), ...Object.fromEntries(later) });
}
