// The sheet in which cards are tapped in: one herd, hand or pile after another.

import { t } from "../../../i18n.js";
import { button } from "../../../ui/button.js";
import { openSheet } from "../../../ui/sheet.js";
import { playSound } from "../../../ui/sound.js";
import { html, nothing, ref } from "../../../vendor/lit.js";
import { backPicture, cardPicture } from "../art/pictures.js";
import { BREEDS, familyOf, isPart, SECTIONS } from "../cards.js";
import { refuse } from "../gestures.js";
import { cardName, text } from "../words.js";

/**
 * @typedef {object} Place where cards can be
 * @property {string} title
 * @property {string} help
 * @property {boolean} isHerd
 * @property {string[]} keys besides the cow parts
 * @property {() => { label: string, picture: unknown, remove: () => void }[]} items
 * @property {(card: string) => string | undefined} whyNot
 * @property {(card: string) => void} add
 * @property {() => string | undefined} whyNotLeave
 */

/** The key for a card that is counted, but not named. */
export const UNNAMED = "unknown";

/** @param {Place} place @param {string} card @param {() => void} redraw */
function key(place, card, redraw) {
  const tap = () => {
    const reason = place.whyNot(card);
    if (reason) return refuse(reason);
    playSound("tap");
    place.add(card);
    redraw();
  };
  const isUnnamed = card === UNNAMED;
  const caption = () => text(isUnnamed ? "editor.unnamed" : `card.${card}`);
  return html`
    <button class="lc-key lc-${familyOf(card)}" data-card=${card} aria-label=${isUnnamed ? caption() : cardName(card)}
      aria-disabled=${Boolean(place.whyNot(card))} @click=${tap}>
      ${isUnnamed ? backPicture() : cardPicture(card)}${isPart(card) ? nothing : html`<small>${caption()}</small>`}
    </button>`;
}

/** @param {Place} place @param {() => void} redraw */
function keys(place, redraw) {
  /** @param {string} breed */
  const cow = (breed) => html`
    <div class="lc-key-cow">
      <small>${text(`breed.${breed}`)}</small>
      ${SECTIONS.map((section) => key(place, `${breed}-${section}`, redraw))}
    </div>`;
  return html`
    <div class="lc-key-cows">${BREEDS.map(cow)}</div>
    <div class="lc-keys">${place.keys.map((card) => key(place, card, redraw))}</div>`;
}

/** @param {Element | undefined} element */
const showTheEnd = (element) => queueMicrotask(() => element?.scrollTo(element.scrollWidth, 0));

/** Its height is fixed, so that no key moves under a finger. @param {Place} place @param {() => void} redraw */
function entered(place, redraw) {
  const items = place.items().map(
    ({ label, picture, remove }) => html`
      <button aria-label=${text("editor.remove", { label })} @click=${() => [remove(), redraw()]}>${picture}</button>`,
  );
  return html`
    <div class="lc-entered" ${ref((element) => showTheEnd(element))}>
      ${items.length ? items : html`<p class="soft">${place.help}</p>`}
    </div>`;
}

/** Resolves when it closes. @param {Place[]} places @param {number} first @param {() => void} changed */
export function openKeypad(places, first, changed) {
  let at = first;
  return openSheet(
    () => places[at].title,
    (sheet) => {
      const [place, next] = [places[at], places[at + 1]];
      /** @param {() => void} leave */
      const ifWhole = (leave) => () => {
        const reason = place.whyNotLeave();
        return reason ? refuse(reason) : leave();
      };
      const redraw = () => {
        changed();
        sheet.redraw();
      };
      const goOn = () => {
        at += 1;
        sheet.redraw();
      };
      return html`
        <div class="lc-keypad stack">
          ${entered(place, redraw)}
          <p class="soft lc-keypad-help">${text("editor.tap-to-remove")}</p>
          ${keys(place, redraw)}
        </div>
        <div class="row end sheet-foot">
          ${button(t("done"), ifWhole(sheet.close), { look: next ? "" : "primary" })}
          ${next ? button(text("editor.next", { place: next.title }), ifWhole(goOn), { look: "primary" }) : nothing}
        </div>`;
    },
  );
}
