// The player's own cards.

import { digitFor } from "../../ui/keys.js";
import { isTextLarge } from "../../ui/text-size.js";
import { vars } from "../../ui/vars.js";
import { html, nothing, repeat } from "../../vendor/lit.js";
import { cardFace, faceName } from "./card.js";
import { arranged, isPart } from "./cards.js";
import { tapCard } from "./gestures.js";
import { offeredCow } from "./ready-cow.js";
import { aimed, canAct, isAdvised, isAiming, isUsable } from "./steps.js";
import { classes, focusOnArrival } from "./touches.js";
import { cardHelp, text } from "./words.js";

/** @import { Held, Table } from "./types.js" */

/** On a phone: five, or six where that saves a row. Large text needs wider cards. @param {number} cards */
const cardsAcross = (cards) => (isTextLarge() ? 4 : cards > 10 ? 6 : 5);

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveAlong({ key, currentTarget }) {
  if (!ARROWS[key]) return;
  const cards = [...currentTarget.querySelectorAll("button")];
  const at = cards.findIndex((card) => card.matches(":focus"));
  cards.at((at + ARROWS[key]) % cards.length)?.focus();
}

/** @param {Table} table @param {Held} held @param {number} index @param {string[]} cow the one that is on offer */
function heldCard(table, held, index, cow) {
  const { ui } = table;
  const { phase } = aimed(table).view;
  const lifted = [ui.open, ...ui.picked].some((other) => other?.key === held.key);
  const usable = !lifted && isUsable(table, held.card);
  const isOffered = held.copy < cow.filter((card) => card === held.card).length;
  const isNew = ui.arrived.includes(held.key);
  const name = faceName(held.card) + (isNew ? `, ${text("hand.new")}` : "");
  return html`
    <button
      class=${classes({ "lc-card": true, "lc-usable": usable, "lc-offered": isOffered, advised: isAdvised(table, held) })}
      data-card=${held.card}
      aria-label=${usable ? text("hand.usable", { card: name }) : name}
      aria-description=${isPart(held.card) ? nothing : cardHelp(held.card)}
      aria-pressed=${lifted}
      aria-keyshortcuts=${(!isAiming(table) && digitFor(index)) || nothing}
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
  const across = cardsAcross(cards.length);
  const { open, picked } = table.ui;
  const cow = (!open && !picked.length && offeredCow(table)) || [];
  const rows = Math.max(1, Math.ceil(cards.length / across));
  return html`
    <div
      class="lc-hand"
      role="group"
      aria-label=${text("hand.yours", { count: cards.length })}
      ${vars({ cards: cards.length, across, rows, "in-a-row": Math.ceil(cards.length / rows) })}
      @keydown=${moveAlong}
    >
      ${repeat(
        cards,
        ({ key }) => key,
        (held, index) => heldCard(table, held, index, cow),
      )}
      ${cards.length === 0 ? html`<p>${text("hand.empty")}</p>` : nothing}
    </div>`;
}
