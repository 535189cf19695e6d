// What a card's name says about its look. What a card may do is for the server to say.

/** @typedef {"head" | "middle" | "tail"} Section */

export const BREEDS = ["holstein", "longhorn", "highland", "wild"];

/** @type {Section[]} */
export const SECTIONS = ["head", "middle", "tail"];

/** @type {import("./types.js").Ribbon[]} */
export const RIBBONS = ["first-cow", "biggest-herd", "longest-cow"];

/** @param {Record<string, import("../../board.js").Json>} options @param {string} ribbon @returns {number} */
export const ribbonPoints = (options, ribbon) => options[`${ribbon.replace("-", "_")}_points`];

/** The cards that are not parts of a cow, by family. */
export const FAMILIES = {
  calf: ["calf"],
  food: ["hay-round", "water", "corn"],
  cross: ["cow-love", "mad-scientist", "franken-cow"],
  attack: ["cow-tipper", "alien-abduction", "tornado", "rustler"],
  defence: ["cattle-dog", "veterinarian"],
  guard: ["branding-iron", "barn"],
  special: ["lasso", "auctioneer", "deja-moo"],
};

const PARTS = BREEDS.flatMap((breed) => SECTIONS.map((section) => `${breed}-${section}`));

export const ALL_CARDS = [...PARTS, ...Object.values(FAMILIES).flat()];

/** @param {string} card */
export const isPart = (card) => PARTS.includes(card);

/** @param {string} part */
export const breedOf = (part) => /** @type {import("./art/faces.js").Breed} */ (part.split("-")[0]);

/** @param {string} part */
export const sectionOf = (part) => /** @type {Section} */ (part.split("-")[1]);

/** @param {string} card */
export const familyOf = (card) =>
  Object.entries(FAMILIES).find(([, cards]) => cards.includes(card))?.[0] ?? breedOf(card);

/** @param {string} card */
export const isCross = (card) => familyOf(card) === "cross";

/**
 * Cards in the order that a player would hold them: each breed from head to tail, then the rest.
 * @param {string[]} cards
 * @returns {import("./types.js").Held[]}
 */
export const arranged = (cards) =>
  ALL_CARDS.flatMap((card) =>
    cards
      .filter((held) => held === card)
      .map((_, copy) => ({ card, copy, key: `${card} ${copy}` })),
  );
