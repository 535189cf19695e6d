// The illustrated rules, for the table's own options.

import { hasMessage } from "../../i18n.js";
import { vars } from "../../ui/vars.js";
import { html, nothing } from "../../vendor/lit.js";
import { cowPicture, ribbonPicture } from "./art/pictures.js";
import { cardExplained, cardFace } from "./card.js";
import { BREEDS, FAMILIES, RIBBONS, ribbonPoints, SECTIONS } from "./cards.js";
import { pointsBySeat } from "./head-start.js";
import { cardName, text } from "./words.js";
import { ribbonExplained } from "./yard.js";

/** @typedef {Record<string, import("../../board.js").Json>} Options */

/** It is not in the box, so it is explained only at a table that adds it. */
const GUEST_CARD = "rustler";

const LONG_COW = [
  "holstein-head",
  "holstein-middle",
  "wild-middle",
  "holstein-middle",
  "holstein-tail",
];
const CROSSED_COW = ["highland-head", "longhorn-middle", "wild-middle", "holstein-tail"];

/** @param {string} topic */
const heading = (topic) => html`<h3>${text(`rules.${topic}.title`)}</h3>`;

/** A point that the box's rules leave open. @param {string} topic */
const ruling = (topic) =>
  html`<p class="lc-ruling"><b>${text("rules.ruling")}</b> ${text(`rules.${topic}.ruling`)}</p>`;

/** @param {string[]} parts @param {string} caption */
const cowFigure = (parts, caption) => html`
  <figure ${vars({ parts: parts.length })}>${cowPicture(parts)}<figcaption>${caption}</figcaption></figure>`;

/** @param {string} breed */
const wholeCow = (breed) => SECTIONS.map((section) => `${breed}-${section}`);

/** @param {string} family @param {string[]} cards @param {Options} options */
const familyRules = (family, cards, { deck, free_wilds }) => html`
  ${heading(family)}
  <p>${text(`rules.${family}`)}</p>
  ${family === "food" && free_wilds ? html`<p><b>${text("rules.free-wilds")}</b></p>` : nothing}
  ${family === "cross" ? cowFigure(CROSSED_COW, text("rules.cross.figure")) : nothing}
  <div class="lc-cards">${cards.filter((card) => card !== GUEST_CARD || deck[card] > 0).map(cardExplained)}</div>
  ${hasMessage(`long-cow.rules.${family}.ruling`) ? ruling(family) : nothing}`;

const tradeRules = () => html`
  ${heading("trade")}
  <div class="lc-explained row">${ribbonPicture("longest-cow")}<p>${text("rules.trade")}</p></div>
  ${ruling("trade")}`;

/** @param {Record<string, number>} deck */
const deckList = (deck) => html`
  <ul class="lc-deck-list">
    ${Object.entries(deck)
      .filter(([, count]) => count > 0)
      .map(([card, count]) => html`<li>${count} × ${cardName(card)}</li>`)}
  </ul>`;

/** @param {Options} options */
export const rules = (options) => html`
  <div class="lc-rules stack">
    <p>${text("rules.goal")}</p>
    ${cowFigure(LONG_COW, text("rules.goal.figure"))}

    ${heading("turn")}
    <p>${text("rules.start", { count: options.starting_hand })}</p>
    <ol>
      <li>${text("rules.turn.draw")}</li>
      <li>${text("rules.turn.play")}</li>
      <li>${text("rules.turn.end", { count: options.hand_limit })}</li>
    </ol>
    ${ruling("turn")}
    ${options.cattle_trade ? tradeRules() : nothing}

    ${heading("cow")}
    <div class="lc-spread">${wholeCow("longhorn").map(cardFace)}</div>
    <p>${text("rules.cow")}</p>
    <div class="lc-breeds">${BREEDS.map((breed) => cowFigure(wholeCow(breed), text(`breed.${breed}`)))}</div>
    ${ruling("cow")}

    ${Object.entries(FAMILIES).map(([family, cards]) => familyRules(family, cards, options))}

    ${heading("ribbons")}
    ${RIBBONS.map((ribbon) => ribbonExplained(ribbon, ribbonPoints(options, ribbon)))}
    ${ruling("ribbons")}

    ${heading("end")}
    <p>${text("rules.end")}</p>
    ${options.purebred_points === 1 ? nothing : html`<p>${text("rules.purebred", { count: options.purebred_points })}</p>`}
    ${options.bonus_points.some(Boolean) ? html`<p>${text("rules.bonus", { points: pointsBySeat(options.bonus_points) })}</p>` : nothing}
    ${ruling("end")}

    ${heading("deck")}
    <p>${text("rules.deck")}</p>
    ${deckList(options.deck)}

    ${heading("credits")}
    <p>${text("credit")} ${text("rules.credits")}</p>
  </div>`;
