// What a tapped card does in a herd, a hand or the pile.

import { html, nothing } from "../../../vendor/lit.js";
import { backPicture, cardPicture, cowPicture } from "../art/pictures.js";
import { ALL_CARDS, FAMILIES, familyOf, isPart, sectionOf } from "../cards.js";
import { cardName, text } from "../words.js";
import { UNNAMED } from "./keypad.js";
import { unseen } from "./setup.js";

/** @import { Place } from "./keypad.js" */

/** @param {string} card */
export const tile = (card) =>
  html`<span class="lc-tile lc-${familyOf(card)}">${cardPicture(card)}</span>`;

/** @param {string[]} cow */
export function cowItem(cow) {
  const guard = cow.find((card) => !isPart(card));
  return {
    label: cow.map(cardName).join(", "),
    picture: html`<span class="lc-entered-cow">${cowPicture(cow.filter(isPart))}${guard ? tile(guard) : nothing}</span>`,
  };
}

/** A cow is tapped from head to tail, and joins the herd when it is whole. @param {string} title @param {import("./setup.js").Rancher} rancher @returns {Place} */
export function herdPlace(title, rancher) {
  /** @type {string[]} */
  let begun = [];
  const { cows } = rancher;
  return {
    title,
    help: text("editor.help.herd"),
    isHerd: true,
    keys: ["calf", ...FAMILIES.guard],
    items: () => [
      ...cows.map((cow, index) => ({ ...cowItem(cow), remove: () => cows.splice(index, 1) })),
      ...Array.from({ length: rancher.calves }, () => ({
        label: cardName("calf"),
        picture: tile("calf"),
        remove: () => rancher.calves--,
      })),
      ...(begun.length ? [{ ...cowItem(begun), remove: () => begun.pop() }] : []),
    ],
    whyNot(card) {
      const goesOn = isPart(card) && sectionOf(card) !== "head";
      if (begun.length) return goesOn ? undefined : text("why.needs-tail");
      if (goesOn) return text("why.needs-head");
      const hasCowToGuard = cows.at(-1)?.every(isPart);
      return familyOf(card) === "guard" && !hasCowToGuard
        ? text("editor.guard-follows")
        : undefined;
    },
    add(card) {
      if (card === "calf") rancher.calves++;
      else (isPart(card) ? begun : cows[cows.length - 1]).push(card);
      if (isPart(card) && sectionOf(card) === "tail") {
        cows.push(begun);
        begun = [];
      }
    },
    whyNotLeave: () => (begun.length ? text("why.needs-tail") : undefined),
  };
}

/** @param {"hand" | "pile"} name @param {string[]} cards @returns {Place} */
export const cardsPlace = (name, cards) => ({
  title: text(`editor.${name}`),
  help: text(`editor.help.${name}`),
  isHerd: false,
  keys: ALL_CARDS.filter((card) => !isPart(card)),
  items: () =>
    cards.map((card, index) => ({
      label: cardName(card),
      picture: tile(card),
      remove: () => cards.splice(index, 1),
    })),
  whyNot: () => undefined,
  add: (card) => cards.push(card),
  whyNotLeave: () => undefined,
});

/**
 * Cards that are only counted come off the deck, so that nobody need count that.
 * @param {import("../../../protocol.js").Game} game @param {import("./setup.js").Setup} setup @returns {Place}
 */
export function pilePlace(game, setup) {
  const named = cardsPlace("pile", setup.pile);
  const count = () => unseen(game, setup).pile;
  /** @param {number} more */
  const recount = (more) => Object.assign(setup, { unnamed: count() + more, deck: null });
  const unnamed = () => ({
    label: text("editor.unnamed.count", { count: count() }),
    picture: html`<span class="lc-tile lc-unnamed" data-count=${count()}>${backPicture()}</span>`,
    remove: () => recount(-1),
  });
  return {
    ...named,
    keys: [UNNAMED, ...named.keys],
    items: () => [...named.items(), ...(count() ? [unnamed()] : [])],
    add: (card) => (card === UNNAMED ? recount(1) : named.add(card)),
  };
}
