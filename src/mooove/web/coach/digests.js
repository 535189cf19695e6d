// The little that this browser keeps of each review, for "Your games".

import { allKeys } from "../keyring.js";
import { recall, remember } from "../storage.js";

/** @import { Phrasebook, Review } from "./types.js" */

/**
 * @typedef {object} Digest each by seat
 * @property {(number | null)[]} accuracy
 * @property {number[][]} faces every die that was thrown
 */

/** @returns {Record<string, Digest>} */
export const digests = () => recall("reviews", {});

/**
 * The steps that a table took over from another game are left out, or they would count twice.
 * @param {{ id: string, continued: number }} table
 * @param {Review} review
 * @param {Phrasebook | null} phrasebook
 */
export function keepDigest({ id, continued }, { moments, accuracy }, phrasebook) {
  const choices = moments.filter(({ step, best }) => best && step >= continued);
  const throws = moments.flatMap(({ luck }) => luck).filter(({ step }) => step >= continued);
  /** @type {Digest} */
  const digest = {
    accuracy: accuracy.map((_, seat) => {
      const own = choices.filter((choice) => choice.seat === seat);
      return own.length ? own.filter(({ accurate }) => accurate).length / own.length : null;
    }),
    faces: accuracy.map((_, seat) =>
      throws
        .filter((luck) => luck.seat === seat)
        .flatMap(({ events }) => events.flatMap((event) => phrasebook?.faces?.(event) ?? [])),
    ),
  };
  const held = new Set(allKeys().map((keys) => keys.id));
  const kept = Object.entries({ ...digests(), [id]: digest }).filter(([one]) => held.has(one));
  remember("reviews", Object.fromEntries(kept));
}
