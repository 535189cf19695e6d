// The player's own cards.

import { vars } from "../../ui/vars.js";
import { html, nothing, repeat } from "../../vendor/lit.js";
import { cardFace } from "./card.js";
import { arranged, isPart } from "./cards.js";
import { tapCard } from "./gestures.js";
import { aimed, canAct, isAdvised, isUsable } from "./steps.js";
import { classes, focusOnArrival } from "./touches.js";
import { cardHelp, cardName, text } from "./words.js";

/** @import { Held, Table } from "./types.js" */

/** Beyond this many, the cards shrink so that the pasture stays in sight. */
const ROOMY_HAND = 12;

/** On a phone: five, or six where that saves a row. @param {number} cards */
const cardsAcross = (cards) => (cards === 6 || cards > 10 ? 6 : 5);

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveAlong({ key, currentTarget }) {
  if (!ARROWS[key]) return;
  const cards = [...currentTarget.querySelectorAll("button")];
  const at = cards.findIndex((card) => card.matches(":focus"));
  cards.at((at + ARROWS[key]) % cards.length)?.focus();
}

/** @param {Table} table @param {Held} held */
function heldCard(table, held) {
  const { ui } = table;
  const { phase } = aimed(table).view;
  const lifted = [ui.open, ...ui.picked].some((other) => other?.key === held.key);
  const usable = !lifted && isUsable(table, held.card);
  const isNew = ui.arrived.includes(held.key);
  const name = cardName(held.card);
  return html`
    <button
      class=${classes({ "lc-card": true, "lc-usable": usable, advised: isAdvised(table, held) })}
      data-card=${held.card}
      aria-label=${usable ? text("hand.usable", { card: name }) : name}
      aria-description=${isPart(held.card) ? nothing : cardHelp(held.card)}
      aria-pressed=${lifted}
      ?data-autofocus=${phase === "discard" ? canAct(table) : usable && phase !== "defend"}
      ${focusOnArrival(usable && phase === "feed")}
      @click=${() => tapCard(table, held)}
    >
      ${cardFace(held.card)}
      ${isNew ? html`<span class="lc-new" aria-hidden="true">${text("hand.new")}</span>` : nothing}
    </button>`;
}

/** @param {Table} table */
export function hand(table) {
  const cards = arranged(table.view.hand);
  return html`
    <div
      class=${classes({ "lc-hand": true, "lc-full": cards.length > ROOMY_HAND })}
      role="group"
      aria-label=${text("hand.yours", { count: cards.length })}
      ${vars({ cards: cards.length, across: cardsAcross(cards.length) })}
      @keydown=${moveAlong}
    >
      ${repeat(
        cards,
        ({ key }) => key,
        (held) => heldCard(table, held),
      )}
      ${cards.length === 0 ? html`<p>${text("hand.empty")}</p>` : nothing}
    </div>`;
}
