// Cards, events, refusals and scores in the player's language.

import { hasMessage, listOf, t } from "../../i18n.js";
import { about } from "../../ui/seats.js";
import { breedOf, familyOf, isPart, sectionOf } from "./cards.js";

/** @import { Board } from "../../board.js" */
/** @import { Cow } from "./types.js" */

/** @param {string} key @param {Parameters<typeof t>[1]} [fields] */
export const text = (key, fields) => t(`long-cow.${key}`, fields);

/** A name may hold a soft hyphen, where it breaks on a small card. @param {string} card */
export function cardName(card) {
  if (!isPart(card)) return text(`card.${card}`).replaceAll("\u00ad", "");
  const breed = text(`breed.${breedOf(card)}`);
  return text(`part.${sectionOf(card)}`, { breed });
}

/** @param {string} card */
export function cardHelp(card) {
  if (!isPart(card)) return text(`help.${card}`);
  const help = text(`help.${sectionOf(card)}`);
  return breedOf(card) === "wild" ? `${help} ${text("help.wild")}` : help;
}

/** A part's name says it all. @param {string} card */
export const cardAloud = (card) =>
  isPart(card) ? cardName(card) : `${cardName(card)}. ${cardHelp(card)}`;

/** @param {Cow} cow */
export function cowDescription({ parts, breeds, guard }) {
  const names = (breeds.length > 0 ? breeds : ["wild"]).map((breed) => text(`breed.${breed}`));
  const cow = text("cow", { breeds: listOf(names), count: parts.length });
  return guard ? text("cow.guarded", { cow, card: cardName(guard) }) : cow;
}

/** Events that another event of the same gesture tells better. */
const UNTOLD = ["dealt", "laid-part", "allowed", "gave"];

/** Events told from the side of the player who suffers them. */
const SUFFERED = ["tipped", "abducted", "blew-middle", "blew-calf", "rustled", "unguarded"];

/** @type {Board["sentence"]} */
export function sentence(event, table) {
  const { code, card, cards = [], ribbon, target } = event;
  if (UNTOLD.includes(code)) return null;
  const subject = SUFFERED.includes(code) ? target : (event.seat ?? event.previous ?? null);
  const fields = {
    ...(subject === null ? {} : about(table, subject)),
    card: card ? cardName(card) : "",
    cards: listOf(cards.map(cardName)),
    ribbon: ribbon ? text(`ribbon.${ribbon}`) : "",
    target: table.players[target]?.name ?? "",
    count: event.length ?? event.count ?? 0,
  };
  return text(`event.${code}${variantOf(event, table.seat)}`, fields);
}

/** @param {import("../../board.js").GameEvent} event @param {number | null} viewer */
function variantOf({ code, card, cards, seat, target }, viewer) {
  if (code === "ribbon" && seat === null) return "-lost";
  if (["attacked", "stole"].includes(code) && card && target === viewer) return "-at-you";
  if (code === "passed" && cards) return target === viewer ? "-at-you" : "-seen";
  return ["drew", "stole"].includes(code) && card ? "-seen" : "";
}

/** @type {NonNullable<Board["withoutSecrets"]>} */
export const withoutSecrets = (event) =>
  ["dealt", "drew", "stole", "gave", "passed"].includes(event.code)
    ? { ...event, card: undefined, cards: undefined }
    : event;

/** @type {Board["refusal"]} */
export function refusal({ code, fields = {} }) {
  const detail = code === "no-target" ? familyOf(fields.card) : fields.phase;
  const key = [`long-cow.refusal.${code}.${detail}`, `long-cow.refusal.${code}`].find(hasMessage);
  return key ? t(key) : null;
}
