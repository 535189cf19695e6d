// What is played out, and what is skipped, when a page arrives or comes back.

import { keysOf, updateKeys } from "../keyring.js";

/** @import { Board } from "../board.js" */
/** @import { Snapshot } from "../protocol.js" */

/** @typedef {{ seen: Snapshot, unseen: Snapshot } | null} Parts the log so far, and what is to be played out */

/** After a lost link, more missed events than this are skipped, unless they are a recap. */
const MOST_TO_CATCH_UP = 20;
/** Enough for the first turns of four bots. */
const LONGEST_OPENING = 50;
const LONGEST_RECAP = 150;
/** With less time than this to move, there is none for a recap. */
const LEAST_SECONDS = 120;

/** @param {Snapshot} snapshot @param {number} events */
const hasTimeFor = ({ table }, events) =>
  events <= LONGEST_RECAP && (table.seconds_left ?? Infinity) > LEAST_SECONDS;

/** Whether these missed events are the others' moves since our last. @param {Snapshot} snapshot @param {number} since */
export function isRecap(snapshot, since) {
  const { seat, table, events = [] } = snapshot;
  const hasMovedElsewhere = seat === null || (table.seats[seat].last_decision ?? -1) >= since;
  return !hasMovedElsewhere && hasTimeFor(snapshot, events.length);
}

/** @param {Snapshot} snapshot */
export const isFarBehind = ({ events = [] }) => events.length > MOST_TO_CATCH_UP;

/** @param {Snapshot} snapshot @param {Board} board @returns {Parts} */
export function splitAtOpening(snapshot, board) {
  const { status, seat, table, events = [] } = snapshot;
  const { opening } = keysOf(table.id);
  if (!opening) return null;
  updateKeys(table.id, { opening: undefined });
  const view = { ...opening, seat };
  const toWatch = events.filter((event) => board.beat(event, view, snapshot.view).ms);
  if (status !== "playing" || toWatch.length > LONGEST_OPENING) return null;
  return { seen: { ...snapshot, step: 0, to_act: null, view, events: [] }, unseen: snapshot };
}

/** At the player's last turn, if this device has not shown what came after. @param {Snapshot} snapshot @returns {Parts} */
export function splitAtLastTurn(snapshot) {
  const { recap, step, table, events = [], notices = [] } = snapshot;
  if (!recap || (keysOf(table.id).seen ?? 0) >= step) return null;
  const isOld = (/** @type {{ step: number }} */ one) => one.step < recap.step;
  const unseen = events.filter((event) => !isOld(event));
  if (!hasTimeFor(snapshot, unseen.length)) return null;
  return {
    seen: {
      ...snapshot,
      ...recap,
      legal: [],
      events: events.filter(isOld),
      notices: notices.filter(isOld),
    },
    unseen: { ...snapshot, events: unseen },
  };
}
