// How each event plays out: for how long, with what sound, and on what picture.

import { kindOf, zoneAt } from "./beams.js";

/** @import { Beat, GameEvent, Json } from "../../board.js" */
/** @import { View } from "./types.js" */

/** @param {Record<string, Json>} options @returns {View} */
export const openingView = ({ reach, zone, cows_to_win, cows, opening_rerolls, lock_in }) => ({
  reach,
  zone,
  cows_to_win,
  cows,
  lock_in,
  seat: null,
  turn: null,
  phase: "start",
  dice: [],
  rerolls: opening_rerolls,
  pulls: [],
  scores: [0, 0],
  winners: [],
});

/** @param {GameEvent} event @param {View} shown @param {View} next @returns {Beat<View>} */
export function beat(event, shown, next) {
  const { seat, dice } = event;
  switch (event.code) {
    case "started":
      return { ms: 1500, sound: "dice" };
    case "turn": {
      // Only the very first turn can be short of rerolls, and the view before it says so.
      const rerolls = shown.phase === "start" ? shown.rerolls : next.rerolls;
      return {
        ms: 200,
        view: { ...shown, phase: "roll", turn: seat, dice: [], pulls: [], rerolls },
      };
    }
    case "rolled": {
      const pulls = `${next.dice}` === `${event.showing}` && next.turn === seat ? next.pulls : [];
      const view = { ...shown, turn: seat, dice: event.showing, pulls };
      return {
        ms: seat === next.seat ? 500 : 750,
        sound: "dice",
        view: { ...view, phase: "decide" },
      };
    }
    case "kept": {
      const view = { ...shown, dice, pulls: [], rerolls: Math.max(0, shown.rerolls - 1) };
      return { ms: seat === next.seat ? 120 : 300, view: { ...view, phase: "roll" } };
    }
    case "pulled":
      return pulled(event, shown);
    case "got-lead":
      return {
        ms: 1100,
        sound: "beam",
        view: { ...shown, cows: shown.cows.with(event.beam, event.to) },
      };
    case "locked":
      return { ms: 500, sound: "ribbon" };
    case "passed":
      return { ms: 900, sound: "nope" };
    case "won":
      return { ms: 2000, sound: "moo", view: next, isFinale: true };
    default:
      return { ms: 0 };
  }
}

/** @param {GameEvent} event @param {View} shown @returns {Beat<View>} */
function pulled({ beam, from, to, seat }, shown) {
  const caught = zoneAt(shown, beam, to) === seat && zoneAt(shown, beam, from) !== seat;
  const pulls = shown.pulls.filter(({ action }) => action === `pull ${kindOf(beam)}`);
  const view = { ...shown, cows: shown.cows.with(beam, to), pulls };
  return { ms: caught ? 1100 : 850, sound: "beam", view };
}
