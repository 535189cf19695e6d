// Where the coach joins the client's screens.

import { go } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { whenLoaded } from "../ui/page.js";
import { nothing } from "../vendor/lit.js";
import { hintButton, hintPanel } from "./hint.js";
import { finishedGame, yourProgress } from "./history.js";
import { downloadButton } from "./records.js";
import { screenFor } from "./screens.js";
import { askTutor, tutorSwitch } from "./tutor.js";
import { isCoached } from "./words.js";

/** @type {import("../addons.js").Addon} */
export const coach = {
  folder: "coach",
  screen(fragment) {
    const coming = screenFor(fragment);
    return coming && whenLoaded(coming);
  },
  gameLinks: (game) =>
    isCoached(game)
      ? button(t("coach.link"), () => go(`#coach=${game.name}`), { look: "quiet", icon: "whistle" })
      : nothing,
  lobby: yourProgress,
  finishedGame,
  tools: hintButton,
  panel: hintPanel,
  switches: tutorSwitch,
  menu: downloadButton,
  ending: ({ id }) =>
    button(t("coach.review.open"), () => go(`#review=${id}`), { look: "primary", icon: "bulb" }),
  maySend: askTutor,
};
