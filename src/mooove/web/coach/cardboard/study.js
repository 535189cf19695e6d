// The page on which either game's table is set up for advice.

import { t } from "../../i18n.js";
import { sharePage } from "../../invite.js";
import { button } from "../../ui/button.js";
import { page } from "../../ui/page.js";
import { html } from "../../vendor/lit.js";

/**
 * @typedef {object} Study
 * @property {{ isFresh: boolean, close(): void }} answer
 * @property {string} address
 * @property {() => unknown} advice
 * @property {() => unknown} editor
 * @property {() => unknown} playOn
 * @property {() => unknown} clear
 */

/** @param {Study} study @returns {import("../../app.js").Screen} */
export function studyScreen(study) {
  const share = () => sharePage(t("coach.position.share"), study.address);
  const body = () => html`
    <section class="panel coach-study" aria-label=${t("coach.position.advice")} aria-busy=${!study.answer.isFresh}>
      ${study.advice()}
    </section>
    ${study.editor()}
    <div class="row centre">
      ${button(t("coach.position.play-on"), () => study.playOn(), { look: "go", icon: "play" })}
      ${button(t("coach.position.share"), share, { icon: "copy" })}
      ${button(t("coach.position.clear"), () => study.clear(), { icon: "close" })}
    </div>`;
  return {
    title: () => t("coach.position"),
    draw: () => page(t("coach.position"), body(), "coach-position"),
    leave: () => study.answer.close(),
  };
}
