import { html } from "../vendor/lit.js";

const PATHS = {
  back: "M14 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2zM12 8V4M9 13v1M15 13v1M1 13v3M23 13v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  check: "M5 13l5 5 9-11",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  home: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  hurry: "M3 6l8 6-8 6zM13 6l8 6-8 6z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M6 12h12",
  next: "M10 5l7 7-7 7",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  phone: "M8 2h8a2 2 0 012 2v16a2 2 0 01-2 2H8a2 2 0 01-2-2V4a2 2 0 012-2zM11 18h2",
  play: "M7 4l13 8-13 8z",
  plus: "M6 12h12M12 6v12",
  screen: "M3 5h18v12H3zM8 21h8",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  whistle: "M9 9h12v4h-6a6 6 0 11-6-4M9 15v.1M12 9v2M8 3l1 3M13 3l-1 3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
