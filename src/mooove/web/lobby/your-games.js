// The tables at which this browser holds a token.

import { ADDONS } from "../addons.js";
import { api } from "../api.js";
import { go, redraw } from "../app.js";
import { gameNamed, games } from "../catalogue.js";
import { language, listOf, t } from "../i18n.js";
import { allKeys, forgetTable, keysOf } from "../keyring.js";
import { seatNames } from "../names.js";
import { button, iconButton } from "../ui/button.js";
import { confirmed } from "../ui/sheet.js";
import { html, nothing, repeat } from "../vendor/lit.js";

/** @import { Summary } from "../protocol.js" */

const MOST_A_REQUEST = 50;
const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 15_000;

async function fetchSummaries() {
  const tables = allKeys().map(({ id, tokens, host }) => ({
    id,
    token: tokens[0] ?? host ?? null,
  }));
  /** @type {Summary[]} */
  const summaries = [];
  while (tables.length) {
    const answer = await api("summaries", { tables: tables.splice(0, MOST_A_REQUEST) });
    summaries.push(...answer.tables);
  }
  return summaries
    .filter((summary) => !summary.error && games.has(summary.table.game))
    .sort((one, other) => other.updated - one.updated);
}

/** @param {Summary} summary */
const isMyTurn = ({ seat, to_act }) => seat !== null && seat === to_act;

/** @param {Summary} summary */
function standing(summary) {
  const { id, status, seat, to_act, table } = summary;
  const names = seatNames(table.seats);
  const isAlone = keysOf(id).tokens.length === 1;
  if (status === "waiting") return t("games.waiting");
  if (to_act !== null)
    return t("status.turn", { name: names[to_act], you: isAlone && isMyTurn(summary) });
  const winners = table.outcome?.winners ?? [];
  const you = isAlone && winners.length === 1 && winners[0] === seat;
  return t("games.won", {
    names: listOf(winners.map((s) => names[s])),
    count: winners.length,
    you,
  });
}

export class YourGames {
  /** @type {Summary[]} */
  summaries = [];
  /** The lists that show every game. @type {Set<string>} */
  #unfolded = new Set();
  #timer = setInterval(() => document.hidden || this.#refresh(), REFRESH_MS);

  constructor() {
    this.#refresh();
  }

  close() {
    clearInterval(this.#timer);
  }

  async #refresh() {
    this.summaries = await fetchSummaries().catch(() => this.summaries);
    redraw();
  }

  unfinished() {
    const rows = this.summaries.filter(({ status }) => status !== "over");
    return this.#list("games.title", rows);
  }

  finished() {
    const rows = this.summaries.filter(({ status }) => status === "over");
    return this.#list("games.finished", rows);
  }

  /** @param {string} heading @param {Summary[]} summaries */
  #list(heading, summaries) {
    if (!summaries.length) return nothing;
    const shown = this.#unfolded.has(heading) ? summaries : summaries.slice(0, SHOWN_AT_FIRST);
    const unfold = () => {
      this.#unfolded.add(heading);
      redraw();
    };
    const more = t("games.more", { count: summaries.length - shown.length });
    return html`
      <section class="stack" aria-label=${t(heading)}>
        <h2>${t(heading)}</h2>
        <ul class="plain-list your-games">
          ${repeat(
            shown,
            ({ id }) => id,
            (summary) => this.#row(summary),
          )}
        </ul>
        ${shown.length < summaries.length ? button(more, unfold, { look: "quiet" }) : nothing}
      </section>`;
  }

  /** @param {Summary} summary */
  #row(summary) {
    const { id, table, status, updated } = summary;
    const you = keysOf(id).tokens.length === 1 ? summary.seat : null;
    const names = seatNames(table.seats)
      .map((name, seat) => (seat === you && !table.seats[seat].name ? t("seat.you") : name))
      .filter((_, seat) => table.seats[seat].kind !== "free");
    const day = new Date(updated * 1000).toLocaleDateString(language(), {
      day: "numeric",
      month: "short",
    });
    return html`
      <li class="panel">
        <button class="resume" @click=${() => go(`t/${id}`)}>
          <span class="game-picture" aria-hidden="true">${gameNamed(table.game).board.picture()}</span>
          <span>
            <b>${t(`${table.game}.title`)}</b>
            <span class="badge ${isMyTurn(summary) ? "urgent" : ""}">${standing(summary)}</span>
            <small class="soft">${[listOf(names), day].filter(Boolean).join(" · ")}</small>
          </span>
        </button>
        ${status === "over" ? ADDONS.map((addon) => addon.finishedGame?.(summary)) : nothing}
        ${iconButton("close", t("games.forget"), () => this.#forget(id))}
      </li>`;
  }

  /** @param {string} id */
  async #forget(id) {
    if (!(await confirmed(t("games.forget"), t("games.forget.text"), t("games.forget.yes"))))
      return;
    forgetTable(id);
    this.summaries = this.summaries.filter((summary) => summary.id !== id);
    redraw();
  }
}
