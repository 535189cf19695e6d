import { cardName, text } from "../../games/long-cow/words.js";

/** @type {import("../types.js").Phrasebook} */
export default {
  fields: ({ fields: { count = 0, card, ribbon, seat } }, players) => ({
    count,
    card: card ? cardName(card) : "",
    ribbon: ribbon ? text(`ribbon.${ribbon}`) : "",
    name: players[seat]?.name ?? "",
  }),
};
