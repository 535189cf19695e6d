import { cardPicture, cowPicture } from "../../games/long-cow/art/pictures.js";
import { cardName, text } from "../../games/long-cow/words.js";
import { listOf } from "../../i18n.js";
import { sum } from "../../numbers.js";

/** @param {string[]} breeds */
const breedNames = (breeds) =>
  (breeds.length ? breeds : ["wild"]).map((breed) => text(`breed.${breed}`)).join(" + ");

/** @import { Advice } from "../types.js" */

const RIBBON_MERIT = 1;
const MOST_PIECES = 6;

/** What the better move teaches, by its code. @type {Record<string, string>} */
const HABITS = {
  lay: "lay",
  feed: "feed",
  "free-wild": "feed",
  trade: "trade",
  give: "give",
  guard: "guard",
  attack: "attack",
  "attack-calf": "attack",
  unguard: "attack",
  defend: "defend",
  allow: "allow",
  take: "take",
  draw: "draw",
  discard: "discard",
  end: "wait",
};

/** @param {Advice} played @param {Advice} best */
function habit(played, best) {
  const [own, better] = [played, best].map(({ move }) => HABITS[move.code] ?? "play");
  if (played.reasons.some(({ code }) => code === "last-turn")) return "last-turn";
  if (own === "lay" && better === "wait") return "grow";
  if (own === better && ["lay", "attack", "take"].includes(own)) return `which-${own}`;
  return better;
}

/** @param {import("../types.js").Fact} reason */
const meritOf = ({ code, fields }) =>
  ["scores", "costs", "saves"].includes(code) ? fields.count : code === "ribbon" ? RIBBON_MERIT : 0;

/** @type {import("../types.js").Phrasebook} */
export default {
  fields: ({ fields: { count = 0, card, cards = [], ribbon, seat, breeds = [] } }, players) => ({
    count,
    breeds: breedNames(breeds),
    card: card ? cardName(card) : "",
    cards: listOf(cards.map(cardName)),
    ribbon: ribbon ? text(`ribbon.${ribbon}`) : "",
    name: players[seat]?.name ?? "",
  }),
  merit: ({ reasons }) => sum(reasons.map(meritOf)),
  habit,
  guide: {
    draw: ["draw", "take", "which-take", "trade"],
    lay: ["lay", "which-lay", "grow", "wait"],
    keep: ["discard", "give"],
    feed: ["feed"],
    attack: ["attack", "which-attack"],
    defend: ["defend", "allow", "guard"],
    cards: ["play"],
    "last-turn": ["last-turn"],
  },
  pieces: ({ fields: { parts, card, cards } }) =>
    parts ? cowPicture(parts) : (cards?.map(cardPicture) ?? (card && cardPicture(card))),
  luckyPieces: (events) =>
    events.flatMap(({ card }) => (card ? [cardPicture(card)] : [])).slice(0, MOST_PIECES),
};
