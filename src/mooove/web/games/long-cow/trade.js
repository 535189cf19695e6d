// The cattle trade's prompts. Everyone picks at once, whoever the game is waiting for.

import { icon } from "../../ui/icons.js";
import { html } from "../../vendor/lit.js";
import { ribbonPicture } from "./art/pictures.js";
import { button, stepButton } from "./buttons.js";
import { cancel, givePicked, play, sendGiftIfAsked } from "./gestures.js";
import { cardsOwed } from "./steps.js";
import { text } from "./words.js";

/** @import { Prompt } from "./buttons.js" */
/** @import { Table } from "./types.js" */

/** @param {Table} table */
export const tradeButton = (table) =>
  stepButton(table, "trade", html`${ribbonPicture("longest-cow")}${text("button.trade")}`, play, {
    key: "T",
  });

/** @param {Table} table @returns {Prompt} */
export function givePrompt(table) {
  sendGiftIfAsked(table);
  const { view, ui, players, advice } = table;
  if (ui.gift) {
    const change = button(html`${icon("undo")}${text("button.undo")}`, () => cancel(table));
    return {
      name: "given",
      words: text("prompt.given"),
      buttons: ui.gift === "held" ? [change] : [],
    };
  }
  const count = cardsOwed(view);
  const { name } = players[((view.seat ?? 0) + 1) % players.length];
  const isEnough = ui.picked.length === count;
  const steps = ui.picked.map(({ card }) => `give ${card}`);
  const give = button(text("button.give", { count }), () => givePicked(table), {
    look: "go",
    off: !isEnough,
    first: isEnough,
    advised: isEnough && `${steps.toSorted()}` === `${advice.toSorted()}`,
  });
  return { name: "give", words: text("prompt.give", { count, name }), buttons: [give] };
}
