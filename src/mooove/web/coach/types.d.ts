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
  /** The bot that made this move for a person. Such a move has no verdict. */
  stand_in: string | null;
  view: Json;
  /** Given for a marked move. */
  position?: string;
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
  turning_points: TurningPoint[];
  moments: Moment[];
  record: GameRecord;
}

export interface GameRecord {
  format: number;
  game: string;
  options: Options;
  players: string[];
  names?: string[];
  position?: string;
  actions: string[];
  resigned?: { seat: number; step: number }[];
}

/** How a review is coming on. `place` is how many others are ahead of it. */
export type Wait = { progress: number; place?: number; isBusy?: boolean };

/** What `coach/games/<name>.js` default-exports. Its messages begin with `coach.<name>.`. */
export interface Phrasebook {
  /** A fact's fields, ready for its message. */
  fields(fact: Fact, players: Player[]): Record<string, string | number>;
  /** A move as a picture, where that is plainer than its words. */
  picture?(move: Fact, seat: number): Drawing;
  /** How much a move did, in about as many points as it won. */
  merit(advice: Advice): number;
  /** What a move does, where its reasons may not say. */
  effect?(advice: Advice, view: Json): string;
  /** What a mistake teaches: the end of the key `coach.<name>.habit.<lesson>`. */
  habit(played: Advice, best: Advice): string;
  /** The habits of docs/strategy.md, each the end of a key `coach.<name>.guide.<habit>`, with their lessons. */
  guide: Record<string, string[]>;
  /** The dice or cards of a move, and of a stroke of luck. */
  pieces(move: Fact, seat: number): Drawing;
  luckyPieces(events: GameEvent[], seat: number): Drawing[];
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
  /** The names that people gave, by seat; "" for none. */
  names: string[];
  /** The steps before this one were taken over from another game, and do not count. */
  from: number;
  /** A table's seats keep their colours in its review. */
  colours?: { colour: number }[];
}

/** A position with one clearly best move. */
export interface Puzzle {
  position: string;
  best: string[];
  options?: Options;
}

export interface Grade {
  solved: boolean;
  played: Advice;
  best: Advice;
  loss: number | null;
  margin: number | null;
}
