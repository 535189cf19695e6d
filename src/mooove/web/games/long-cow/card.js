// The face of a card, and a card beside its explanation.

import { vars } from "../../ui/vars.js";
import { html } from "../../vendor/lit.js";
import { cardPicture } from "./art/pictures.js";
import { breedOf, familyOf, isPart, sectionOf } from "./cards.js";
import { cardHelp, cardName, text } from "./words.js";

/** @param {string} line */
const longestWord = (line) => Math.max(...line.split(/[ -]/).map((word) => word.length));

/** @param {string} card */
const captionOf = (card) => text(isPart(card) ? `section.${sectionOf(card)}` : `effect.${card}`);

/** The words on a card in their order, so that voice control can call it by them. @param {string} card */
export const faceName = (card) =>
  isPart(card)
    ? `${text(`breed.${breedOf(card)}`)} ${captionOf(card)}`
    : `${cardName(card)}: ${captionOf(card)}`;

/** A word breaks at its soft hyphen only if it is wider than the card. @param {string} word */
function titleWord(word) {
  const [start, end] = word.split("\u00ad");
  return end ? html`<span class="lc-long-word">${start}<span>${end}</span></span> ` : `${word} `;
}

/** Whatever holds a face gives it its name. @param {string} card */
export function cardFace(card) {
  const title = text(isPart(card) ? `breed.${breedOf(card)}` : `card.${card}`);
  return html`
    <span class="lc-face lc-${familyOf(card)} ${isPart(card) ? "lc-part" : ""}" aria-hidden="true">
      <span class="lc-face-title" ${vars({ letters: longestWord(title) })}>${title.split(" ").map(titleWord)}</span>
      <span class="lc-face-picture">${cardPicture(card)}</span>
      <span class="lc-face-caption">${captionOf(card)}</span>
    </span>`;
}

/** @param {string} card */
export const cardExplained = (card) => html`
  <div class="lc-explained row">
    ${cardFace(card)}
    <p><b>${cardName(card)}</b><br />${cardHelp(card)}</p>
  </div>`;
