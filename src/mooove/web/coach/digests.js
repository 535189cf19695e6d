// The little that this browser keeps of each review, for "Your games".

import { allKeys } from "../keyring.js";
import { recall, remember } from "../storage.js";
import { figuresOf } from "./figures.js";

/** @import { Phrasebook, Review } from "./types.js" */

/**
 * @typedef {object} Digest each by seat
 * @property {(number | null)[]} accuracy
 * @property {number[]} [choices] how many the accuracy rests on; a digest without them is made again
 * @property {number[][]} faces every die that was thrown
 */

/** @returns {Record<string, Digest>} */
export const digests = () => recall("reviews", {});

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
  };
  const held = new Set(allKeys().map((keys) => keys.id));
  const kept = Object.entries({ ...digests(), [id]: digest }).filter(([one]) => held.has(one));
  remember("reviews", Object.fromEntries(kept));
}
