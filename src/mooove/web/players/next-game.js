// At a table that waits for someone else: the way to the next that waits for you.

import { tableAddress } from "../addresses.js";
import { go, redraw } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { html, nothing } from "../vendor/lit.js";
import { playersTables } from "./tables.js";

/** @import { Session } from "../table/session.js" */

const FRESH_MS = 30_000;

/** @type {WeakMap<Session, { asked: number, waiting: string[] }>} */
const known = new WeakMap();

/** @param {Session} session */
async function look(session) {
  const found = { asked: performance.now(), waiting: known.get(session)?.waiting ?? [] };
  known.set(session, found);
  const { tables } = await playersTables().catch(() => ({ tables: new Map() }));
  found.waiting = [...tables.values()].filter((one) => one.your_turn).map(({ id }) => id);
  redraw();
}

/** @param {Session} session */
export function nextGame(session) {
  const { latest, stage, players, tokens } = session;
  const { to_act } = latest;
  const waitsForPerson = to_act !== null && !players[to_act].bot && !session.plays(to_act);
  if (!tokens.size || !stage.isSettled || !waitsForPerson || !players[to_act].away) return nothing;
  if (performance.now() - (known.get(session)?.asked ?? -Infinity) > FRESH_MS) look(session);
  const others = known.get(session)?.waiting.filter((id) => id !== session.id) ?? [];
  if (!others.length) return nothing;
  const open = () => go(tableAddress(others[others.length - 1]), { replace: true });
  const label = t("players.next-game", { count: others.length });
  return html`<div class="table-notice row">${button(label, open, { icon: "next" })}</div>`;
}
