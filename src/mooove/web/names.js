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

/** @param {Pick<Seat, "name" | "bot">[]} seats */
export const seatNames = (seats) =>
  seats.map(({ name, bot }, seat) => {
    if (!bot) return name || t("seat.unnamed", { number: seat + 1 });
    return botName(bot, seats.slice(0, seat).filter((other) => other.bot === bot).length);
  });
