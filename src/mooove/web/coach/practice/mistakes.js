// A player's mistakes over all their games, and the puzzles that come of them.

import { api } from "../../api.js";
import { isRefusal } from "../../api-error.js";
import { redraw } from "../../app.js";
import { fetchAll } from "../../lobby/summaries.js";
import { sum } from "../../numbers.js";
import { myName } from "../../players/device.js";
import { counts, digests, fetchDigest, isOurs, unreviewed } from "../digests.js";
import { whenFree } from "../records.js";
import { cards, keepCard } from "./progress.js";

/** @import { Game, Options, Summary } from "../../protocol.js" */
/** @import { Phrasebook } from "../types.js" */
/** @import { OwnPuzzle } from "./progress.js" */

/** @typedef {import("../digests.js").Mistake & { key: string, whose: string, options: Options }} Mistake */

/** @template {{ loss: number }} T @param {T[]} items */
const costliestFirst = (items) => items.toSorted((one, other) => other.loss - one.loss);

export class Mistakes {
  /** Costliest first. @type {Mistake[]} */
  all = [];
  games = 0;
  isWorking = true;
  /** @type {unknown} */
  failure;
  #game;
  #isOpen = true;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#gather()
      .catch((error) => {
        this.failure = error;
      })
      .finally(() => {
        this.isWorking = false;
        redraw();
      });
  }

  close() {
    this.#isOpen = false;
  }

  /** One request at a time, and only while the page is open. */
  async #gather() {
    const { all } = await fetchAll(Infinity);
    const games = all.filter(
      (one) => !one.error && counts(one) && one.table.game === this.#game.name,
    );
    while (this.#isOpen) {
      this.#readDigests(games);
      const known = cards();
      const unchecked = this.all.find(({ key, position }) => position && !known[key]);
      const missing = unreviewed(games);
      if (unchecked) await this.#check(unchecked);
      else if (missing) await fetchDigest(missing, () => this.#isOpen);
      else return;
    }
  }

  /** @param {Summary[]} games */
  #readDigests(games) {
    const known = digests();
    const found = games.flatMap((summary) => {
      const { mistakes = [], options } = known[summary.id] ?? {};
      return mistakes.flatMap((own, seat) => {
        const whose = summary.table.seats[seat].name || myName();
        return isOurs(summary, seat)
          ? own.map((one) => ({ ...one, key: `${summary.id}/${one.step}`, whose, options }))
          : [];
      });
    });
    [this.all, this.games] = [costliestFirst(found), games.length];
    redraw();
  }

  /** @param {Mistake} mistake */
  async #check({ key, position, options }) {
    const ask = () =>
      api(`games/${this.#game.name}/puzzle`, { position, options }).catch((error) =>
        isRefusal(error, "bad-position", "bad-options") ? { best: null } : Promise.reject(error),
      );
    const answer = await whenFree(ask, () => this.#isOpen);
    if (answer) keepCard(key, { best: answer.best });
  }
}

/** @param {Mistake[]} mistakes @returns {OwnPuzzle[]} */
export function puzzlesOf(mistakes) {
  const known = cards();
  return mistakes.flatMap(({ key, position, options }) => {
    const best = known[key]?.best;
    return best && position ? [{ key, position, options, best }] : [];
  });
}

/** Costliest first, each with the lesson that cost most. @param {Mistake[]} mistakes @param {Phrasebook} phrasebook */
export function byHabit(mistakes, { guide }) {
  /** @param {string[]} lessons */
  const among = (lessons) => mistakes.filter(({ lesson }) => lessons.includes(lesson));
  /** @param {string[]} lessons */
  const lossOf = (lessons) => sum(among(lessons).map(({ loss }) => loss));
  const habits = Object.entries(guide).map(([habit, lessons]) => ({
    habit,
    mistakes: among(lessons),
    loss: lossOf(lessons),
    lesson: costliestFirst(lessons.map((lesson) => ({ lesson, loss: lossOf([lesson]) })))[0].lesson,
  }));
  return costliestFirst(habits.filter((one) => one.mistakes.length));
}
