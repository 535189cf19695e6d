// What the server sends, as in docs/http.md.

import type { Board, GameEvent, Json } from "./board.js";

export type Options = Record<string, Json>;

type Bounds = { minimum?: number; maximum?: number };

export interface Seat {
  kind: "free" | "human" | "bot";
  name: string;
  bot: string | null;
  stand_in: string | null;
  number: number;
  colour: number;
  /** Null unless the seat belongs to a player. */
  cow: number | null;
  last_decision: number | null;
  host: boolean;
  resigned: boolean;
  wins: number;
}

export interface TableFacts {
  id: string;
  game: string;
  code: string | null;
  hold: boolean;
  hints: boolean;
  standard: boolean;
  continued: number;
  first_step: number;
  set_up: boolean;
  scripted: boolean;
  round: number;
  rematch: string | null;
  takeback: { seat: number; step: number; agreed: number[] } | null;
  last_chance: number;
  moved_to: string | null;
  turn_seconds: number | null;
  seconds_left: number | null;
  paused: boolean;
  outcome: { winners: number[]; scores: number[] } | null;
  stopped: boolean;
  seats: Seat[];
}

export type Notice = { code: string; step: number; id: number; seat?: number; allowed?: boolean };

export interface Snapshot {
  step: number;
  status: "waiting" | "playing" | "over";
  to_act: number | null;
  legal: string[];
  view: Json;
  seat: number | null;
  host: boolean;
  table: TableFacts;
  also?: (number | null)[];
  events?: GameEvent[];
  notices?: Notice[];
  recap?: { step: number; to_act: number; view: Json } | null;
}

export type Summary = Omit<Snapshot, "legal" | "view"> & {
  id: string;
  scores: number[];
  updated: number;
  error?: { code: string };
};

export interface Rules {
  options: Options;
  preset: string | null;
  changes: { option: string; value: Json; standard: Json }[];
  bots?: string[];
  weaker?: Record<string, string>;
}

export interface ServerFacts {
  /** The tables live in this browser, so no other device can reach them. */
  pocket?: boolean;
  owner: boolean;
  local: boolean;
  lan: boolean;
  public: boolean;
  push: boolean;
  url: string | null;
  addresses: { address: string; adapter: string }[];
  absence_seconds: number;
  reactions: string[];
  max_name: number;
}

/** A game as the server lists it, with its board. */
export interface Game {
  name: string;
  players: number[];
  defaults: Options;
  schema: { properties: Record<string, Bounds & { items?: Bounds }> };
  presets: Record<string, Options>;
  presets_by_players: Record<string, Record<string, Options>>;
  bots: string[];
  has_board: boolean;
  board: Board;
}
