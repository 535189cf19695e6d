// Every player's field: their name, hand size, ribbons, score and herd.

import { icon } from "../../ui/icons.js";
import { digitFor } from "../../ui/keys.js";
import { about, playerTag, seatClass } from "../../ui/seats.js";
import { say } from "../../ui/toast.js";
import { vars } from "../../ui/vars.js";
import { html, nothing } from "../../vendor/lit.js";
import { cardPicture, cowPicture, handPicture, ribbonPicture, springyCow } from "./art/pictures.js";
import { isPart, RIBBONS } from "./cards.js";
import { choose } from "./gestures.js";
import { rowWidths } from "./herd-rows.js";
import {
  aimed,
  herdStep,
  inLayingOrder,
  isAdvisedTarget,
  isAiming,
  isBuilding,
  playerStep,
} from "./steps.js";
import { classes, focusOnArrival, revealOnArrival } from "./touches.js";
import { cardHelp, cardName, cowDescription, text } from "./words.js";

/** @import { Cow, Table } from "./types.js" */

const COW_GAP = 0.2;
const OWN_COW_EVENTS = ["laid-cow", "fed", "guarded"];
const OTHERS_COW_EVENTS = ["attacked", "tipped", "abducted", "blew-middle", "rustled", "unguarded"];

/** The code of the event that is happening to a cow, or with null to the calves. @param {Table} table @param {number} seat @param {number | null} cow */
function happening({ event }, seat, cow) {
  if (!event) return null;
  const isOwn = OWN_COW_EVENTS.includes(event.code) && event.seat === seat;
  const isHit = [...OTHERS_COW_EVENTS, "blew-calf"].includes(event.code) && event.target === seat;
  return (isOwn || isHit) && (event.cow ?? null) === cow ? event.code : null;
}

/** Whether an action card points at a cow, or with null at the calves. @param {Table} table @param {number} seat @param {number | null} cow */
function isMarked(table, seat, cow) {
  const { phase, pending } = aimed(table).view;
  return (
    ["defend", "feed", "remove"].includes(phase) && pending.target === seat && pending.cow === cow
  );
}

/** @param {Table} table @param {number} seat */
const hasTurn = ({ view, isOver }, seat) => view.turn === seat && view.phase !== "over" && !isOver;

/** While a card is aimed, the digits choose among its targets. @param {Table} table @param {string} step */
function keyFor(table, step) {
  const index = aimed(table).legal.indexOf(step);
  return (index >= 0 && digitFor(index)) || nothing;
}

/** Who calls on a cow during an event. @type {Record<string, string>} */
const VISITORS = { rustled: "rustler", "blew-middle": "tornado", "blew-calf": "tornado" };

/** @param {string | null} event */
const visitor = (event) =>
  event && VISITORS[event]
    ? html`<span class="lc-visitor">${cardPicture(VISITORS[event])}</span>`
    : nothing;

/**
 * A cow or the calves: a target while a card is aimed, and otherwise it says what it is.
 * @param {Table} table
 * @param {number} seat
 * @param {number | null} cow
 * @param {{ label: string, help: string, width: number, drawing: unknown }} look
 */
function animal(table, seat, cow, { label, help, width, drawing }) {
  const step = herdStep(seat, cow);
  const isTarget = aimed(table).legal.includes(step);
  const event = happening(table, seat, cow);
  const marked = isMarked(table, seat, cow) && [null, "attacked"].includes(event);
  const advised = isAdvisedTarget(table, step);
  const owned = text("cow.owned", { ...about(table, seat), cow: label });
  return html`
    <button
      class=${classes({ "lc-animal": true, "lc-calves": cow === null, "lc-target": isTarget, "lc-marked": marked, advised })}
      data-step=${step}
      data-event=${event ?? nothing}
      tabindex=${isTarget ? 0 : -1}
      aria-keyshortcuts=${keyFor(table, step)}
      aria-label=${isTarget ? text("aim.at", { target: owned }) : label}
      ${vars({ parts: width })}
      ${focusOnArrival(isTarget)}
      ${revealOnArrival(event !== null || marked || advised)}
      @click=${() => (isAiming(table) ? choose(table, step) : say(`${label}. ${help}`, { isPublic: true }))}
    >
      ${drawing}${visitor(event)}
    </button>`;
}

/** @param {Table} table @param {number} seat @param {Cow} cow @param {number} index */
function cowButton(table, seat, cow, index) {
  const { parts, guard } = cow;
  return animal(table, seat, index, {
    label: cowDescription(cow),
    help: text(guard ? "help.guarded" : "help.cow"),
    width: parts.length,
    drawing: html`${springyCow(parts)}<span class="lc-count">${parts.length}</span>
      ${guard ? html`<span class="lc-shield">${cardPicture(guard)}</span>` : nothing}`,
  });
}

/** @param {Table} table @param {number} seat @param {number} count */
const calvesButton = (table, seat, count) =>
  animal(table, seat, null, {
    label: text("score.calves", { count }),
    help: cardHelp("calf"),
    width: count,
    drawing: html`${Array.from({ length: count }, () => cardPicture("calf"))}
      ${count > 1 ? html`<span class="lc-count">${count}</span>` : nothing}`,
  });

/** The cow that this seat is putting together. @param {Table} table @param {number} seat */
function unfinishedCow(table, seat) {
  const { view, ui } = table;
  if (view.turn !== seat) return nothing;
  const parts = isBuilding(table) ? inLayingOrder(ui.picked).filter(isPart) : view.pending.parts;
  if (parts.length === 0) return nothing;
  return html`
    <span class="lc-animal lc-unfinished" ${vars({ parts: parts.length })} ${revealOnArrival(true)}>
      ${cowPicture(parts)}
    </span>`;
}

/** @param {Table} table @param {number} seat */
function lassoTarget(table, seat) {
  const step = playerStep(seat);
  const { legal, view } = aimed(table);
  if (!legal.includes(step) || !view.pending.card) return nothing;
  return html`
    <button class="lc-whole-field lc-target" data-step=${step} aria-keyshortcuts=${keyFor(table, step)} ${focusOnArrival(true)}
      aria-label=${text("aim.at", { target: table.players[seat].name })} title=${cardName(view.pending.card)}
      @click=${() => choose(table, step)}>${cardPicture(view.pending.card)}</button>`;
}

/** @param {unknown} shown @param {string} spoken @param {string} name */
const figure = (shown, spoken, name) =>
  html`<span class=${name} role="img" aria-label=${spoken} title=${spoken}>${shown}</span>`;

/** @param {Table} table @param {number} seat */
function standing({ view }, seat) {
  const count = view.players[seat].hand_size;
  const points = view.scores[seat];
  return html`
    ${view.players[seat].giving ? figure(icon("check"), text("trade.ready"), "lc-hand-size") : nothing}
    ${figure(html`${handPicture()}${count}`, text("hand.size", { count }), "lc-hand-size")}
    ${figure(html`${points}<small>${text("points.short", { count: points })}</small>`, text("points", { count: points }), "lc-score")}`;
}

/** @param {Table} table @param {number} seat */
function field(table, seat) {
  const { view, advice } = table;
  const { herd, calves } = view.players[seat];
  const ribbons = RIBBONS.filter((ribbon) => view.ribbons[ribbon].holder === seat);
  const needsYou = seat === table.seat && !table.players[seat].isAnonymous;
  const advised = isAdvisedTarget(table, playerStep(seat));
  return html`
    <div
      class=${classes({ "lc-field": true, [seatClass(seat)]: true, "lc-turn": hasTurn(table, seat), advised })}
      role="group"
      aria-label=${text("herd", about(table, seat))}
      ${revealOnArrival(advised || (hasTurn(table, seat) && !advice.length))}
    >
      <div class="lc-sign row">
        <span class="lc-owner">
          ${playerTag(table, seat)}${needsYou ? html`<small>${text("you")}</small>` : nothing}
        </span>
        <span class="lc-won">
          ${ribbons.map((ribbon) => figure(ribbonPicture(ribbon), text(`ribbon.${ribbon}`), ""))}
        </span>
        ${standing(table, seat)}
      </div>
      <div class="lc-herd row" ${vars(table.mode === "screen" ? rowWidths(view.players[seat]) : {})}>
        ${herd.map((cow, index) => cowButton(table, seat, cow, index))}
        ${calves > 0 ? calvesButton(table, seat, calves) : nothing}
        ${unfinishedCow(table, seat)}
        <p class="lc-no-cows">${text("herd.empty")}</p>
      </div>
      ${lassoTarget(table, seat)}
    </div>`;
}

/** The seats in turn order, with the viewer's last, nearest their hand. @param {Table} table */
function seatsAround({ view, seat }) {
  const { length } = view.players;
  return view.players.map((_, index) => ((seat ?? -1) + 1 + index) % length);
}

/** In cards, with room for the gaps. @param {import("./types.js").Rancher} rancher */
const herdWidth = ({ herd, calves }) =>
  herd.reduce((width, { parts }) => width + parts.length + COW_GAP, calves + COW_GAP);

/** The calves stand together, as one. @param {import("./types.js").Rancher} rancher */
const animalsIn = ({ herd, calves }) => herd.length + Math.sign(calves);

/** @param {Table} table */
export const pasture = (table) => html`
  <div class="lc-pasture" role="group" tabindex="0" aria-label=${text("pasture")}
    ${vars({ widest: Math.max(...table.view.players.map(herdWidth)), animals: Math.max(1, ...table.view.players.map(animalsIn)) })}>
    ${seatsAround(table).map((seat) => field(table, seat))}
  </div>`;
