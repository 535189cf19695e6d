// Where the coach joins the client's screens. Its own screens load when they are first opened.

import { go } from "../app.js";
import { t } from "../i18n.js";
import { button } from "../ui/button.js";
import { whenLoaded } from "../ui/page.js";
import { nothing } from "../vendor/lit.js";
import { hintButton, hintPanel } from "./hint.js";
import { finishedGame, yourProgress } from "./history.js";
import { downloadButton } from "./records.js";
import { askTutor, tutorSwitch } from "./tutor.js";

const GAME_TO_SET_UP = "cosmic-cows";

/** @type {import("../addons.js").Addon} */
export const coach = {
  folder: "coach",
  screen(fragment) {
    const reviewed = fragment.get("review");
    if (reviewed !== null) {
      const move = Number(fragment.get("move"));
      return whenLoaded(
        import("./review.js").then((module) => module.reviewScreen(reviewed, move)),
      );
    }
    if (!fragment.has("position")) return undefined;
    return whenLoaded(import("./position.js").then((module) => module.positionScreen(fragment)));
  },
  gameLinks: (game) =>
    game.name === GAME_TO_SET_UP
      ? button(t("coach.position.link"), () => go("#position"), { look: "quiet", icon: "sliders" })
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
