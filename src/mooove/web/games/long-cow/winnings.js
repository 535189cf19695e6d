// What a score is made of: cows, calves, ribbons and any bonus.

import { html } from "../../vendor/lit.js";
import { cardPicture, cowPicture, ribbonPicture } from "./art/pictures.js";
import { RIBBONS } from "./cards.js";
import { cowDescription, text } from "./words.js";

/** @import { Prize } from "../../board.js" */

const MOST_CALVES_DRAWN = 5;

/** Where purebred cows score less than their cards, only the whole herd has a figure. @param {import("./types.js").Rancher} rancher @returns {Prize[]} */
function cows({ herd, score: { parts, purebred } }) {
  if (purebred < 0) {
    const picture = html`${herd.map((cow) => cowPicture(cow.parts))}`;
    return [{ label: text("score.parts-not-purebred"), points: parts + purebred, picture }];
  }
  const each = herd.map((cow) => ({
    label: cowDescription(cow),
    points: cow.parts.length,
    picture: cowPicture(cow.parts),
  }));
  return purebred ? [...each, { label: text("score.purebred"), points: purebred }] : each;
}

/** @param {import("./types.js").View} view @param {number} seat @returns {Prize[]} */
export function winnings(view, seat) {
  const { calves, bonus } = view.players[seat].score;
  const extras = [
    {
      label: text("score.calves", { count: calves }),
      points: calves,
      picture: Array.from({ length: Math.min(calves, MOST_CALVES_DRAWN) }, () =>
        cardPicture("calf"),
      ),
    },
    ...RIBBONS.filter((ribbon) => view.ribbons[ribbon].holder === seat).map((ribbon) => ({
      label: text(`ribbon.${ribbon}`),
      points: view.ribbons[ribbon].points,
      picture: ribbonPicture(ribbon),
    })),
    { label: text("option.bonus_points"), points: bonus },
  ];
  return [...cows(view.players[seat]), ...extras.filter(({ points }) => points !== 0)];
}
