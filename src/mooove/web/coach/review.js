// The review screen: waiting for it, and its parts put together.

import { ApiError, api, explain } from "../api.js";
import { redraw } from "../app.js";
import { gameNamed } from "../catalogue.js";
import { t } from "../i18n.js";
import { keysOf } from "../keyring.js";
import { seatNames } from "../names.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { mishap, page } from "../ui/page.js";
import { announce } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { keepDigest } from "./digests.js";
import { keyMoments } from "./key-moments.js";
import { fetchReview, opened, saveRecord } from "./records.js";
import { Stepper } from "./stepper.js";
import { totals } from "./totals.js";
import { phrasebookOf } from "./words.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Reading, Review } from "./types.js" */
/** @typedef {(progress: number) => boolean} KeepWaiting */

/**
 * @param {Review} review
 * @param {{ name: string, bot: string | null }[]} seats
 * @param {number | null} you
 * @returns {Promise<Reading>}
 */
async function readingOf(review, seats, you) {
  const game = gameNamed(review.game);
  const players = seatNames(seats).map((name, seat) => ({
    name,
    bot: seats[seat].bot,
    away: false,
    isAnonymous: seat === you && !seats[seat].name,
  }));
  return { review, game, players, you, phrasebook: await phrasebookOf(game) };
}

/** @param {string} id @param {KeepWaiting} keepWaiting */
async function readTable(id, keepWaiting) {
  const path = `tables/${encodeURIComponent(id)}`;
  const { tokens } = keysOf(id);
  /** @type {Snapshot} */
  const { seat, table } = await api(path, undefined, tokens[0]).catch(() => api(path));
  const review = await fetchReview(`${path}/review`, {}, keepWaiting);
  if (!review) return null;
  const reading = await readingOf(review, table.seats, tokens.length === 1 ? seat : null);
  keepDigest(table, review, reading.phrasebook);
  return reading;
}

/** The record is remembered, so that the review outlasts a reload. @param {KeepWaiting} keepWaiting */
async function readFile(keepWaiting) {
  const record = opened.file ?? recall("record", /** @type {object | null} */ (null));
  if (!record) throw new ApiError({ code: "no-record" });
  const review = await fetchReview("reviews", record, keepWaiting);
  if (!review) return null;
  remember("record", review.record);
  const seats = review.record.players.map((bot) => ({
    name: "",
    bot: bot === "human" ? null : bot,
  }));
  const people = seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return readingOf(review, seats, people.length === 1 ? people[0] : null);
}

/** @param {number} progress */
const waiting = (progress) => html`
  <div class="coach-waiting">
    ${mascot("expert")}
    <label for="coach-progress">${t("coach.review.working")}</label>
    <progress id="coach-progress" value=${progress || nothing}></progress>
  </div>`;

/** @param {Stepper} stepper */
function reviewed(stepper) {
  const { reading } = stepper;
  const save = () => saveRecord(reading.game.name, reading.review.record);
  return html`
    ${totals(reading)} ${stepper.draw()} ${keyMoments(reading, (index) => stepper.jumpTo(index))}
    <div class="row centre">${button(t("coach.record.save"), save, { icon: "download" })}</div>`;
}

/** @param {string} id a table's, or "" for a record file @returns {import("../app.js").Screen} */
export function reviewScreen(id) {
  let progress = 0;
  let isOpen = true;
  /** @type {Stepper | undefined} */
  let stepper;
  /** @type {unknown} */
  let failure;
  /** @type {KeepWaiting} */
  const keepWaiting = (share) => {
    progress = share;
    redraw();
    return isOpen;
  };
  (id ? readTable(id, keepWaiting) : readFile(keepWaiting))
    .then((reading) => {
      if (!reading || !isOpen) return;
      stepper = new Stepper(reading);
      announce(t("coach.review.ready"));
    })
    .catch((error) => {
      failure = error;
    })
    .finally(redraw);
  return {
    title: () => t("coach.review"),
    leave() {
      isOpen = false;
    },
    draw: () =>
      failure
        ? mishap(explain(failure))
        : page(t("coach.review"), stepper ? reviewed(stepper) : waiting(progress), "coach-review"),
  };
}
