// Where the turn stands: before or after the draw, or at an attack that is to be answered.

import { choices } from "../../../ui/choices.js";
import { playerTag } from "../../../ui/seats.js";
import { html, nothing } from "../../../vendor/lit.js";
import { FAMILIES, isPart, sectionOf } from "../cards.js";
import { cardName, text } from "../words.js";
import { cowItem, tile } from "./places.js";
import { optionsFor, unseen } from "./setup.js";

/** @import { Game } from "../../../protocol.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Attack, Rancher, Setup } from "./setup.js" */

/** @param {string} card @param {Rancher} rancher @returns {Attack[]} */
function attacksWith(card, { cows, calves }) {
  const onCows = cows.flatMap((cow, index) => {
    const attack = { card, target: `c${index + 1}` };
    const middles = [...new Set(cow.filter((part) => sectionOf(part) === "middle"))];
    if (!cow.every(isPart) || (card === "cow-tipper" && !middles.length)) return [];
    return card === "tornado" ? middles.map((middle) => ({ ...attack, middle })) : [attack];
  });
  return card === "tornado" && calves ? [...onCows, { card, target: "calf" }] : onCows;
}

/** All that could be aimed at seat 0. @param {Game} game @param {Setup} setup */
export function possibleAttacks(game, setup) {
  const { deck } = optionsFor(game, setup);
  return FAMILIES.attack.flatMap((card) =>
    deck[card] ? attacksWith(card, setup.ranchers[0]) : [],
  );
}

/** @param {Attack} one @param {Attack | null} other */
export const isSameAttack = (one, other) =>
  one.card === other?.card && one.target === other.target && one.middle === other.middle;

/** @param {Attack} attack @param {Rancher} rancher */
function targetLabel({ target, middle }, { cows }) {
  if (target === "calf") return html`${tile("calf")}${cardName("calf")}`;
  const { label, picture } = cowItem(cows[Number(target.slice(1)) - 1]);
  return html`${picture}<span class="sr-only">${label}</span>${middle ? cardName(middle) : nothing}`;
}

/** @param {Editor} editor */
const seatOffers = ({ table }) =>
  table.players.map((_, value) => ({ value, label: playerTag(table, value) }));

/** @param {Editor} editor @param {Attack} attack @param {Attack[]} possible */
function attackChoices(editor, attack, possible) {
  const { ranchers, turn } = editor.setup;
  /** @param {string} card */
  const using = (card) => possible.filter((one) => one.card === card);
  const cards = FAMILIES.attack
    .filter((card) => using(card).length)
    .map((value) => ({ value, label: cardName(value) }));
  const aims = using(attack.card);
  const targets = aims.map((aim, value) => ({ value, label: targetLabel(aim, ranchers[0]) }));
  const rivals = seatOffers(editor).slice(1);
  return [
    choices(text("editor.attack.card"), cards, attack.card, (card) =>
      editor.change({ attack: using(card)[0] }),
    ),
    choices(
      text("editor.attack.target"),
      targets,
      aims.findIndex((aim) => isSameAttack(aim, attack)),
      (index) => editor.change({ attack: aims[index] }),
    ),
    rivals.length > 1
      ? choices(text("editor.attack.seat"), rivals, turn, (turn) => editor.change({ turn }))
      : nothing,
  ];
}

/** @param {Editor} editor */
export function turnChoices(editor) {
  const { game, setup } = editor;
  const { hasDrawn, attack, lastSeat, ranchers } = setup;
  const { deck } = unseen(game, setup);
  const possible = possibleAttacks(game, setup);
  const steps = [...(deck ? ["draw"] : []), "play", ...(possible.length ? ["defend"] : [])];
  const ownStep = hasDrawn || !deck ? "play" : "draw";
  /** @param {string} step */
  const goTo = (step) =>
    editor.change(
      step === "defend"
        ? { turn: 1, attack: possible[0] }
        : { turn: 0, attack: null, hasDrawn: step === "play" },
    );
  const offers = steps.map((value) => ({ value, label: text(`editor.step.${value}`) }));
  return [
    choices(text("editor.step"), offers, attack ? "defend" : ownStep, goTo),
    attack ? attackChoices(editor, attack, possible) : nothing,
    deck
      ? nothing
      : choices(
          text("editor.last-seat"),
          seatOffers(editor),
          lastSeat ?? ranchers.length - 1,
          (lastSeat) => editor.change({ lastSeat }),
        ),
  ];
}
