// What the people and bots at a table are called.

import { hasMessage, t } from "./i18n.js";

/** @import { Seat } from "./protocol.js" */

/** Whether a bot is one of ours, rather than one given to `mooove serve --bot`. @param {string} bot */
export const isBuiltIn = (bot) => hasMessage(`bot.${bot}.names`);

/** @param {string} bot */
export const levelName = (bot) => (isBuiltIn(bot) ? t(`bot.${bot}`) : bot);

/** @param {string} bot @param {number} earlier how many such bots sit before it */
export function botName(bot, earlier) {
  const names = isBuiltIn(bot) ? t(`bot.${bot}.names`).split(", ") : [bot];
  return names[earlier] ?? `${names[0]} ${earlier + 1}`;
}

/**
 * A seat's first number lasts when the seats turn. A person may have taken a
 * bot's name, or that of a nameless seat in this language, and then that one gets a number.
 * @param {(Pick<Seat, "name" | "bot"> & { number?: number })[]} seats
 */
export function seatNames(seats) {
  const taken = new Set(seats.map(({ name }) => name.toLowerCase()));
  const numbers = seats.map(({ number }, seat) => number ?? seat);
  return seats.map(({ name, bot }, seat) => {
    if (name && !bot) return name;
    const earlier = seats.filter((other, at) => other.bot === bot && numbers[at] < numbers[seat]);
    const given = bot
      ? botName(bot, earlier.length)
      : t("seat.unnamed", { number: numbers[seat] + 1 });
    return taken.has(given.toLowerCase()) ? `${given} (2)` : given;
  });
}

/** Why a bot at the table is weaker than usual, if one is. @param {import("./protocol.js").Rules | undefined} rules @param {{ bot: string | null }[]} seats */
export function weakness(rules, seats) {
  const why = seats.map(({ bot }) => rules?.weaker?.[bot ?? ""]).find(Boolean);
  return why ? t(`bot.weaker.${why}`) : "";
}
