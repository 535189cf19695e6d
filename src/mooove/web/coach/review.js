// The review screen: waiting for it, and its parts put together.

import { api, explain } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { gameNamed } from "../catalogue.js";
import { hasMessage, t } from "../i18n.js";
import { keysOf } from "../keyring.js";
import { seatNames } from "../names.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { mishap, page } from "../ui/page.js";
import { useColoursOf } from "../ui/seats.js";
import { announce } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { keepDigest } from "./digests.js";
import { keyMoments } from "./key-moments.js";
import { playOn } from "./play-on.js";
import { fetchReview, opened, saveRecord, whenFree } from "./records.js";
import { Stepper } from "./stepper.js";
import { totals } from "./totals.js";
import { phrasebookOf } from "./words.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { GameRecord, Reading, Review, Wait } from "./types.js" */
/** @typedef {(wait: Wait) => boolean} KeepWaiting */

/**
 * @param {Review} review
 * @param {{ name: string, bot: string | null }[]} seats
 * @param {number | null} you
 * @param {number} [continued] how many steps its table took over
 * @returns {Promise<Reading>}
 */
async function readingOf(review, seats, you, continued = 0) {
  const game = gameNamed(review.game);
  const players = seatNames(seats).map((name, seat) => ({
    name,
    bot: seats[seat].bot,
    away: false,
    isAnonymous: seat === you && !seats[seat].name,
  }));
  const names = seats.map(({ name }) => name);
  // A table at which nothing more was played has only the earlier game to show.
  const from = continued < review.record.actions.length ? continued : 0;
  return { review, game, players, names, you, from, phrasebook: await phrasebookOf(game) };
}

/** @param {string} id @param {KeepWaiting} keepWaiting */
async function readTable(id, keepWaiting) {
  const path = `tables/${encodeURIComponent(id)}`;
  const { tokens } = keysOf(id);
  const look = () => api(path, undefined, tokens[0]).catch(() => api(path));
  /** @type {Snapshot | null} */
  const snapshot = await whenFree(look, keepWaiting);
  const review = snapshot && (await fetchReview(`${path}/review`, {}, keepWaiting));
  if (!snapshot || !review) return null;
  const { seat, table } = snapshot;
  const you = tokens.length === 1 ? seat : null;
  const reading = await readingOf(review, table.seats, you, table.continued);
  keepDigest(table, review, reading.phrasebook);
  return { ...reading, colours: table.seats };
}

/** The record is remembered, so that the review outlasts a reload. @param {KeepWaiting} keepWaiting */
async function readFile(keepWaiting) {
  const record = opened.file ?? recall("record", /** @type {object | null} */ (null));
  if (!record) throw new ApiError({ code: "no-record" });
  const review = await fetchReview("reviews", record, keepWaiting).catch((error) => {
    if (error.fields?.record) remember("record", error.fields.record);
    throw error;
  });
  if (!review) return null;
  remember("record", review.record);
  const seats = review.record.players.map((bot, seat) => ({
    name: review.record.names?.[seat] ?? "",
    bot: bot === "human" ? null : bot,
  }));
  const people = seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return readingOf(review, seats, people.length === 1 ? people[0] : null);
}

/** @param {Wait} wait */
function waiting({ progress, place = 0, isBusy }) {
  const key = isBusy ? "busy" : place ? "queued" : "working";
  return html`
    <div class="coach-waiting">
      ${mascot("expert")}
      <label for="coach-progress" aria-live="polite">${t(`coach.review.${key}`, { count: place })}</label>
      <progress id="coach-progress" value=${progress || nothing}></progress>
    </div>`;
}

/** @param {GameRecord} record */
const unfinished = (record) => html`
  <div class="coach-waiting">
    ${mascot("gentle")}
    <p>${t("coach.record.unfinished", { game: t(`${record.game}.title`) })}</p>
    ${button(t("coach.record.play-on"), () => playOn(record), { look: "go big", icon: "play" })}
  </div>`;

/** @param {unknown} error */
function failed(error) {
  if (!(error instanceof ApiError)) throw error;
  const { code, reason, fields } = error;
  if (fields.record) return page(t("coach.review"), unfinished(fields.record), "coach-review");
  if (code !== "bad-record") return mishap(explain(error));
  const key = `coach.record.refused.${reason}`;
  return mishap(t(hasMessage(key) ? key : "coach.record.refused.other", fields));
}

/** @param {Stepper} stepper */
function reviewed(stepper) {
  const { reading } = stepper;
  const save = () => saveRecord(reading.review.record, reading.names);
  return html`
    ${totals(reading)} ${stepper.draw()} ${keyMoments(reading, (index) => stepper.jumpTo(index))}
    <div class="row centre">${button(t("coach.record.save"), save, { icon: "download" })}</div>`;
}

/**
 * @param {string} id a table's, or "" for a record file
 * @param {number} move the one to open at, counting from 1; or 0
 * @returns {import("../app.js").Screen}
 */
export function reviewScreen(id, move) {
  /** @type {Wait} */
  let wait = { progress: 0 };
  let isOpen = true;
  /** @type {Stepper | undefined} */
  let stepper;
  /** @type {unknown} */
  let failure;
  /** @type {KeepWaiting} */
  const keepWaiting = (news) => {
    wait = news;
    redraw();
    return isOpen;
  };
  (id ? readTable(id, keepWaiting) : readFile(keepWaiting))
    .then((reading) => {
      if (!reading || !isOpen) return;
      useColoursOf(reading.colours ?? []);
      stepper = new Stepper(reading);
      if (move) stepper.jumpTo(move - 1);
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
      useColoursOf([]);
    },
    draw: () =>
      failure
        ? failed(failure)
        : page(t("coach.review"), stepper ? reviewed(stepper) : waiting(wait), "coach-review"),
  };
}
