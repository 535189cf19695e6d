// The review screen: waiting for it, and its parts put together.

import { api, explain } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { gameNamed } from "../catalogue.js";
import { hasMessage, t } from "../i18n.js";
import { keysOf } from "../keyring.js";
import { seatNames } from "../names.js";
import { setting } from "../settings.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { mishap, page } from "../ui/page.js";
import { useColoursOf } from "../ui/seats.js";
import { hush } from "../ui/speech.js";
import { announce } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { keepDigest } from "./digests.js";
import { setShowingFigures, showsFigures } from "./figures.js";
import { Highlights } from "./highlights.js";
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
  const reading = await readingOf(review, table.seats, you, table.first_step);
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

/** A review that has arrived: its highlights, or, on a device that has asked for them, its figures. */
class Reviewed {
  /** Whether a highlight has been opened on the board. */
  #isStepping = false;

  /** @param {Reading} reading */
  constructor(reading) {
    this.reading = reading;
    this.stepper = new Stepper(reading);
    this.highlights = new Highlights(reading, (index) => this.jumpTo(index, true));
  }

  /** @param {number} index @param {boolean} [showsBest] */
  jumpTo(index, showsBest = false) {
    this.#isStepping = true;
    this.stepper.jumpTo(index, showsBest);
  }

  #figures() {
    const { reading, stepper } = this;
    const save = () => saveRecord(reading.review.record, reading.names);
    return html`
      ${totals(reading)} ${stepper.draw()} ${keyMoments(reading, (index) => this.jumpTo(index))}
      <div class="row centre">${button(t("coach.record.save"), save, { icon: "download" })}</div>`;
  }

  draw() {
    return html`
      ${setting("coach.review.figures", showsFigures(), setShowingFigures)}
      ${showsFigures() ? this.#figures() : [this.highlights.draw(), this.#isStepping ? this.stepper.draw() : nothing]}`;
  }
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
  /** @type {Reviewed | undefined} */
  let reviewed;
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
      reviewed = new Reviewed(reading);
      if (move) reviewed.jumpTo(move - 1);
      else if (!showsFigures()) reviewed.highlights.readAloud();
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
      hush();
      useColoursOf([]);
    },
    draw: () =>
      failure
        ? failed(failure)
        : page(t("coach.review"), reviewed?.draw() ?? waiting(wait), "coach-review"),
  };
}
