// A hint at the table: the best few choices, pointed out on the dice or cards.

import { api, attempt } from "../api.js";
import { ApiError } from "../api-error.js";
import { redraw } from "../app.js";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { speakSecret } from "../ui/speech.js";
import { announce, say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { adviceChoices, roughNote } from "./choices.js";
import { chanceOf, inWords, phrasebookOf, reasonsFor } from "./words.js";

/** @import { Session } from "../table/session.js" */
/** @import { Hint, Voice } from "./types.js" */

/** @typedef {{ step: number, seat: number, hint: Hint, voice: Voice, shown: number }} OpenHint */

const RETRY_MS = 1000;

/** A takeback brings a new one of these, and so closes the hint. @type {WeakMap<Session["table"], OpenHint>} */
const hints = new WeakMap();
let isThinking = false;

/** @param {Session} session */
export const mayBeCoached = ({ latest, table, tutorial }) =>
  latest.table.hints && latest.status === "playing" && table.mode === "play" && !tutorial;

/** @param {Session} session @returns {Promise<Voice>} */
export const voiceAt = async ({ game, players }) => ({
  game,
  players,
  phrasebook: await phrasebookOf(game),
});

/** A hint lasts until the position changes, or its button goes. @param {Session} session */
function openHint(session) {
  const open = hints.get(session.table);
  const { step, seat } = session.latest;
  return mayBeCoached(session) && open?.step === step && open.seat === seat ? open : undefined;
}

/** @param {Session} session @param {OpenHint} open */
function point(session, open) {
  hints.set(session.table, open);
  session.table.advice = open.hint.advice[open.shown].steps;
  redraw();
  // After the board's own scrolling.
  requestAnimationFrame(() => {
    for (const advised of document.querySelectorAll(".board-area .advised")) {
      advised.scrollIntoView({ block: "nearest" });
    }
  });
}

/** @param {Session} session @param {Hint} hint @param {Voice} voice */
export function showHint(session, hint, voice) {
  const { step, seat } = session.latest;
  const [best] = hint.advice;
  point(session, { step, seat: seat ?? 0, hint, voice, shown: 0 });
  const said = { move: inWords(voice, best.move), chance: chanceOf(best) };
  const words = `${t("coach.hint.said", said)} ${reasonsFor(voice, best)}`;
  announce(words);
  speakSecret(words);
}

/** A server's first start takes a minute, and a hint waits for it. @param {Session} session @returns {Promise<Hint>} */
async function askPatiently({ id, token, latest: { step } }) {
  for (let tries = 0; ; tries++) {
    try {
      return await api(`tables/${id}/hint`, { step }, token);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "starting")) throw error;
      if (tries === 0) say(t("coach.hint.waking"));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {Session} session */
async function fetchHint(session) {
  const { latest } = session;
  isThinking = true;
  redraw();
  try {
    const [hint, voice] = await Promise.all([askPatiently(session), voiceAt(session)]);
    if (session.latest.step === latest.step) showHint(session, hint, voice);
  } finally {
    isThinking = false;
    redraw();
  }
}

/** @param {Session} session */
function toggleHint(session) {
  if (openHint(session)) {
    hints.delete(session.table);
    session.table.advice = [];
    redraw();
  } else if (session.table.legal.length) {
    attempt("hint", () => fetchHint(session));
  } else {
    say(t(session.table.throwDice ? "coach.hint.throw" : "coach.hint.wait"));
  }
}

/** @param {Session} session */
export function hintButton(session) {
  if (!mayBeCoached(session)) return nothing;
  const isOpen = Boolean(openHint(session));
  return html`
    <button class="coach-hint-button ${isThinking ? "coach-thinking" : ""}" aria-expanded=${isOpen}
      aria-disabled=${!isOpen && !session.table.legal.length} @click=${() => toggleHint(session)}>
      <span>${icon(isOpen ? "close" : "bulb")}<span>${t("coach.hint")}</span></span>
    </button>`;
}

/** @param {Session} session */
export function hintPanel(session) {
  const open = openHint(session);
  if (!open) return nothing;
  const { hint, voice, seat, shown } = open;
  return html`
    <section class="coach-hint" aria-label=${t("coach.hint")}>
      ${adviceChoices(voice, { advice: hint.advice, seat, shown }, (index) =>
        point(session, { ...open, shown: index }),
      )}
      ${roughNote(hint.rough)}
    </section>`;
}
