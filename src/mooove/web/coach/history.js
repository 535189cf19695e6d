// In the lobby: each finished game's accuracy, and what the games add up to.

import { go, redraw } from "../app.js";
import { listOf, t } from "../i18n.js";
import { seatNames } from "../names.js";
import { devicePlayers } from "../players/device.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit.js";
import { counts, digests, fetchDigest, isOurs, isShared, unreviewed } from "./digests.js";
import { fairDice } from "./fair-dice.js";
import { isRetry } from "./play-on.js";
import { openRecordButton } from "./records.js";
import { trend } from "./trend.js";
import { percent } from "./words.js";

/** @import { Summary } from "../protocol.js" */

let isFetching = false;

const isInLobby = () => document.querySelector(".coach-history") !== null;

/** One at a time, newest first, and only while the lobby is open. @param {Summary} summary */
async function review(summary) {
  isFetching = true;
  await fetchDigest(summary, isInLobby);
  isFetching = false;
  redraw();
}

/** @param {Summary} summary */
export function finishedGame(summary) {
  const { id, table } = summary;
  const shares = (digests()[id]?.accuracy ?? []).flatMap((share, other) =>
    share !== null && isOurs(summary, other) ? [percent(share)] : [],
  );
  const accuracy = shares.length ? t("coach.accuracy.of", { share: listOf(shares) }) : "";
  return html`
    <button class="button coach-row-review" @click=${() => go(`#review=${id}`)}>
      ${shares.length ? html`<b aria-hidden="true">${shares.map((share) => html`<span>${share}</span>`)}</b>` : icon("bulb")}
      <small>${t(isRetry(table) ? "coach.retry" : "coach.review")}</small><span class="sr-only">${accuracy}</span>
    </button>`;
}

/** People who share a device are told apart by name. @param {Summary} summary @param {number} seat */
function whoseDice(summary, seat) {
  if (isShared(summary)) return seatNames(summary.table.seats)[seat];
  return t(seat === summary.seat ? "coach.dice.yours" : "coach.dice.theirs");
}

/** @param {Summary[]} summaries */
export function yourProgress(summaries) {
  const known = digests();
  const finished = summaries.filter(counts);
  const missing = unreviewed(finished);
  if (missing && !isFetching) review(missing);
  const reviewed = finished
    .filter(({ id }) => known[id])
    .map((summary) => ({ ...known[summary.id], game: summary.table.game, summary }))
    .reverse();
  const results = reviewed.flatMap(({ accuracy, choices, game, summary }) => {
    const seat = summary.seat ?? 0;
    const share = accuracy[seat];
    if (share === null || !choices || isShared(summary)) return [];
    const whose = devicePlayers().length > 1 ? summary.table.seats[seat].name : "";
    return [{ game, whose, share, choices: choices[seat], isRetry: isRetry(summary.table) }];
  });
  const throws = reviewed.flatMap(({ faces, summary }) =>
    faces.map((thrown, seat) => ({ thrown, whose: whoseDice(summary, seat) })),
  );
  return html`
    <div class="coach-history">
      ${isFetching ? html`<p class="soft coach-wide">${t("coach.history.working")}</p>` : nothing}
      ${trend(results)} ${fairDice(throws)}
      <div class="coach-wide row centre">${openRecordButton()}</div>
    </div>`;
}
