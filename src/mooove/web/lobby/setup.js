// Planning a table: who sits where, and by which rules.

import { redraw } from "../app.js";
import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { aboutMinutes } from "../minutes.js";
import { levelName, seatNames, weakness } from "../names.js";
import { playerCalled } from "../players/device.js";
import { differences } from "../rules.js";
import { recall, remember } from "../storage.js";
import { timeInWords } from "../table/clock.js";
import { button } from "../ui/button.js";
import { choices, dropdown, toggle } from "../ui/choices.js";
import { mascot } from "../ui/mascot.js";
import { page } from "../ui/page.js";
import { colourMark } from "../ui/seats.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { Draft } from "./draft.js";
import { openHouseRules, problemWith } from "./house-rules.js";
import { openTable } from "./open-table.js";

/** @import { Game, Rules } from "../protocol.js" */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TURN_SECONDS = [30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

/** It is kept, like the draft, until its table opens. */
const turnSeconds = () => recall("draft.turn-seconds", 0);

/** @param {number} seconds */
const setTurnSeconds = (seconds) => remember("draft.turn-seconds", seconds);

/** @param {Game} game @param {import("./draft.js").Company} company @returns {import("../app.js").Screen} */
export function setupScreen(game, company) {
  const draft = new Draft(game, company);
  const title = () => t(`${game.name}.title`);
  const draw = () => page(title(), [who(draft), how(draft), start(draft)], "gathering");
  return { title, draw, drawn: () => draft.keep() };
}

/** The bots that play these rules, and the one that is chosen. @param {Game} game @param {Rules | undefined} rules @param {string | null} chosen */
export const botOffers = (game, rules, chosen) =>
  game.bots
    .filter((bot) => bot === chosen || (rules?.bots?.includes(bot) ?? true))
    .map((bot) => ({ value: bot, label: t("setup.bot", { level: levelName(bot) }) }));

/** @param {Draft} draft */
function who(draft) {
  const counts = draft.game.players.map((value) => ({ value, label: value }));
  const weaker = weakness(draft.rules, draft.seats);
  const resize = (/** @type {number} */ players) => draft.change({ players });
  return html`
    <section class="panel stack">
      <h2>${t("setup.who")}</h2>
      ${counts.length > 1 ? choices(t("setup.count"), counts, draft.seats.length, resize) : nothing}
      <ol class="plain-list seats">${draft.seats.map((_, seat) => seatRow(draft, seat))}</ol>
      ${weaker ? html`<p class="soft">${weaker}</p>` : nothing}
      ${draft.seats.some(({ here }) => here) ? nothing : html`<p class="soft">${t("setup.screen")}</p>`}
    </section>`;
}

/** @param {Draft} draft @param {number} seat */
function seatRow(draft, seat) {
  const planned = draft.seats[seat];
  const number = seat + 1;
  // A bot's name cannot hold a space, so these two cannot be mistaken for one.
  const [HERE, GUEST] = ["person here", "person elsewhere"];
  const offers = [
    { value: HERE, label: t("setup.here") },
    ...(server.pocket ? [] : [{ value: GUEST, label: t("setup.guest") }]),
    ...botOffers(draft.game, draft.rules, planned.bot),
  ];
  /** @param {string} value */
  const choose = (value) => {
    planned.here = value === HERE;
    planned.bot = value === HERE || value === GUEST ? null : value;
    redraw();
  };
  /** @param {{ target: HTMLInputElement }} event */
  const rename = ({ target }) => {
    planned.name = target.value;
    redraw();
  };
  const nameField = html`
    <input type="text" maxlength=${server.max_name} autocomplete="off" .value=${planned.name}
      aria-label=${t("setup.name", { number })} placeholder=${t("name")} @input=${rename} />`;
  const occupant = planned.bot
    ? html`<span class="occupant">${mascot(planned.bot)}<b>${namesOf(draft)[seat]}</b></span>`
    : html`<span class="occupant soft">${t("setup.guest.text")}</span>`;
  return html`
    <li>
      ${colourMark(colours(draft)[seat])} ${planned.here ? nameField : occupant}
      ${dropdown(t("setup.seat", { number }), offers, planned.bot ?? (planned.here ? HERE : GUEST), choose)}
    </li>`;
}

/** As the table will give them: a player's own, unless an earlier person has it. @param {Draft} draft */
function colours({ seats }) {
  const given = [...seats.keys()];
  seats.forEach(({ name, here }, seat) => {
    const wanted = (here && playerCalled(name)?.colour) ?? false;
    const holder = wanted === false ? seat : given.indexOf(wanted);
    if (wanted === false || (holder >= 0 && holder < seat && seats[holder].here)) return;
    if (holder >= 0) given[holder] = given[seat];
    given[seat] = wanted;
  });
  return given;
}

function clockChoice() {
  if (server.pocket) return nothing;
  const offers = [0, ...TURN_SECONDS].map((seconds) => ({
    value: String(seconds),
    label: seconds ? t("clock.each-turn", { time: timeInWords(seconds) }) : t("clock.off"),
  }));
  return dropdown(t("clock.title"), offers, String(turnSeconds()), (value) =>
    setTurnSeconds(Number(value)),
  );
}

/** @param {Draft} draft */
const namesOf = ({ seats }) =>
  seatNames(seats.map(({ name, bot, here }) => ({ name: here ? name.trim() : "", bot })));

/** @param {Draft} draft */
const severalPeople = ({ seats }) => seats.filter(({ bot }) => !bot).length > 1;

/** @param {Draft} draft */
function how(draft) {
  const { game } = draft;
  const presets = draft.presets();
  const offers = presets.map((value) => ({
    value,
    label: html`
      <span>
        ${t(value.name ? `${game.name}.preset.${value.name}` : "setup.standard")}
        <small>${aboutMinutes(game, value.name || "standard", draft.seats)}</small>
      </span>`,
  }));
  const chosen = presets.find(({ options }) => draft.has(options));
  /** @param {boolean} allowed */
  const allowHints = (allowed) => {
    draft.hints = allowed;
    redraw();
  };
  return html`
    <section class="panel stack">
      <h2>${t("setup.how")}</h2>
      ${offers.length > 1 ? choices(t("setup.preset"), offers, chosen, (preset) => draft.change(preset?.options ?? {})) : nothing}
      ${game.board.lobbyOptions?.(draft.options, namesOf(draft), (changes) => draft.change(changes))}
      ${severalPeople(draft) ? toggle(t("hints.allow"), draft.hints, allowHints) : nothing}
      ${clockChoice()}
      ${button(t("house.title"), () => openHouseRules(draft), { icon: "sliders" })}
      ${differences(game, draft.rules, draft.seats)} ${problemWith(draft)}
    </section>`;
}

/** @param {Draft} draft */
function start(draft) {
  const { game, seats, options, problem } = draft;
  const open = async () => {
    if (problem) return say(problem);
    if (seats[0].here) remember("name", seats[0].name.trim());
    const hints = draft.hints || !severalPeople(draft);
    const turn_seconds = turnSeconds() || null;
    if (!(await openTable(game, seats, { options, hints, turn_seconds }))) return;
    draft.spend();
    setTurnSeconds(0);
  };
  const hasGuests = seats.some(({ bot, here }) => !bot && !here);
  const label = t(hasGuests ? "setup.invite" : "setup.start");
  return html`<div class="page-foot">${button(label, open, { look: "go big", icon: "play" })}</div>`;
}
