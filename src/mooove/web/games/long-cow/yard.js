// What lies in the middle of the table: the deck, the discard pile and the ribbons.

import { about, playerTag, seatMark } from "../../ui/seats.js";
import { openSheet } from "../../ui/sheet.js";
import { hush, speak } from "../../ui/speech.js";
import { html, nothing } from "../../vendor/lit.js";
import { backPicture, cardPicture, cowPicture, ribbonPicture } from "./art/pictures.js";
import { cardExplained, cardFace, faceName } from "./card.js";
import { arranged, familyOf, RIBBONS } from "./cards.js";
import { play } from "./gestures.js";
import { canAct, cardsAfter } from "./steps.js";
import { classes } from "./touches.js";
import { cardAloud, text } from "./words.js";

/** @import { Ribbon, Table } from "./types.js" */

/** @param {Table} table @param {string} card @param {boolean} isChosen @param {() => void} onTap */
function pileCard({ view, legal, advice }, card, isChosen, onTap) {
  const step = `take ${card}`;
  const count = view.discard.filter((other) => other === card).length;
  const label = text("pile.card", { card: faceName(card), count });
  const usable = legal.includes(step);
  return html`
    <button
      class=${classes({ "lc-card": true, "lc-usable": usable && !isChosen, advised: !isChosen && advice.includes(step) })}
      data-card=${card}
      aria-label=${usable ? text("pile.usable", { card: label }) : label}
      aria-pressed=${isChosen}
      @click=${onTap}
    >
      ${cardFace(card)}${count > 1 ? html`<span class="lc-new">×${count}</span>` : nothing}
    </button>`;
}

/** @param {Table} table @param {string} card @param {() => void} close */
function takeButton(table, card, close) {
  const step = `take ${card}`;
  const allowed = table.legal.includes(step);
  const take = () => {
    if (allowed) close();
    play(table, step);
  };
  return html`
    <button class=${classes({ "button go": true, advised: table.advice.includes(step) })}
      aria-disabled=${!allowed} @click=${take}>${text("button.take-this")}</button>`;
}

/** @param {Table} table */
export function browsePile(table) {
  let chosen = "";
  openSheet(
    () => text("pile"),
    (sheet) => {
      const kinds = arranged(table.view.discard).filter(({ copy }) => copy === 0);
      /** @param {string} card */
      const choose = (card) => {
        chosen = card;
        hush();
        speak(cardAloud(card));
        sheet.redraw();
      };
      return html`
        <p>${text(kinds.length === 0 ? "pile.empty" : "help.pile")}</p>
        <div class="lc-spread">
          ${kinds.map(({ card }) => pileCard(table, card, card === chosen, () => choose(card)))}
        </div>
        <div class="lc-chosen">
          <div aria-live="polite">${chosen ? cardExplained(chosen) : nothing}</div>
          ${chosen && canAct(table) ? takeButton(table, chosen, sheet.close) : nothing}
        </div>`;
    },
  );
}

/** @param {Table} table @param {Ribbon} ribbon */
function holderLine(table, ribbon) {
  const { holder } = table.view.ribbons[ribbon];
  return holder === null ? text("ribbon.free") : text("ribbon.held", about(table, holder));
}

/** @param {Ribbon} ribbon @param {number} points @param {string} [more] */
export const ribbonExplained = (ribbon, points, more = "") => html`
  <div class="lc-explained row">
    ${ribbonPicture(ribbon)}
    <p>
      <b>${text(`ribbon.${ribbon}`)} · ${text("points", { count: points })}</b><br />
      ${text(`help.${ribbon}`)} ${more}
    </p>
  </div>`;

/** @param {Table} table @param {Ribbon} ribbon */
function ribbonButton(table, ribbon) {
  const { holder, points } = table.view.ribbons[ribbon];
  const name = text(`ribbon.${ribbon}`);
  const explain = () =>
    openSheet(name, () => ribbonExplained(ribbon, points, holderLine(table, ribbon)));
  return html`
    <button class="lc-ribbon" data-ribbon=${ribbon} @click=${explain}
      aria-label="${name}, +${points}. ${holderLine(table, ribbon)}">
      ${ribbonPicture(ribbon)}
      <span class="lc-ribbon-name">${name}</span>
      <span class="lc-count">${holder === null ? `+${points}` : seatMark(holder)}</span>
    </button>`;
}

/** @param {Table} table */
function deckButton(table) {
  const { view, legal, advice } = table;
  const explain = () =>
    openSheet(text("deck"), () => html`<p>${text("help.deck", { count: view.deck })}</p>`);
  const usable = legal.includes("draw");
  return html`
    <button
      class=${classes({ "lc-stack lc-deck": true, "lc-usable": usable, "lc-spent": view.deck === 0, advised: advice.includes("draw") })}
      aria-label=${text("deck.size", { count: view.deck })}
      @click=${() => (usable ? play(table, "draw") : explain())}
    >
      ${backPicture()}<span>${text("deck")} <b>${view.deck}</b></span>
    </button>`;
}

/** The pile has no order, so a card that could be taken lies on top. @param {Table} table */
function pileButton(table) {
  const { view, legal, advice } = table;
  const top = cardsAfter(legal, "take")[0] ?? arranged(view.discard)[0]?.card;
  const usable = cardsAfter(legal, "take").length > 0;
  return html`
    <button
      class=${classes({ "lc-stack lc-pile": true, "lc-usable": usable, advised: cardsAfter(advice, "take").length > 0 })}
      aria-label=${text("pile.size", { count: view.discard.length })}
      @click=${() => browsePile(table)}
    >
      <span class="lc-top-card ${top ? `lc-${familyOf(top)}` : "lc-spent"}">${top ? cardPicture(top) : nothing}</span>
      <span>${text("pile.short")} <b>${view.discard.length}</b></span>
    </button>`;
}

/** For a television: the last card that was played, or the last cow. @param {Table} table */
function lastPlayed(table) {
  const { history = [] } = table;
  const at = history.findLastIndex(({ code }) => ["played", "defended", "laid-cow"].includes(code));
  if (at < 0) return html`<div class="lc-last"></div>`;
  const { seat, card, length } = history[at];
  const laid = history.slice(0, at).filter(({ code }) => code === "laid-part");
  const picture = card ? cardFace(card) : cowPicture(laid.slice(-length).map((part) => part.card));
  const name = card ? faceName(card) : text("recap.laid-cow", { count: length });
  return html`
    <div class="lc-last">
      ${playerTag(table, seat)}<span role="img" aria-label=${name}>${picture}</span>
    </div>`;
}

/** @param {Table} table */
function notice({ view, isOver }) {
  if (view.phase === "over" || isOver) return nothing;
  if (view.phase === "give") return html`<p class="lc-notice lc-good-news">${text("trade")}</p>`;
  if (view.last_round) return html`<p class="lc-notice">${text("last-round")}</p>`;
  if (view.extra_turns === 0) return nothing;
  return html`<p class="lc-notice lc-good-news">${text("extra-turns", { count: view.extra_turns })}</p>`;
}

/** @param {Table} table */
export const yard = (table) => html`
  <div class="lc-yard row">
    ${table.mode === "screen" ? lastPlayed(table) : nothing}
    <div class="lc-stacks">${deckButton(table)}${pileButton(table)}</div>
    <div class="lc-ribbons">${RIBBONS.map((ribbon) => ribbonButton(table, ribbon))}</div>
    ${notice(table)}
  </div>`;
