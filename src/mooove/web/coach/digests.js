// The little that this browser keeps of each review, for "Your games" and for practice.

import { gameNamed } from "../catalogue.js";
import { allKeys, keysOf } from "../keyring.js";
import { recall, remember } from "../storage.js";
import { figuresOf } from "./figures.js";
import { fetchReview } from "./records.js";
import { phrasebookOf } from "./words.js";

/** @import { Options, Summary } from "../protocol.js" */
/** @import { Phrasebook, Review } from "./types.js" */

/** @typedef {{ step: number, loss: number, lesson: string, position?: string }} Mistake */

/**
 * @typedef {object} Digest
 * @property {(number | null)[]} accuracy by seat, as are the next three
 * @property {number[]} choices how many the accuracy rests on
 * @property {number[][]} faces every die that was thrown
 * @property {Mistake[][]} [mistakes] a person's; a digest without them is made again
 * @property {Options} options those that are not the standard game's
 */

/** In characters: some 700 of Long Cow's. A browser's storage is small, and holds the tokens too. */
const ROOM_FOR_POSITIONS = 600_000;

/** Tables whose review has been asked for; one that failed is not asked for again. @type {Set<string>} */
const asked = new Set();

/** Lessons are played on chosen dice. @param {Summary} summary */
export const counts = ({ status, seat, table }) =>
  status === "over" && seat !== null && !table.scripted;

/** @param {Summary} summary */
export const isShared = ({ id }) => keysOf(id).tokens.length > 1;

/** Whether someone on this device sat there. @param {Summary} summary @param {number} seat */
export const isOurs = (summary, seat) =>
  isShared(summary) ? summary.table.seats[seat].kind === "human" : seat === summary.seat;

/** @returns {Record<string, Digest>} */
export const digests = () => recall("reviews", {});

/** @param {Review} review @param {number} from @param {number} seat @param {Phrasebook | null} phrasebook @returns {Mistake[]} */
const mistakesOf = ({ moments, record }, from, seat, phrasebook) =>
  moments
    .filter(
      (one) =>
        one.mark && one.seat === seat && one.step >= from && record.players[seat] === "human",
    )
    .map(({ step, loss = 0, played, best, position }) => ({
      step,
      loss,
      lesson: (played && best && phrasebook?.habit(played, best)) ?? "",
      position,
    }));

/** The cheapest mistakes lose theirs. @param {Digest[]} all */
function dropSurplusPositions(all) {
  const mistakes = all.flatMap((digest) => digest.mistakes?.flat() ?? []);
  let room = ROOM_FOR_POSITIONS;
  for (const mistake of mistakes.sort((one, other) => other.loss - one.loss)) {
    room -= mistake.position?.length ?? 0;
    if (room < 0) mistake.position = undefined;
  }
}

/** @param {Review} review */
function houseRulesOf({ game, record }) {
  const { defaults } = gameNamed(game);
  const options = Object.entries(record.options);
  return Object.fromEntries(
    options.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name])),
  );
}

/**
 * The steps that a table took over from another game are left out, or they would count twice.
 * @param {{ id: string, first_step: number }} table
 * @param {Review} review
 * @param {Phrasebook | null} phrasebook
 */
export function keepDigest({ id, first_step }, review, phrasebook) {
  const seats = review.record.players.map((_, seat) => figuresOf(review, first_step, seat));
  /** @type {Digest} */
  const digest = {
    accuracy: seats.map(({ accuracy }) => accuracy),
    choices: seats.map(({ choices }) => choices),
    faces: seats.map(({ throws }) =>
      throws.flatMap(({ events }) => events.flatMap((event) => phrasebook?.faces?.(event) ?? [])),
    ),
    mistakes: seats.map((_, seat) => mistakesOf(review, first_step, seat, phrasebook)),
    options: houseRulesOf(review),
  };
  const held = new Set(allKeys().map((keys) => keys.id));
  const kept = Object.entries({ ...digests(), [id]: digest }).filter(([one]) => held.has(one));
  dropSurplusPositions(kept.map(([, one]) => one));
  remember("reviews", Object.fromEntries(kept));
}

/** The first of these games that has yet to be reviewed. @param {Summary[]} summaries */
export function unreviewed(summaries) {
  const known = digests();
  return summaries.find((one) => counts(one) && !known[one.id]?.mistakes && !asked.has(one.id));
}

/** @param {Summary} summary @param {() => boolean} isStillWanted */
export async function fetchDigest({ id, table }, isStillWanted) {
  asked.add(id);
  try {
    const review = await fetchReview(`tables/${id}/review`, {}, isStillWanted);
    if (review) keepDigest(table, review, await phrasebookOf(gameNamed(table.game)));
    else asked.delete(id);
  } catch {
    // The game's row still opens its review, which says what is wrong.
  }
}
