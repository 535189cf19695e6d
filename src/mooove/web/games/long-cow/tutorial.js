// The guided first game: four turns, on a deck that holds just the cards that they need.

import { ALL_CARDS } from "./cards.js";
import { cardsAfter } from "./steps.js";

/** @param {string[]} names */
const cards = (...names) => names.map((name) => `card ${name}`);

/** @param {string[]} parts */
const lay = (...parts) => parts.map((part) => `lay ${part}`);

const FIRST_COW = ["holstein-head", "holstein-middle", "holstein-middle", "holstein-tail"];
const RIVAL_COW = ["longhorn-head", "longhorn-middle", "longhorn-middle", "longhorn-tail"];

/** @type {import("../../board.js").Lesson[]} */
const LESSONS = [
  {
    before: cards(
      ...[...FIRST_COW, "calf", "highland-head"],
      ...[...RIVAL_COW, "alien-abduction", "highland-middle"],
      "wild-middle",
    ),
    text: "goal",
  },
  { text: "draw", expect: ["draw"] },
  { before: cards("corn", "cattle-dog"), text: "cow", expect: lay(...FIRST_COW) },
  { text: "calf", expect: ["play calf"] },
  { text: "end", expect: ["end"] },
  {
    before: ["draw", ...cards("holstein-head", "highland-middle"), ...lay(...RIVAL_COW), "end"],
    text: "take",
    expect: ["take wild-middle"],
  },
  { text: "feed", expect: ["play corn", "target p1 c1", "lay wild-middle"] },
  { text: "mooer", expect: ["end"], spotlight: "[data-ribbon=longest-cow]" },
  {
    before: [
      "draw",
      ...cards("longhorn-head", "holstein-middle"),
      "play alien-abduction",
      "target p1 c1",
    ],
    text: "defend",
    expect: ["play cattle-dog"],
  },
  { before: ["end"], text: "draw-again", expect: ["draw"] },
  {
    before: cards("cow-tipper", "barn"),
    text: "attack",
    expect: ["play cow-tipper", "target p2 c1"],
  },
  { before: ["allow"], text: "guard", expect: ["play barn", "target p1 c1"] },
  { text: "limit", expect: ["end"] },
  {
    before: ["draw", ...cards("highland-head", "highland-middle"), "end"],
    text: "last-cards",
    expect: ["draw"],
  },
  {
    before: cards("cow-love", "longhorn-tail"),
    text: "cross",
    expect: ["play cow-love", ...lay("highland-head", "longhorn-tail")],
  },
  { text: "herd", expect: ["end"], spotlight: "[data-ribbon=biggest-herd]" },
  { before: ["end"], text: "done" },
];

const dealt = cardsAfter(
  LESSONS.flatMap(({ before = [] }) => before),
  "card",
);

export const tutorial = {
  options: {
    players: 2,
    deck: Object.fromEntries(
      ALL_CARDS.map((card) => [card, dealt.filter((name) => name === card).length]),
    ),
  },
  lessons: LESSONS.map((lesson) => ({ ...lesson, text: `long-cow.lesson.${lesson.text}` })),
};
