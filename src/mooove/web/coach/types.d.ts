// What the coach's routes send, as in docs/coach.md.

import type { Drawing, GameEvent, Json, Player } from "../board.js";
import type { Game, Options } from "../protocol.js";

export type Fact = { code: string; fields: Record<string, Json> };
export type Mark = "doubtful" | "mistake" | "blunder";

export interface Advice {
  steps: string[];
  move: Fact;
  reasons: Fact[];
  /** Missing for a forced move. */
  win_chance?: number;
  margin?: number;
}

export type Hint = { advice: Advice[]; rough: boolean };

export interface Verdict {
  played: Advice;
  best: Advice;
  loss: number;
  margin: number;
  mark: Mark | null;
  accurate: boolean;
}

export interface Luck {
  step: number;
  seat: number;
  change: number;
  margin: number;
  events: GameEvent[];
}

export interface Moment extends Partial<Verdict> {
  step: number;
  seat: number | null;
  view: Json;
  chances: number[];
  chance_margins: number[];
  luck: Luck[];
}

export interface TurningPoint {
  moment: number;
  step: number;
  seat: number;
  cause: "luck" | "choice";
  change: number;
}

export interface Review {
  game: string;
  rough: boolean;
  outcome: { winners: number[] };
  luck: number[];
  luck_margin: number[];
  lost: number[];
  lost_margin: number[];
  accuracy: (number | null)[];
  turning_points: TurningPoint[];
  moments: Moment[];
  record: { options: Options; players: string[]; actions: string[] };
}

/** What `coach/games/<name>.js` default-exports. Its messages begin with `coach.<name>.`. */
export interface Phrasebook {
  /** A fact's fields, ready for its message. */
  fields(fact: Fact, players: Player[]): Record<string, string | number>;
  /** A move as a picture, where that is plainer than its words. */
  picture?(move: Fact, seat: number): Drawing;
  /** The dice that a chance event threw. */
  faces?(event: GameEvent): number[];
}

/** All that it takes to put advice into words. */
export interface Voice {
  game: Game;
  phrasebook: Phrasebook | null;
  players: Player[];
}

/** A review, and whose game it was. */
export interface Reading extends Voice {
  review: Review;
  you: number | null;
}
