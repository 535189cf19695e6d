// The lobby's head start: every long beam's cow begins a little nearer to one player.

import { t } from "../../i18n.js";
import { choices } from "../../ui/choices.js";
import { html, nothing } from "../../vendor/lit.js";
import { COLUMNS, SEATS, SUPER, towards } from "./beams.js";

/** @import { Json } from "../../board.js" */

const SIZES = [1, 2, 3];

/**
 * @param {Record<string, Json>} options
 * @param {string[]} seatNames
 * @param {(changes: Record<string, Json>) => void} change
 */
export function headStart({ reach, zone, cows }, seatNames, change) {
  const sizes = SIZES.filter((size) => size <= reach - zone);
  if (!sizes.length) return nothing;
  /** @param {number} place */
  const herdAt = (place) => COLUMNS.map((_, beam) => (beam === SUPER ? 0 : place));
  const lead = cows[0];
  // A rule file may place the cows in some other way; then nothing here is chosen.
  const isEven = `${cows}` === `${herdAt(lead)}`;
  const direction = isEven ? Math.sign(lead) : null;
  const who = [
    { value: 0, label: t("cosmic-cows.head-start.none") },
    ...SEATS.map((seat) => ({ value: towards(seat), label: seatNames[seat] })),
  ];
  const howFar = sizes.map((count) => ({
    value: count,
    label: t("cosmic-cows.head-start.spaces", { count }),
  }));
  return html`
    <div class="stack">
      ${choices(t("cosmic-cows.head-start"), who, direction, (side) =>
        change({ cows: herdAt((side ?? 0) * ((isEven && Math.abs(lead)) || 1)) }),
      )}
      ${
        direction
          ? choices(t("cosmic-cows.head-start.size"), howFar, Math.abs(lead), (size) =>
              change({ cows: herdAt(direction * size) }),
            )
          : nothing
      }
    </div>`;
}
