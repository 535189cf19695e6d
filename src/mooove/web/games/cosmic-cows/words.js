// Events, refusals, pulls and places, put into the player's language.

import { hasMessage, listOf, t } from "../../i18n.js";
import { sum } from "../../numbers.js";
import { about } from "../../ui/seats.js";
import { cowName, locksAt, SUPER, towards, zoneAt } from "./beams.js";

/** @import { GameEvent, Refusal, Table } from "../../board.js" */
/** @import { CosmicTable, Field, Move, Pull, Size } from "./types.js" */
/** @typedef {Pick<Table, "seat" | "players">} People */
/** @typedef {People & Pick<Table, "options">} Listener */

/** @param {number[]} faces */
export const spellDice = (faces) => faces.join(", ");

/** @param {GameEvent} event @param {Listener} table */
export function sentence(event, table) {
  const who = about(table, event.seat);
  switch (event.code) {
    case "started":
      return t("cosmic-cows.event.started", {
        ...who,
        high: event.dice[event.seat],
        low: event.dice[1 - event.seat],
      });
    case "rolled": {
      const key = event.dice.length === event.showing.length ? "rolled" : "rerolled";
      return t(`cosmic-cows.event.${key}`, { ...who, dice: spellDice(event.showing) });
    }
    case "kept":
      return t("cosmic-cows.event.kept", {
        ...who,
        count: event.dice.length,
        dice: spellDice(event.dice),
      });
    case "pulled":
      return pulled([event], table);
    case "got-lead": {
      const [beam, from, to] = [event.beam, event.from, event.to];
      const effect = moveEffect({ beam, from, to }, /** @type {Size} */ (table.options));
      return t("cosmic-cows.event.got-lead", { ...who, effect });
    }
    case "locked":
      return t("cosmic-cows.event.locked", { cow: cowName(event.beam) });
    case "turn":
    case "passed":
    case "won":
      return t(`cosmic-cows.event.${event.code}`, who);
    default:
      return null;
  }
}

/** @param {GameEvent[]} events @param {Listener} table */
export function recap(events, table) {
  const pulls = events.filter(({ code }) => code === "pulled");
  if (pulls.length) return pulled(pulls, table);
  const latest = events.findLast(({ code }) => ["rolled", "passed"].includes(code));
  return latest ? sentence(latest, table) : null;
}

/** @param {GameEvent[]} events those of one pull @param {Listener} table */
function pulled(events, table) {
  const [{ seat, name }] = events;
  const size = /** @type {Size} */ (table.options);
  const effect = listOf(events.map(({ beam, from, to }) => moveEffect({ beam, from, to }, size)));
  const text = t("cosmic-cows.event.pulled", { ...about(table, seat), effect });
  if (name === "sets") return text;
  return t("cosmic-cows.event.named", { pull: t(`cosmic-cows.pull.${name}`), text });
}

/** @param {Refusal} refusal @param {CosmicTable} table */
export function refusal({ code, fields }, { view }) {
  const total = sum(view.dice);
  const key =
    code === "dice-do-not-fit" ? `cosmic-cows.needs.${fields?.pull}` : `cosmic-cows.why.${code}`;
  return hasMessage(key) ? t(key, { total }) : null;
}

/** Sets are named by what the dice show, as in "Full House". @param {Pull} pull @param {number[]} dice */
export function pullName({ name, moves }, dice) {
  if (name !== "sets") return t(`cosmic-cows.pull.${name}`);
  const sizes = moves.map(({ beam }) => dice.filter((face) => face === beam + 1).length);
  return t(`cosmic-cows.pull.sets-${sizes.sort().join("-")}`);
}

/** Such as "the 4 cow 2 spaces into the Win Zone". @param {Move} move @param {Size} size */
function moveEffect({ beam, from, to }, size) {
  const [left, entered] = [zoneAt(size, beam, from), zoneAt(size, beam, to)];
  const cow = cowName(beam);
  if (locksAt(size, beam, from)) return t("cosmic-cows.effect.locked", { cow });
  const effect = t("cosmic-cows.effect", { cow, count: Math.abs(to - from) });
  if (locksAt(size, beam, to)) return t("cosmic-cows.effect.locks", { effect });
  if (left === entered) return effect;
  const crossing = entered === null ? "out" : "in";
  return t(`cosmic-cows.effect.${crossing}`, { effect: beam === SUPER ? cow : effect });
}

/** @param {Pull} pull @param {Size} size */
export const pullEffect = ({ moves }, size) => listOf(moves.map((move) => moveEffect(move, size)));

/** @param {Field} field @param {number} beam @param {People} table */
export function whereIs(field, beam, table) {
  const place = field.cows[beam];
  if (place === 0) return t("cosmic-cows.place.centre");
  const who = about(table, place * towards(0) > 0 ? 0 : 1);
  const where = zoneAt(field, beam, place) === null ? "side" : "zone";
  const said = t(`cosmic-cows.place.${where}`, { ...who, count: Math.abs(place) });
  return locksAt(field, beam, place) ? `${said} ${t("cosmic-cows.place.locked")}` : said;
}

/** @param {Record<string, import("../../board.js").Json>} fields */
export const optionsRefusalFields = (fields) =>
  "beam" in fields ? { ...fields, cow: cowName(fields.beam) } : fields;
