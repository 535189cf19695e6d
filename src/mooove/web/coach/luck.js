// A roll or a draw in words, and how lucky it was.

import { t } from "../i18n.js";
import { about } from "../ui/seats.js";
import { html, nothing } from "../vendor/lit.js";
import { points } from "./words.js";

/** @import { Luck, Reading } from "./types.js" */

const WORTH_A_WORD = 0.01;

/** @param {Reading} reading @param {Luck} luck */
export function luckStory({ game, players, you, review }, { events, seat }) {
  const table = { seat: you, players, options: review.record.options };
  const told = events.map((event) => game.board.sentence(event, table)).filter(Boolean);
  return told.join(" ") || t("coach.luck.dealt", about(table, seat));
}

/** @param {Pick<Luck, "change" | "margin">} luck */
export function luckBadge({ change, margin }) {
  if (Math.abs(change) <= Math.max(WORTH_A_WORD, margin)) return nothing;
  const kind = change > 0 ? "lucky" : "unlucky";
  return html`<b class="coach-luck coach-${kind}">${t(`coach.${kind}`)} ${points(change, margin)}</b>`;
}
