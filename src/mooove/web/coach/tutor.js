// The tutor, who speaks up before a costly move is sent.

import { api } from "../api.js";
import { t } from "../i18n.js";
import { setting } from "../settings.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit.js";
import { markBadge } from "./choices.js";
import { mayBeCoached, showHint, voiceAt } from "./hint.js";
import { costOf, inWords } from "./words.js";

/** @import { Session } from "../table/session.js" */
/** @import { Mark, Verdict, Voice } from "./types.js" */

const isOn = () => recall("tutor", false);

/** @param {Session} session */
export function tutorSwitch(session) {
  if (!mayBeCoached(session)) return nothing;
  return setting("coach.tutor.switch", isOn(), (on) => remember("tutor", on));
}

/** @param {Voice} voice @param {Verdict & { mark: Mark }} warning */
const warn = (voice, { played, mark, loss, margin }) =>
  openSheet(
    t("coach.tutor.title"),
    (sheet) => html`
      <div class="coach-warning">
        ${mascot("expert")}
        <div class="stack">
          <p><b>${inWords(voice, played.move)}</b></p>
          <p>${markBadge(mark)} ${costOf(loss, margin)} ${t("coach.tutor.better")}</p>
        </div>
      </div>
      ${button(t("coach.tutor.think"), () => sheet.close(), { look: "go" })}
      ${button(t("coach.tutor.show"), () => sheet.close("show"), { look: "primary", icon: "bulb" })}
      ${button(t("coach.tutor.play"), () => sheet.close("play"))}`,
  );

/** Whether to send a move. A tutor that cannot answer holds nobody up. @param {Session} session @param {string[]} action */
export async function askTutor(session, action) {
  const { id, token, latest } = session;
  if (!isOn() || !mayBeCoached(session)) return true;
  const asking = api(`tables/${id}/tutor`, { step: latest.step, action }, token);
  const [reply, voice] = await Promise.all([asking, voiceAt(session)]).catch(() => []);
  if (!reply?.warning || !voice) return true;
  const answer = await warn(voice, reply.warning);
  if (answer === "show" && session.latest.step === latest.step) {
    showHint(session, reply.warning.hint, voice);
  }
  return answer === "play";
}
