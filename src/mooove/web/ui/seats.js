// Seats differ by shape as well as by colour.

import { t } from "../i18n.js";
import { html, nothing } from "../vendor/lit.js";
import { icon } from "./icons.js";

/** @import { Table } from "../board.js" */

const SHAPES = [
  "M12 3a9 9 0 100 18 9 9 0 000-18z",
  "M4 4h16v16H4z",
  "M12 3l10 17H2z",
  "M12 2l3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z",
  "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
];

/** @type {{ colour: number }[]} */
let seatsOnShow = [];

/** A player keeps their colour and shape when the seats turn. @param {{ colour: number }[]} seats */
export function useColoursOf(seats) {
  seatsOnShow = seats;
}

/** @param {number} seat */
const colourOf = (seat) => seatsOnShow[seat]?.colour ?? seat;

/** @param {number} seat */
export const seatClass = (seat) => `seat-${colourOf(seat)}`;

/** @param {number} colour */
export const colourMark = (colour) => html`
  <svg class="seat-mark seat-${colour}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHAPES[colour % SHAPES.length]} />
  </svg>`;

/** @param {number} seat */
export const seatMark = (seat) => colourMark(colourOf(seat));

/** A seat's mark and name, and whether it is a bot, away or has resigned. @param {Pick<Table, "players">} table @param {number} seat */
export function playerTag({ players }, seat) {
  const { name, bot, away, resigned, isAnonymous } = players[seat];
  return html`
    <span class="player-tag" data-seat=${seat}>
      ${seatMark(seat)}<bdi>${isAnonymous ? t("seat.you") : name}</bdi>
      ${bot ? html`${icon("bot")}<span class="sr-only">${t("seat.bot")}</span>` : nothing}
      ${away && !bot ? html`<small>${t("seat.away")}</small>` : nothing}
      ${resigned ? html`<small>${t("seat.resigned")}</small>` : nothing}
    </span>`;
}

/**
 * The fields for a message about a seat: `{name}`, and `you` to choose its second person.
 * @param {Pick<Table, "seat" | "players">} table @param {number} seat
 */
export const about = (table, seat) => ({
  name: table.players[seat].name,
  you: seat === table.seat,
});
