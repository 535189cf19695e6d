import { cardName, text } from "../../games/long-cow/words.js";

/** @param {string[]} breeds */
const breedNames = (breeds) =>
  (breeds.length ? breeds : ["wild"]).map((breed) => text(`breed.${breed}`)).join(" + ");

/** @type {import("../types.js").Phrasebook} */
export default {
  fields: ({ fields: { count = 0, card, ribbon, seat, breeds = [] } }, players) => ({
    count,
    breeds: breedNames(breeds),
    card: card ? cardName(card) : "",
    ribbon: ribbon ? text(`ribbon.${ribbon}`) : "",
    name: players[seat]?.name ?? "",
  }),
};
