// How events play out: their time, their sound, and what is held up for all to see.

import { sum } from "../../numbers.js";
import { icon } from "../../ui/icons.js";
import { seatMark } from "../../ui/seats.js";
import { vars } from "../../ui/vars.js";
import { html, keyed, nothing } from "../../vendor/lit.js";
import { backPicture, cowPicture, ribbonPicture, saucerPicture } from "./art/pictures.js";
import { cardFace } from "./card.js";
import { RIBBONS, ribbonPoints } from "./cards.js";
import { text } from "./words.js";

/** @import { Beat, GameEvent, Json } from "../../board.js" */
/** @import { Table, View } from "./types.js" */

/**
 * `own` is the shorter time for something that the viewer did. With `before`, the picture waits,
 * so that a cow is still there to be carried off.
 * @type {Record<string, Omit<Beat, "view"> & { own?: number, before?: boolean }>}
 */
const BEATS = {
  flipped: { ms: 500, sound: "card" },
  turn: { ms: 250, own: 0 },
  "last-turn": { ms: 700, own: 0 },
  "extra-turn": { ms: 700, sound: "turn" },
  drew: { ms: 250, sound: "card" },
  traded: { ms: 2000, sound: "moo" },
  passed: { ms: 700, own: 400, sound: "card" },
  took: { ms: 1000, own: 300, sound: "card" },
  played: { ms: 1000, own: 250, sound: "card", before: true },
  "laid-part": { ms: 200, own: 0, before: true },
  "laid-cow": { ms: 900, own: 700, sound: "moo" },
  fed: { ms: 800, own: 700, sound: "pop" },
  guarded: { ms: 700, own: 600, sound: "pop" },
  unguarded: { ms: 1000, sound: "attack", before: true },
  attacked: { ms: 700, own: 500, sound: "nope" },
  defended: { ms: 1400, sound: "defend", before: true },
  allowed: { ms: 150, before: true },
  tipped: { ms: 1500, sound: "attack", before: true },
  abducted: { ms: 3000, sound: "beam", before: true },
  "blew-middle": { ms: 1500, sound: "attack", before: true },
  "blew-calf": { ms: 1500, sound: "attack", before: true },
  rustled: { ms: 1500, sound: "attack", before: true },
  stole: { ms: 1100, sound: "card" },
  ribbon: { ms: 1100, sound: "ribbon" },
  ended: { ms: 450, own: 550, before: true },
  discarded: { ms: 700, own: 150, sound: "card" },
  "deck-empty": { ms: 1400, sound: "turn" },
};

/** Before the deal. @param {Record<string, Json>} options @returns {View} */
export const openingView = (options) => ({
  seat: null,
  to_act: null,
  turn: 0,
  phase: "deal",
  deck: sum(Object.values(options.deck)),
  discard: [],
  hand: [],
  giving: [],
  may_trade: false,
  hand_limit: options.hand_limit,
  players: Array(options.players).fill({ hand_size: 0, herd: [], calves: 0 }),
  ribbons: /** @type {View["ribbons"]} */ (
    Object.fromEntries(
      RIBBONS.map((ribbon) => [ribbon, { holder: null, points: ribbonPoints(options, ribbon) }]),
    )
  ),
  pending: { card: null, target: null, cow: null, middle: null, parts: [] },
  extra_turns: 0,
  last_round: false,
  scores: Array(options.players).fill(0),
  winners: [],
});

/** The hands are dealt, and no herd gives away what is still to be told. @param {View} shown @param {View} next */
const afterTheDeal = (shown, next) => ({
  ...shown,
  hand: next.hand,
  deck: next.deck,
  scores: next.players.map(({ score }) => score.bonus),
  players: next.players.map((player) => ({ ...player, herd: [], calves: 0 })),
});

/** @param {GameEvent} event @param {View} shown @param {View} next @returns {Beat<View>} */
export function beat(event, shown, next) {
  const { ms, own = ms, sound, before } = BEATS[event.code] ?? { ms: 0 };
  const isOwn = event.seat === shown.seat;
  if (shown.phase === "deal" && ["dealt", "flipped", "turn", "drew"].includes(event.code)) {
    return { ms: isOwn ? own : ms, sound, view: afterTheDeal(shown, next) };
  }
  if (event.code === "laid-part" && !isOwn) {
    const pending = { ...shown.pending, parts: [...shown.pending.parts, event.card] };
    return { ms, sound: "pop", view: { ...shown, pending } };
  }
  if (event.code === "passed" && event.target === shown.seat)
    return { ms: 1600, sound, view: next };
  if (event.code === "ribbon" && event.seat === null) return { ms, view: next };
  return { ms: isOwn ? own : ms, sound, view: before ? shown : next };
}

/** Face up only for whoever receives them. @param {GameEvent} event @param {number | null} viewer */
const cardsPassed = ({ seat, target, count, cards }, viewer) => html`
  <span class="lc-passed">
    ${cards && target === viewer ? cards.map(cardFace) : Array.from({ length: count }, backPicture)}
  </span>
  <b class="lc-banner">${seatMark(seat)}${icon("next")}${seatMark(target)}</b>`;

/** @param {GameEvent} event @param {number | null} viewer */
function heldUp(event, viewer) {
  const { code, card, seat, ribbon } = event;
  if (code === "traded") {
    return html`<span class="lc-turned">${ribbonPicture("longest-cow")}</span>
      <b class="lc-banner">${seatMark(seat)}${text("trade")}</b>`;
  }
  if (code === "passed") return cardsPassed(event, viewer);
  if (code === "deck-empty") return html`<b class="lc-banner">${text("last-round")}</b>`;
  if (code === "ended") return html`<b class="lc-banner">${seatMark(seat)}${text("cry")}</b>`;
  if (code === "ribbon" && seat !== null) {
    return html`${ribbonPicture(ribbon)}<b class="lc-banner">${seatMark(seat)}${text(`ribbon.${ribbon}`)}</b>`;
  }
  if (code === "stole") return card ? cardFace(card) : backPicture();
  const isNews = seat !== viewer && ["took", "played", "discarded"].includes(code);
  return isNews || code === "defended" ? cardFace(card) : null;
}

/** Night falls, and a saucer beams up the very cow. @param {string[]} parts */
const abduction = (parts) => html`
  <div class="lc-night" ${vars({ parts: parts.length })}>
    ${cowPicture(parts)}${saucerPicture()}
  </div>`;

/** The event's sentence tells screen readers the same. @param {Table} table */
export function stage({ event, seat, view }) {
  if (!event) return nothing;
  const victim = event.code === "abducted" && view.players[event.target].herd[event.cow];
  const shown = victim ? abduction(victim.parts) : heldUp(event, seat);
  return shown
    ? keyed(event, html`<div class="lc-stage" aria-hidden="true">${shown}</div>`)
    : nothing;
}
