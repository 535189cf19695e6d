// A whole turn in one line, such as "Ana: a cow of 4 · Calf ×2 · Tornado on Ben".

import { t } from "../../i18n.js";
import { cardName, sentence, text } from "./words.js";

/** @import { Board, GameEvent } from "../../board.js" */

/** What an event adds to the line. @param {GameEvent} event @param {GameEvent[]} later @param {Parameters<Board["recap"]>[1]} table */
function deed({ code, card, length, ribbon }, later, table) {
  if (code === "laid-cow") return text("recap.laid-cow", { count: length });
  if (code === "ribbon") return text(`ribbon.${ribbon}`);
  if (code === "traded") return text("recap.traded");
  if (code !== "played") return null;
  const [aim, answer] = later;
  const isAimed =
    ["attacked", "unguarded"].includes(aim?.code) || (card === "lasso" && aim?.code === "stole");
  if (!isAimed) return cardName(card);
  const fields = {
    card: cardName(card),
    name: table.players[aim.target].name,
    you: aim.target === table.seat,
  };
  const aimed = text("recap.aimed", fields);
  return answer?.code === "defended" ? text("recap.stopped", { aimed }) : aimed;
}

/** @type {Board["recap"]} */
export function recap(events, table) {
  const [{ seat }] = events;
  const own = events.filter(
    (event) => !["played", "ribbon"].includes(event.code) || event.seat === seat,
  );
  const deeds = own.flatMap((event, at) => deed(event, own.slice(at + 1), table) ?? []);
  const counted = [...new Set(deeds)].map((one) => {
    const count = deeds.filter((other) => other === one).length;
    return count > 1 ? `${one} ×${count}` : one;
  });
  const you = seat === table.seat;
  const name = you ? t("seat.you") : table.players[seat].name;
  if (counted.length) return text("recap", { name, deeds: counted.join(" · ") });
  const took = events.find(({ code }) => code === "took");
  if (took) return sentence(took, table);
  if (events.some(({ code }) => code === "drew")) return text("recap.drew", { name, you });
  return events.some(({ code }) => code === "ended") ? text("recap.nothing", { name, you }) : null;
}
