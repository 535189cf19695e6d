// What a game's folder gives the client, and what it gets back.
// `games/<name>/index.js` default-exports a `Board`. The client also loads `games/<name>/board.css`
// and `games/<name>/messages/<language>.json`, whose keys all begin with `<name>.` and include:
//   <name>.title, <name>.tagline, <name>.credit    for the lobby
//   <name>.preset.<preset>, <name>.option.<option> for the house rules

import type { Sound } from "./ui/sound.js";

// biome-ignore lint/suspicious/noExplicitAny: each game knows the shape of its own data
export type Json = any;
/** Anything that lit-html can render. */
export type Drawing = unknown;
export type GameEvent = { code: string; step: number; [field: string]: Json };
export type Refusal = { code: string; message: string; fields?: Record<string, Json> };
export type Position<View = Json> = { view: View; legal: string[] };

export interface Player {
  name: string;
  /** The level of the bot that plays this seat, as a stand-in too. */
  bot: string | null;
  away: boolean;
  resigned?: boolean;
  /** The viewer's own seat, if they gave no name: its tag says "You". */
  isAnonymous?: boolean;
}

/** One board on one screen. */
export interface Table<View = Json, Ui = Json> {
  view: View;
  /** The seat whose eyes we look through; null for a spectator. */
  seat: number | null;
  /** The steps on offer: none out of turn, while events play out, or outside the mode "play". */
  legal: string[];
  players: Player[];
  options: Record<string, Json>;
  /** "screen" is a television: drawn large, with no hand. Only "play" has controls. */
  mode: "play" | "watch" | "screen" | "review";
  /** A resignation ends a game without its view knowing. */
  isOver?: boolean;
  /** The event that is playing out now. */
  event: GameEvent | null;
  /** Every event that has been played out. */
  history?: GameEvent[];
  /** Set while a turn's first roll waits for the player, who sees it by calling this. */
  throwDice?: (() => void) | null;
  /** Set while a bot's turn plays out. A tap inside an element with `data-hurries` calls it too. */
  hurry?: (() => void) | null;
  /** A gesture to point out on the dice or cards, with the class `advised`. */
  advice: string[];
  /** In a guided game, advice points out only what to tap next. */
  isLesson?: boolean;
  /** The board's own state, such as held dice. Change it, then call `redraw`. */
  ui: Ui;
  redraw(): void;
  /** Plays a whole gesture. If it is refused, the player is told why and the answer is false. */
  send(steps: string[]): Promise<boolean>;
  /** Where these steps would lead. If nowhere: null, and unless `quiet` the player is told why. */
  preview(steps: string[], how?: { quiet?: boolean }): Promise<Position<View> | null>;
}

/** How one event plays out. `turn`, or a code ending in `-turn`, moves the top bar to its `seat`. */
export interface Beat<View = Json> {
  /** How long it holds the stage at normal speed. */
  ms: number;
  /** The picture meanwhile. By default it stays; the true view follows the last event. */
  view?: View;
  sound?: Sound;
  /** It ends the game, so it is never cut short. */
  isFinale?: boolean;
}

export interface Prize {
  label: string;
  points: number;
  /** Shown with its points, in place of the label. */
  picture?: Drawing;
  /** Shown under the picture, in place of the points. */
  caption?: string;
}

export interface Lesson {
  /** Chance's and the other player's steps, played out before the lesson is shown. */
  before?: string[];
  /** The key of its message. */
  text: string;
  /** What the learner, in seat 0, must play. Without it they get a "Next" button. */
  expect?: string[];
  /** A CSS selector for what the lesson is about; it is ringed. */
  spotlight?: string;
}

export interface Board<View = Json, Ui = Json> {
  /** Whether people who share a device need a hand-over screen. */
  secretHands: boolean;
  /** The lobby's picture: a decorative `<svg>` that fills a 16:9 box. */
  picture(): Drawing;
  /** A new `table.ui`, asked for whenever the true view or the seat changes. */
  freshUi(view: View, previous: Ui | undefined): Ui;
  /** One element that fills the size container `board`, which scrolls if it must. */
  draw(table: Table<View, Ui>): Drawing;
  /** `shown` is the picture before the event, `next` the true view after its batch. */
  beat(event: GameEvent, shown: View, next: View): Beat<View>;
  /** The event for the log and for screen readers; null for one not worth a line. */
  sentence(event: GameEvent, table: Pick<Table, "seat" | "players" | "options">): string | null;
  /** A turn's events so far in one line; null while there is nothing to tell. */
  recap(events: GameEvent[], table: Pick<Table, "seat" | "players" | "options">): string | null;
  /** The codes of events that are not worth reading aloud in a bot's turn. */
  routineEvents: string[];
  /** An event without the hidden card that it may name. A game with secret hands needs it. */
  withoutSecrets?(event: GameEvent): GameEvent;
  /** The code of the event that, straight after the start of a turn, waits for its player's throw. */
  throwEvent?: string;
  /** The means that benchmarks/game_length.py measures: turns, and a player's decisions in one. */
  length(preset: string, players: number): { turns: number; decisions: number } | undefined;
  /** Why the rules refuse a step; null for a code that the game does not know. */
  refusal(refusal: Refusal, table: Table<View, Ui>): string | null;
  /** What a seat's score is made of, for the end screen. */
  winnings(view: View, seat: number): Prize[];
  /** The illustrated rules, with `<h3>` headings, for these options. */
  rules(options: Record<string, Json>): Drawing;
  tutorial: { options: Record<string, Json>; lessons: Lesson[] };
  /** The seat that holds the mooer. */
  mooer?(view: View): number | null;
  /** The view before the first event, so that whoever arrives just after it still sees it played. */
  openingView?(options: Record<string, Json>): View;
  /** The server's fields for a message `<game>.unplayable.<reason>`, with any more that it needs. */
  optionsRefusalFields?(fields: Record<string, Json>): Record<string, Json>;
  /** The key of a question whose answer goes first. */
  firstSeatQuestion?: string;
  /** The game's own lobby controls, such as a head start. `change` sets options. */
  lobbyOptions?(
    options: Record<string, Json>,
    seatNames: string[],
    change: (changes: Record<string, Json>) => void,
  ): Drawing;
  /** An option's value in the game's own words, where its numbers would say little. */
  describeOption?(option: string, value: Json): { label: string; value: string } | undefined;
  /** For a game in which one option is a part of another: the options with each on its own. */
  splitOptions?(options: Record<string, Json>): Record<string, Json>;
  /** The way back, to what the server takes. */
  joinOptions?(options: Record<string, Json>): Record<string, Json>;
  /** The name of an entry of an option that is a list or a table: a beam, a card. */
  entryLabel(option: string, entry: string): string;
}
