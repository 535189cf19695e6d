// The guided first game, on a short board. The learner is seat 0, and each lesson adds one rule.

/** @import { Lesson } from "../../board.js" */

/** The rival's whole turn. @param {string} dice */
const rivalPulls = (dice) => [`roll ${dice}`, "pull sets"];

/** @type {Lesson[]} */
const lessons = [
  { text: "cosmic-cows.lesson.goal", spotlight: ".cc-zone.cc-near" },
  {
    before: ["start 5 3", "roll 12446"],
    text: "cosmic-cows.lesson.pair",
    expect: ["pull sets"],
  },
  {
    before: [...rivalPulls("13556"), "roll 23446"],
    text: "cosmic-cows.lesson.hold",
    expect: ["keep 44"],
  },
  { before: ["roll 145"], text: "cosmic-cows.lesson.three", expect: ["pull sets"] },
  {
    before: [...rivalPulls("12556"), "roll 23556"],
    text: "cosmic-cows.lesson.pull-back",
    expect: ["pull sets"],
  },
  {
    before: [...rivalPulls("11346"), "roll 12346"],
    text: "cosmic-cows.lesson.small-straight",
    expect: ["keep 1234"],
  },
  { before: ["roll 5"], text: "cosmic-cows.lesson.large-straight", expect: ["pull straight"] },
  {
    before: [...rivalPulls("12336"), "roll 24566"],
    text: "cosmic-cows.lesson.chance",
    expect: ["pull chance"],
  },
  {
    before: [...rivalPulls("12266"), "roll 13333"],
    text: "cosmic-cows.lesson.four",
    expect: ["keep 3333"],
  },
  { before: ["roll 3"], text: "cosmic-cows.lesson.super", expect: ["pull super"] },
];

export const tutorial = { options: { reach: 5, zone: 2 }, lessons };
