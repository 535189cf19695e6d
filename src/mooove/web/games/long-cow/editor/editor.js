// Entering a table of cardboard cards, and putting right one that cannot be.

import { t } from "../../../i18n.js";
import { button } from "../../../ui/button.js";
import { choices } from "../../../ui/choices.js";
import { icon } from "../../../ui/icons.js";
import { about, playerTag, seatClass } from "../../../ui/seats.js";
import { stepper } from "../../../ui/stepper.js";
import { html, nothing } from "../../../vendor/lit.js";
import { ribbonPicture } from "../art/pictures.js";
import { ALL_CARDS, RIBBONS } from "../cards.js";
import { cardName, text } from "../words.js";
import { openKeypad } from "./keypad.js";
import { cardsPlace, herdPlace, pilePlace } from "./places.js";
import {
  cardsIn,
  cardsOf,
  EDITIONS,
  MOST_CARDS,
  newRancher,
  newSetup,
  optionsFor,
  unseen,
} from "./setup.js";
import { isSameAttack, possibleAttacks, turnChoices } from "./turn.js";

/** @import { ApiError } from "../../../api-error.js" */
/** @import { Player } from "../../../board.js" */
/** @import { Game } from "../../../protocol.js" */
/** @import { Setup } from "./setup.js" */

const COUNT = { minimum: 0, maximum: MOST_CARDS };

export class Editor {
  isKeypadOpen = false;

  /**
   * @param {Game} game
   * @param {Setup} setup
   * @param {{ hasHands: boolean, players(): Player[], changed(): void }} page
   */
  constructor(game, setup, page) {
    this.game = game;
    this.setup = setup;
    this.page = page;
    this.#dropImpossibleAttack();
  }

  get table() {
    return { players: this.page.players(), seat: this.page.hasHands ? 0 : null };
  }

  get isEmpty() {
    return cardsIn(this.setup).length === 0;
  }

  /** Anyone may hold it, since a first cow can be lost. */
  get needsFirstCow() {
    const { ranchers, ribbons } = this.setup;
    return !("first-cow" in ribbons) && ranchers.some((one) => cardsOf(one).length);
  }

  /** @param {Partial<Setup>} changes */
  change(changes) {
    Object.assign(this.setup, changes);
    this.#dropImpossibleAttack();
    this.page.changed();
  }

  #dropImpossibleAttack() {
    const { game, setup } = this;
    const isPossible = possibleAttacks(game, setup).some((one) => isSameAttack(one, setup.attack));
    if (!isPossible || setup.turn >= setup.ranchers.length) [setup.turn, setup.attack] = [0, null];
  }

  /** The players and their box stay. */
  clear() {
    const { ranchers, edition, counts } = this.setup;
    this.change({ ...newSetup(ranchers.length), edition, counts });
  }

  /** Other herds make other ties. */
  #forgetTies() {
    const { ranchers, ribbons, lastSeat } = this.setup;
    const first = ribbons["first-cow"];
    this.change({
      ribbons: first < ranchers.length ? { "first-cow": first } : {},
      lastSeat: lastSeat !== null && lastSeat < ranchers.length ? lastSeat : null,
    });
  }

  #places() {
    const { ranchers, hand } = this.setup;
    const herds = ranchers.map((one, seat) =>
      herdPlace(text("herd", about(this.table, seat)), one),
    );
    return this.page.hasHands
      ? [...herds, cardsPlace("hand", hand), pilePlace(this.game, this.setup)]
      : herds;
  }

  async enterCards(first = 0) {
    const herds = () => JSON.stringify(this.setup.ranchers);
    const before = herds();
    this.isKeypadOpen = true;
    await openKeypad(this.#places(), first, () =>
      herds() === before ? this.change({}) : this.#forgetTies(),
    );
    this.isKeypadOpen = false;
    this.change({});
    scrollTo(0, 0);
  }

  playerCount() {
    const { ranchers } = this.setup;
    const offers = this.game.players.map((value) => ({ value, label: value }));
    return choices(t("setup.count"), offers, ranchers.length, (count) => {
      this.setup.ranchers = Array.from(
        { length: count },
        (_, seat) => ranchers[seat] ?? newRancher(),
      );
      this.#forgetTies();
    });
  }

  /** @param {(seat: number) => unknown} [more] for a herd's panel */
  places(more = () => nothing) {
    return this.#places().map((place, index) => {
      const items = place.items();
      const label = [place.title, ...items.map((item) => item.label)].join(". ");
      return html`
        <section class="panel lc-place ${place.isHerd ? seatClass(index) : ""}">
          <button aria-label=${label} @click=${() => this.enterCards(index)}>
            <b>${place.title}</b>
            <span class="row">${items.map(({ picture }) => picture)}<span class="lc-tile lc-add">${icon("plus")}</span></span>
          </button>
          ${place.isHerd ? more(index) : nothing}
        </section>`;
    });
  }

  /** @param {number} seat */
  #handSize(seat) {
    const rancher = this.setup.ranchers[seat];
    const label = text("editor.hand-size", about(this.table, seat));
    return stepper(label, { value: rancher.handSize, ...COUNT }, (handSize) => {
      rancher.handSize = handSize;
      this.change({});
    });
  }

  turnAndCounts() {
    const { deck } = unseen(this.game, this.setup);
    const rivals = [...this.setup.ranchers.keys()].slice(1);
    return html`
      <section class="panel stack lc-turn">
        ${turnChoices(this)}
        <div class="steppers">
          ${rivals.map((seat) => this.#handSize(seat))}
          ${stepper(text("editor.deck"), { value: deck, ...COUNT }, (deck) => this.change({ deck }))}
        </div>
      </section>`;
  }

  /** The answers that were given, each of which a tap takes back. */
  ribbons() {
    const { ribbons } = this.setup;
    const held = RIBBONS.filter((ribbon) => ribbon in ribbons).map((ribbon) => {
      const { [ribbon]: seat, ...others } = ribbons;
      const label = html`${ribbonPicture(ribbon)}${text(`ribbon.${ribbon}`)}: ${this.table.players[seat].name}${icon("close")}`;
      return button(label, () => this.change({ ribbons: others }), { look: "lc-holder" });
    });
    return held.length ? html`<div class="row">${held}</div>` : nothing;
  }

  box() {
    const { game, setup } = this;
    const editions = EDITIONS.map((value) => ({
      value,
      label: value === "standard" ? t("setup.standard") : text(`preset.${value}`),
    }));
    const [own, usual] = [setup, { ...setup, counts: {} }].map((one) => optionsFor(game, one).deck);
    /** @param {string} card */
    const count = (card) =>
      stepper(
        cardName(card),
        { value: own[card] ?? 0, standard: usual[card] ?? 0, ...COUNT },
        (value) => this.change({ counts: { ...setup.counts, [card]: value } }),
      );
    return html`
      <details class="panel">
        <summary>${text("editor.box")}</summary>
        <div class="stack">
          ${choices(t("setup.preset"), editions, setup.edition, (edition) => this.change({ edition }))}
          <div class="steppers">${ALL_CARDS.map(count)}</div>
        </div>
      </details>`;
  }

  /** @param {import("../types.js").Ribbon} ribbon @param {number[]} seats */
  #whoHolds(ribbon, seats) {
    /** @param {number} seat */
    const offer = (seat) =>
      button(playerTag(this.table, seat), () =>
        this.change({ ribbons: { ...this.setup.ribbons, [ribbon]: seat } }),
      );
    return html`
      <p class="lc-question" role="status">${ribbonPicture(ribbon)}<b>${text(`editor.who.${ribbon}`)}</b></p>
      <div class="row centre" data-situation=${ribbon}>${seats.map(offer)}</div>`;
  }

  /** @param {string} card */
  #tooMany(card) {
    const count = cardsIn(this.setup).filter((one) => one === card).length;
    const most = optionsFor(this.game, this.setup).deck[card] ?? 0;
    const goOn = () => this.change({ counts: { ...this.setup.counts, [card]: count } });
    return html`
      <p role="status">${text("editor.too-many", { card: cardName(card), count, most })}</p>
      <div class="row centre">${button(text("editor.my-deck", { count }), goOn)}</div>`;
  }

  /** What must be settled before there can be an answer; null if nothing that is known here. @param {ApiError | undefined} refusal */
  question(refusal) {
    const { reason, fields } = refusal ?? {};
    if (reason === "too-many") return this.#tooMany(fields.card);
    if (reason === "too-many-in-all")
      return html`<p role="status">${text("editor.too-many-in-all", fields)}</p>`;
    if (this.needsFirstCow) return this.#whoHolds("first-cow", [...this.setup.ranchers.keys()]);
    const tied = RIBBONS.find((ribbon) => fields?.ribbons?.[ribbon]);
    return tied ? this.#whoHolds(tied, fields.ribbons[tied]) : null;
  }
}
