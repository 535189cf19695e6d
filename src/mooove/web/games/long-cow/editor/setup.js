// A table of cardboard cards as someone has entered it, and as a position.

import { sum } from "../../../numbers.js";
import { ALL_CARDS, FAMILIES, RIBBONS } from "../cards.js";

/** @import { Game, Options } from "../../../protocol.js" */

/**
 * @typedef {object} Rancher
 * @property {string[][]} cows each cow's parts, and then any guard
 * @property {number} calves
 * @property {number} handSize for the rivals, whose cards cannot be seen
 */

/**
 * @typedef {object} Attack on seat 0
 * @property {string} card
 * @property {string} target as in a position: "c1" or "calf"
 * @property {string} [middle] the one that a Tornado would take
 */

/**
 * @typedef {object} Setup seat 0 is the one to choose
 * @property {Rancher[]} ranchers
 * @property {string[]} hand
 * @property {string[]} pile
 * @property {number} unnamed the pile's other cards, which count only while `deck` is null
 * @property {number | null} deck null for all the cards that are nowhere else
 * @property {boolean} hasDrawn
 * @property {number} turn a rival's only while there is an attack
 * @property {Attack | null} attack
 * @property {number | null} lastSeat
 * @property {Record<string, number>} ribbons the holders that had to be asked for
 * @property {string} edition a preset, or "standard"
 * @property {Record<string, number>} counts of the cards where this deck differs from the edition's
 */

export const EDITIONS = ["standard", "german"];
export const MOST_CARDS = 200;
const USUAL_HAND = 7;

/** @returns {Rancher} */
export const newRancher = () => ({ cows: [], calves: 0, handSize: USUAL_HAND });

/** @param {number} players @returns {Setup} */
export const newSetup = (players) => ({
  ranchers: Array.from({ length: players }, newRancher),
  hand: [],
  pile: [],
  unnamed: 0,
  deck: null,
  hasDrawn: false,
  turn: 0,
  attack: null,
  lastSeat: null,
  ribbons: {},
  edition: "standard",
  counts: {},
});

/** @param {Rancher} rancher */
export const cardsOf = ({ cows, calves }) => [...cows.flat(), ...Array(calves).fill("calf")];

/** An attack's card is on the pile already, whether or not it was entered there. @param {Setup} setup */
const pileOf = ({ pile, attack }) =>
  attack && !pile.includes(attack.card) ? [...pile, attack.card] : pile;

/** @param {Setup} setup */
export const cardsIn = (setup) => [
  ...setup.ranchers.flatMap(cardsOf),
  ...setup.hand,
  ...pileOf(setup),
];

/** @param {Game} game @param {Setup} setup @returns {Options} */
export function optionsFor({ defaults, presets_by_players }, { ranchers, edition, counts }) {
  const players = ranchers.length;
  const options = { ...defaults, ...presets_by_players[players][edition] };
  return { ...options, players, deck: { ...options.deck, ...counts } };
}

/** The cards in the deck, and those in the pile that were not entered. @param {Game} game @param {Setup} setup */
export function unseen(game, setup) {
  const inHands = sum(setup.ranchers.slice(1).map(({ handSize }) => handSize));
  const inTheBox = sum(Object.values(optionsFor(game, setup).deck));
  const rest = Math.max(0, inTheBox - cardsIn(setup).length - inHands);
  const deck = setup.deck ?? Math.max(0, rest - setup.unnamed);
  return { deck, pile: Math.max(0, rest - deck) };
}

/** @param {number} count */
const unknown = (count) => (count ? [`${count}*unknown`] : []);

/** @param {(string | number)[][]} clauses */
const joined = (clauses) => clauses.map((words) => words.join(" ")).join("; ");

/** @param {Setup} setup */
const herdClauses = ({ ranchers, ribbons }) => [
  ...ranchers.flatMap(({ cows, calves }, seat) => [
    ...cows.map((cow) => [`p${seat + 1}`, "cow", ...cow]),
    [`p${seat + 1}`, "calves", calves],
  ]),
  ...Object.entries(ribbons).map(([ribbon, seat]) => [ribbon, `p${seat + 1}`]),
];

/** All that a score needs. @param {Setup} setup */
export const writeHerds = (setup) => joined(herdClauses(setup));

/** @param {Setup} setup @param {boolean} canDraw */
function turnClauses({ hasDrawn, turn, attack }, canDraw) {
  if (!attack) return [["turn p1", hasDrawn || !canDraw ? "play" : "draw"]];
  return [
    ["turn", `p${turn + 1}`, "defend"],
    ["playing", attack.card],
    ["target p1", attack.target],
    ...(attack.middle ? [["remove", attack.middle]] : []),
  ];
}

/** @param {Game} game @param {Setup} setup */
export function writePosition(game, setup) {
  const { ranchers, hand, hasDrawn, attack, lastSeat } = setup;
  const { deck, pile } = unseen(game, setup);
  return joined([
    ...turnClauses(setup, deck > 0),
    ...(hasDrawn || attack ? [["drew yes"]] : []),
    ...(deck ? [] : [["last-seat", `p${(lastSeat ?? ranchers.length - 1) + 1}`]]),
    ...herdClauses(setup),
    ...ranchers.map(({ handSize }, seat) => [
      `p${seat + 1} hand`,
      ...(seat ? unknown(handSize) : hand),
    ]),
    ["discard", ...pileOf(setup), ...unknown(pile)],
    ["deck", ...unknown(deck)],
  ]);
}

/** The fields of an address that hold a setup's rules. @param {Setup} setup */
export const rulesFields = ({ edition, counts }) => [
  ...(edition === "standard" ? [] : [["edition", edition]]),
  ...Object.entries(counts).map(([card, count]) => [`deck.${card}`, String(count)]),
];

/** @param {string | undefined} word */
const countIn = (word = "") => Math.min(MOST_CARDS, Number(word.match(/^\d+/)?.[0] ?? 0));

/**
 * Reads what the two writers here write; null for anything else.
 * @param {string} text @param {URLSearchParams} fields @returns {Setup | null}
 */
export function readSetup(text, fields) {
  const seats = [...text.matchAll(/\bp([1-5])\b/g)].map((found) => Number(found[1]));
  const setup = newSetup(Math.max(2, ...seats));
  setup.edition = EDITIONS.find((one) => one === fields.get("edition")) ?? "standard";
  for (const card of ALL_CARDS.filter((one) => fields.has(`deck.${one}`)))
    setup.counts[card] = countIn(fields.get(`deck.${card}`) ?? "");
  const clauses = text.split(";").map((clause) => clause.trim().split(/\s+/));
  if (!clauses.every((words) => !words[0] || readClause(setup, words))) return null;
  if (setup.deck && /discard/.test(text)) setup.deck = null;
  if (Boolean(setup.attack) !== setup.turn > 0) return null;
  return cardsIn(setup).length <= MOST_CARDS ? setup : null;
}

/** @param {string | undefined} word */
const seatIn = (word = "") => (/^p[1-5]$/.test(word) ? Number(word[1]) - 1 : -1);

/** Whether it was understood. @param {Setup} setup @param {string[]} words */
function readClause(setup, words) {
  const rancher = setup.ranchers[seatIn(words[0])];
  const [name, ...rest] = rancher ? words.slice(1) : words;
  const cards = rest.filter((word) => ALL_CARDS.includes(word));
  const hidden = countIn(rest.find((word) => /^\d+\*unknown$/.test(word)));
  const isAllCards = cards.length + Math.sign(hidden) === rest.length;
  if (rancher && name === "calves") rancher.calves = countIn(rest[0]);
  else if (rancher && name === "cow" && isAllCards && cards.length > 1) rancher.cows.push(cards);
  else if (rancher === setup.ranchers[0] && name === "hand" && isAllCards) setup.hand = cards;
  else if (rancher && name === "hand" && isAllCards) rancher.handSize = cards.length + hidden;
  else if (name === "discard" && isAllCards) [setup.pile, setup.unnamed] = [cards, hidden];
  else if (name === "deck" && isAllCards) setup.deck = cards.length + hidden;
  else if (name === "turn" && rest[0] === "p1") setup.hasDrawn = rest[1] === "play";
  else if (name === "last-seat" && seatIn(rest[0]) >= 0) setup.lastSeat = seatIn(rest[0]);
  else if (RIBBONS.some((one) => one === name) && seatIn(rest[0]) >= 0)
    setup.ribbons[name] = seatIn(rest[0]);
  else return name === "drew" || readAttackClause(setup, name, rest);
  return true;
}

/** Whether it was understood. @param {Setup} setup @param {string} name @param {string[]} words */
function readAttackClause(setup, name, [first, second]) {
  const { attack } = setup;
  if (name === "turn" && second === "defend" && seatIn(first) > 0) setup.turn = seatIn(first);
  else if (name === "playing" && FAMILIES.attack.includes(first))
    setup.attack = { card: first, target: "" };
  else if (attack && name === "target" && first === "p1") attack.target = second;
  else if (attack && name === "remove") attack.middle = first;
  else return false;
  return true;
}
