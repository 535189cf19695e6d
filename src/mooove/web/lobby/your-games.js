// The tables at which this browser holds a token, or one of its players has a seat.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { api, attempt, explain } from "../api.js";
import { ApiError } from "../api-error.js";
import { go, redraw } from "../app.js";
import { gameNamed, games } from "../catalogue.js";
import { language, listOf, t } from "../i18n.js";
import { allKeys, forgetTable, keysOf, updateKeys } from "../keyring.js";
import { seatNames } from "../names.js";
import { button, iconButton } from "../ui/button.js";
import { confirmed } from "../ui/sheet.js";
import { html, nothing, repeat } from "../vendor/lit.js";
import { leaveTable } from "./open-table.js";
import { fetchAll } from "./summaries.js";

/** @import { Summary } from "../protocol.js" */

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 15_000;
const RETRY_MS = 3000;

/** What the server last said, for while it is away. @type {Summary[]} */
let lastHeard = [];

/** @param {Summary} summary */
const hasResigned = ({ seat, table }) => seat !== null && table.seats[seat].resigned;

/** @param {Summary} summary */
const isMyTurn = (summary) =>
  summary.seat !== null && summary.seat === summary.to_act && !hasResigned(summary);

/** @param {Summary} summary */
const waitsForUs = (summary) =>
  isMyTurn(summary) || (summary.to_act !== null && keysOf(summary.id).tokens.length > 1);

/** @param {Summary} summary */
function standing(summary) {
  const { id, status, seat, to_act, table } = summary;
  const names = seatNames(table.seats);
  const isAlone = keysOf(id).tokens.length === 1;
  if (status === "waiting") return t("games.waiting");
  if (table.stopped) return t("end.stopped");
  if (status === "playing" && isAlone && hasResigned(summary)) return t("notice.resigned.you");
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
  summaries = lastHeard.filter(({ id }) => allKeys().some((keys) => keys.id === id));
  /** Why the lists may be short or out of date. */
  #trouble = "";
  /** The lists that show every game. @type {Set<string>} */
  #unfolded = new Set();
  /** @type {Map<string, import("../players/tables.js").Listed>} */
  #listed = new Map();
  #pages = 1;
  #hasOlder = false;
  #timer = 0;
  #isClosed = false;

  constructor() {
    this.#refresh();
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #refresh() {
    const isWanted = !document.hidden || !this.#timer;
    const hasAnswered = !isWanted || (await this.#fetch());
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => this.#refresh(), hasAnswered ? REFRESH_MS : RETRY_MS);
    redraw();
  }

  async #fetch() {
    try {
      const { all, tables, hasOlder } = await fetchAll(this.#pages);
      [this.#listed, this.#hasOlder] = [tables, hasOlder];
      const isDamaged = all.some(({ error }) => error?.code === "damaged-table");
      this.#trouble = isDamaged ? t("games.damaged") : "";
      lastHeard = all
        .filter((summary) => !summary.error && games.has(summary.table.game))
        .sort(
          (one, other) =>
            Number(waitsForUs(other)) - Number(waitsForUs(one)) || other.updated - one.updated,
        );
      this.summaries = lastHeard;
      return true;
    } catch (error) {
      const isAway = error instanceof ApiError && error.code === "offline";
      this.#trouble = isAway ? t("games.away") : explain(error);
      return false;
    }
  }

  unfinished() {
    const rows = this.summaries.filter(({ status }) => status !== "over");
    const trouble = html`<p class="panel" role="status">${this.#trouble}</p>`;
    return [this.#trouble ? trouble : nothing, this.#list("games.title", rows)];
  }

  finished() {
    const rows = this.summaries.filter(({ status }) => status === "over");
    const older = async () => {
      this.#pages++;
      await this.#fetch();
      redraw();
    };
    const offersOlder = this.#hasOlder && this.#unfolded.has("games.finished");
    return [
      this.#list("games.finished", rows),
      offersOlder ? button(t("games.older"), older, { look: "quiet" }) : nothing,
    ];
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
        <button class="resume" @click=${() => this.#open(id)}>
          <span class="game-picture" aria-hidden="true">${gameNamed(table.game).board.picture()}</span>
          <span>
            <b>${t(`${table.game}.title`)}</b>
            <span class="badge ${isMyTurn(summary) ? "urgent" : ""}">${standing(summary)}</span>
            <small class="soft">${[listOf(names), day].filter(Boolean).join(" · ")}</small>
          </span>
        </button>
        ${status === "over" ? ADDONS.map((addon) => addon.finishedGame?.(summary)) : nothing}
        ${iconButton("close", t("games.forget"), () => this.#forget(summary))}
      </li>`;
  }

  /** @param {string} id */
  #hold(id) {
    if (!keysOf(id).tokens.length && this.#listed.has(id))
      updateKeys(id, { tokens: this.#listed.get(id)?.tokens });
  }

  /** @param {string} id */
  #open(id) {
    this.#hold(id);
    go(tableAddress(id));
  }

  /** @param {Summary} summary */
  async #forget({ id, status }) {
    const text = t(`games.forget.${status}`);
    if (!(await confirmed(t("games.forget"), text, t("games.forget.yes")))) return;
    this.#hold(id);
    const unlist = async () => {
      for (const token of this.#listed.get(id)?.tokens ?? [])
        await api(`tables/${id}/unlist`, {}, token);
    };
    if (!(await attempt("leave", status === "waiting" ? () => leaveTable(id) : unlist))) return;
    forgetTable(id);
    this.summaries = this.summaries.filter((summary) => summary.id !== id);
    redraw();
  }
}
