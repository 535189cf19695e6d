// A seat's luck, losses and accuracy, over the steps that count.

import { sum } from "../numbers.js";
import { recall, remember } from "../storage.js";

/** @import { Review } from "./types.js" */

/** Whether reviews on this device open with their figures. */
export const showsFigures = () => recall("review-figures", false);

/** @param {boolean} isOn */
export const setShowingFigures = (isOn) => remember("review-figures", isOn);

/** @param {Review} review @param {number} from the first step that counts @param {number} seat */
export function figuresOf({ moments }, from, seat) {
  const counts = (/** @type {{ step: number, seat: number | null }} */ one) =>
    one.step >= from && one.seat === seat;
  const choices = moments.filter((moment) => counts(moment) && moment.best);
  const throws = moments.flatMap(({ luck }) => luck).filter(counts);
  /** @param {{ margin?: number }[]} parts */
  const marginOf = (parts) => Math.hypot(...parts.map(({ margin = 0 }) => margin));
  const accurate = choices.filter((choice) => choice.accurate).length;
  return {
    throws,
    luck: { value: sum(throws.map(({ change }) => change)), margin: marginOf(throws) },
    lost: { value: sum(choices.map(({ loss = 0 }) => loss)), margin: marginOf(choices) },
    choices: choices.length,
    accuracy: choices.length ? accurate / choices.length : null,
  };
}
