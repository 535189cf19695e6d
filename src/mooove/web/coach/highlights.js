// What a review opens with: a player's best move, their luckiest moment, and one habit to try.

import { redraw } from "../app.js";
import { t } from "../i18n.js";
import { sum } from "../numbers.js";
import { button } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { mascot } from "../ui/mascot.js";
import { speak } from "../ui/speech.js";
import { html, nothing } from "../vendor/lit.js";
import { roughNote } from "./choices.js";
import { luckStory } from "./luck.js";
import { inWords, reasonsFor } from "./words.js";

/** @import { Moment, Reading } from "./types.js" */

/** @typedef {{ title: string, costume: string, words: string, more?: string, picture?: unknown, moment?: Moment }} Highlight */

/** What it adds to a move's merit that it was a real choice, and the coach's own. */
const CHOSEN_WELL = 2;

/** @template T @param {T[]} items @param {(item: T) => number} worth @returns {T | undefined} */
const greatest = (items, worth) => items.toSorted((one, other) => worth(other) - worth(one))[0];

/** @param {Reading} reading @param {number} seat */
const movesOf = ({ review, from }, seat) =>
  review.moments.filter(
    (one) => one.seat === seat && one.step >= from && one.played && !one.stand_in,
  );

/** Of the moves that were no mistake, the one that did most. @param {Reading} reading @param {number} seat @returns {Highlight[]} */
function bestMove(reading, seat) {
  const { phrasebook } = reading;
  const worth = (/** @type {Moment} */ { played, mark, accurate, loss = 0 }) =>
    mark || !played ? -loss : (phrasebook?.merit(played) ?? 0) + (accurate ? CHOSEN_WELL : 0);
  const moment = greatest(movesOf(reading, seat), worth);
  if (!moment?.played) return [];
  const { move, reasons } = moment.played;
  // A move that was not the best has only its shortfall for a reason.
  const merits = reasonsFor(reading, {
    ...moment.played,
    reasons: reasons.filter(({ code }) => !code.startsWith("best-")),
  });
  return [
    {
      title: "best",
      costume: "winner",
      words: `${inWords(reading, move)}. ${merits || (phrasebook?.effect?.(moment.played, moment.view) ?? "")}`,
      more: moment.accurate ? t("coach.highlights.best.same") : undefined,
      picture: phrasebook?.pieces(move, seat),
      moment,
    },
  ];
}

/** @param {Reading} reading @param {number} seat @returns {Highlight} */
function luckiestMoment(reading, seat) {
  const strokes = reading.review.moments
    .flatMap((moment) => moment.luck.map((luck) => ({ moment, luck })))
    .filter(({ luck }) => luck.seat === seat && luck.step >= reading.from && luck.change > 0);
  const piecesOf = (/** @type {import("./types.js").Luck} */ { events }) =>
    reading.phrasebook?.luckyPieces(events, seat) ?? [];
  // Merely going first is no story.
  const thrown = strokes.filter(({ luck }) => piecesOf(luck).length);
  const found = greatest(thrown.length ? thrown : strokes, ({ luck }) => luck.change);
  const look = { title: "lucky", costume: "casual" };
  if (!found) return { ...look, words: t("coach.highlights.lucky.none") };
  const { moment, luck } = found;
  return { ...look, words: luckStory(reading, luck), picture: piecesOf(luck), moment };
}

/** The lesson whose marked moves cost most in all. @param {Reading} reading @param {number} seat @returns {Highlight[]} */
function habit(reading, seat) {
  const { phrasebook, game } = reading;
  const chosen = movesOf(reading, seat).filter(({ best }) => best);
  if (!chosen.length) return [];
  const slips = chosen.filter(({ mark }) => mark);
  const lessonOf = (/** @type {Moment} */ { played, best }) =>
    played && best && phrasebook?.habit(played, best);
  const groups = [...new Set(slips.map(lessonOf))].map((lesson) =>
    slips.filter((one) => lessonOf(one) === lesson),
  );
  const alike = greatest(groups, (group) => sum(group.map(({ loss = 0 }) => loss))) ?? [];
  const moment = greatest(alike, ({ loss = 0 }) => loss);
  const look = { title: "habit", costume: "expert" };
  if (!moment?.best) return [{ ...look, words: t("coach.highlights.habit.none") }];
  const lesson = lessonOf(moment);
  return [
    {
      ...look,
      words: lesson ? t(`coach.${game.name}.habit.${lesson}`) : inWords(reading, moment.best.move),
      more: t("coach.highlights.habit.times", { count: alike.length }),
      picture: phrasebook?.pieces(moment.best.move, seat),
      moment,
    },
  ];
}

export class Highlights {
  /** @param {Reading} reading @param {(index: number) => void} jumpTo */
  constructor(reading, jumpTo) {
    const { players, you, review } = reading;
    const people = [...players.keys()].filter((seat) => !players[seat].bot);
    this.reading = reading;
    this.jumpTo = jumpTo;
    /** Whose highlights can be chosen. */
    this.seats = you === null ? (people.length ? people : review.outcome.winners) : [you];
    this.seat = this.seats[0];
  }

  get #all() {
    const { reading, seat } = this;
    return [...bestMove(reading, seat), luckiestMoment(reading, seat), ...habit(reading, seat)];
  }

  readAloud() {
    for (const { title, words } of this.#all) speak(`${t(`coach.highlights.${title}`)}. ${words}`);
  }

  /** @param {Highlight} highlight */
  #card({ title, costume, words, more, picture, moment }) {
    const heading = t(`coach.highlights.${title}`);
    const show = () => moment && this.jumpTo(this.reading.review.moments.indexOf(moment));
    return html`
      <section class="panel coach-highlight coach-${title}-highlight" aria-label=${heading}>
        <h2>${mascot(costume)}${heading}</h2>
        <p>${words} ${more ? html`<span class="soft">${more}</span>` : nothing}</p>
        <div class="row">
          <span class="coach-pieces" aria-hidden="true">${picture ?? nothing}</span>
          ${moment ? button(t("coach.highlights.show"), show, { icon: "eye" }) : nothing}
        </div>
      </section>`;
  }

  draw() {
    const offers = this.seats.map((value) => ({ value, label: this.reading.players[value].name }));
    /** @param {number} seat */
    const choose = (seat) => {
      this.seat = seat;
      redraw();
    };
    return html`
      ${offers.length > 1 ? choices(t("coach.highlights.whose"), offers, this.seat, choose) : nothing}
      <div class="coach-highlights">${this.#all.map((one) => this.#card(one))}</div>
      ${roughNote(this.reading.review.rough)}`;
  }
}
