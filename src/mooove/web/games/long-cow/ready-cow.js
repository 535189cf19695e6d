// The cow that is offered in one tap. It is only a suggestion: the server judges it like any gesture.

import { BREEDS, breedOf, isCross, isPart, sectionOf } from "./cards.js";
import { cardStep } from "./steps.js";

const PURE = BREEDS.filter((breed) => breed !== "wild");
const MIXES = [
  ...PURE.map((one) => [one]),
  ...PURE.map((one) => PURE.filter((other) => other !== one)),
  PURE,
];

/** @param {string} cross */
const breedsMixedBy = (cross) => (cross === "cow-love" ? 2 : 3);

/** @param {string[]} cards */
const wildsIn = (cards) => cards.filter((card) => breedOf(card) === "wild").length;

/** Every cow with all the middles that fit it, as cards in laying order. @param {string[]} hand @param {string[]} breeds */
function cowsOf(hand, breeds) {
  const [cross] = hand
    .filter((card) => isCross(card) && breedsMixedBy(card) >= breeds.length)
    .sort((one, other) => breedsMixedBy(one) - breedsMixedBy(other));
  if (breeds.length > 1 && !cross) return [];
  const parts = hand.filter((card) => isPart(card) && [...breeds, "wild"].includes(breedOf(card)));
  const only = (/** @type {string} */ section) =>
    parts.filter((card) => sectionOf(card) === section);
  const opening = breeds.length > 1 ? [cross] : [];
  return only("head").flatMap((head) =>
    only("tail").map((tail) => [...opening, head, ...only("middle"), tail]),
  );
}

/** The longest cow in the hand. Of equals, it spares cross-breed cards, then wilds. @param {string[]} hand @param {string[]} legal */
export function readyCow(hand, legal) {
  const length = (/** @type {string[]} */ cow) => cow.filter(isPart).length;
  return MIXES.flatMap((breeds) => cowsOf(hand, breeds))
    .filter(([first]) => legal.includes(cardStep(first)))
    .sort(
      (one, other) =>
        length(other) - length(one) || one.length - other.length || wildsIn(one) - wildsIn(other),
    )
    .at(0);
}

/** A cow that a hint or lesson advises comes before our own. @param {import("./types.js").Table} table */
export function offeredCow({ view, legal, advice }) {
  if (view.phase !== "play") return undefined;
  const advised = advice.map((step) => step.split(" ")[1] ?? "");
  const last = advised.at(-1) ?? "";
  return isPart(last) && sectionOf(last) === "tail" ? advised : readyCow(view.hand, legal);
}
