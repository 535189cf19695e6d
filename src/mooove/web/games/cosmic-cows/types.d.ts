import type { Table } from "../../board.js";

export type Move = { beam: number; from: number; to: number };
export type Pull = { action: string; name: string; moves: Move[] };

/** Options say `lock_in`; a view has `locked` if cows lock. */
export type Size = { reach: number; zone: number; lock_in?: boolean; locked?: number[] };

/** The board's size, and where its cows stand: positive is towards seat 0. */
export interface Field extends Size {
  cows_to_win: number;
  cows: number[];
}

export interface View extends Field {
  seat: number | null;
  turn: number | null;
  phase: "start" | "roll" | "decide" | "over";
  dice: number[];
  rerolls: number;
  pulls: Pull[];
  scores: number[];
  winners: number[];
}

/** A face of 0 has not been rolled. */
export type Die = { face: number; held: boolean };

export interface Ui {
  /** The five dice from left to right, and the view that they were laid out for. */
  dice: Die[];
  laidOutFor: View;
}

export type CosmicTable = Table<View, Ui>;
