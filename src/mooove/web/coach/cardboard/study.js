// The page on which either game's table is set up for advice.

import { t } from "../../i18n.js";
import { sharePage } from "../../invite.js";
import { button } from "../../ui/button.js";
import { page } from "../../ui/page.js";
import { vars } from "../../ui/vars.js";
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
  /** The last advice's, which is kept while the next is awaited so that no control moves under a finger. */
  let height = 0;
  const body = () => html`
    <section class="panel coach-study" aria-label=${t("coach.position.advice")} aria-busy=${!study.answer.isFresh}
      ${vars({ height })}>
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
    drawn() {
      if (study.answer.isFresh)
        height = document.querySelector(".coach-study")?.getBoundingClientRect().height ?? 0;
    },
    leave: () => study.answer.close(),
  };
}
