// "Oops": going back to your last decision, and being asked to allow that.

import { api, attempt } from "../api.js";
import { listOf, t } from "../i18n.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";
import { listOfLines, movesSince } from "./log.js";

/** @import { Session } from "./session.js" */

/** The seats on this device that have a say. @param {Session} session */
const ourSeats = (session) => [...session.tokens.keys()].filter((seat) => session.plays(seat));

/** The latest decision made on this device. @param {Session} session */
function lastDecision(session) {
  const { seats } = session.latest.table;
  const made = ourSeats(session).map((seat) => ({ seat, step: seats[seat].last_decision ?? -1 }));
  return made.sort((one, other) => other.step - one.step).find(({ step }) => step >= 0);
}

/** For everyone on this device, the one who asks first. @param {Session} session @param {number} asker @param {number} step */
function agree(session, asker, step) {
  const { id, tokens } = session;
  const seats = ourSeats(session).sort(
    (one, other) => Number(other === asker) - Number(one === asker),
  );
  const held = seats.map((seat) => tokens.get(seat));
  return attempt("takeback", async () => {
    for (const token of held) await api(`tables/${id}/takeback`, { step }, token);
  });
}

/** @param {Session} session @param {number} seat @param {number} step */
const terms = (session, seat, step) => html`
  <p>${t("takeback.undoes", { name: session.players[seat].name })}</p>
  ${listOfLines(movesSince(session, step))}
  <p><b>${t(session.latest.table.last_chance > step ? "takeback.chance" : "takeback.no-chance")}</b> ${t("takeback.standings")}</p>`;

/** Resolves with "yes", "no" or "". @param {() => unknown} drawTerms @param {string} yes */
const ask = (drawTerms, yes) =>
  openSheet(
    t("takeback.title"),
    (sheet) => html`
      ${drawTerms()}
      <div class="row end">
        ${button(t("takeback.no"), () => sheet.close("no"))}
        ${button(yes, () => sheet.close("yes"), { look: "go" })}
      </div>`,
  );

/** @param {Session} session */
async function oops(session) {
  const { seat, step = -1 } = lastDecision(session) ?? {};
  if (seat === undefined) return say(t("takeback.nothing"), { isPublic: true });
  if (session.isShared) {
    const answer = await ask(() => terms(session, seat, step), t("takeback.all-agree"));
    if (answer !== "yes") return;
  }
  await agree(session, seat, step);
}

/** @param {Session} session */
export function oopsButton(session) {
  if (session.latest.status !== "playing" || !ourSeats(session).length) return nothing;
  return html`
    <button type="button" class="icon-button oops" data-situation=${session.id}
      aria-disabled=${!lastDecision(session)} @click=${() => oops(session)}>
      ${icon("undo")}<small>${t("takeback.oops")}</small>
    </button>`;
}

/** @param {Session} session */
export function takebackNotice(session) {
  const { takeback, seats } = session.latest.table;
  const ours = ourSeats(session);
  if (!takeback || !ours.length) return nothing;
  const { seat, step, agreed } = takeback;
  const decline = () => session.ask("takeback/decline", session.tokens.get(ours[0]));
  const consider = async () => {
    const answer = await ask(() => terms(session, seat, step), t("takeback.yes"));
    const stillStands = session.latest.table.takeback?.step === step;
    if (answer && !stillStands) say(t("takeback.lapsed"), { isPublic: true });
    else if (answer) await (answer === "yes" ? agree(session, seat, step) : decline());
  };
  const undecided = [...seats.keys()].filter(
    (one) => seats[one].kind === "human" && !seats[one].resigned && !agreed.includes(one),
  );
  const isAsked = ours.some((one) => undecided.includes(one));
  const names = listOf(undecided.map((one) => session.players[one].name));
  return html`
    <div class="table-notice row">
      <p role="status">${isAsked ? t("takeback.asks", { name: session.players[seat].name }) : t("takeback.waiting", { names })}</p>
      ${isAsked ? button(t("takeback.look"), consider, { look: "primary" }) : button(t("cancel"), decline)}
    </div>`;
}
