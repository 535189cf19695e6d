import type { Table as AnyTable, Position } from "../../board.js";

export type Ribbon = "first-cow" | "biggest-herd" | "longest-cow";

export interface Cow {
  parts: string[];
  guard: string | null;
  breeds: string[];
}

export interface Rancher {
  hand_size: number;
  /** How many cards are set aside for a trade. */
  giving: number;
  herd: Cow[];
  calves: number;
  score: {
    parts: number;
    purebred: number;
    calves: number;
    ribbons: number;
    bonus: number;
    total: number;
  };
}

export interface View {
  seat: number | null;
  to_act: number | null;
  turn: number;
  phase: string;
  deck: number;
  discard: string[];
  hand: string[];
  giving: string[];
  may_trade: boolean;
  hand_limit: number;
  players: Rancher[];
  ribbons: Record<Ribbon, { holder: number | null; points: number }>;
  pending: {
    card: string | null;
    target: number | null;
    cow: number | null;
    middle: string | null;
    parts: string[];
  };
  extra_turns: number;
  last_round: boolean;
  scores: number[];
  winners: number[];
}

/** A card in the hand. `copy` tells equal cards apart, counting from 0, and `key` names both. */
export interface Held {
  card: string;
  copy: number;
  key: string;
}

export interface Ui {
  /** The view that this state belongs to. */
  view: View;
  /** The keys of the cards that came last. */
  arrived: string[];
  /** The cards lifted for a cow, to discard or to give, in the order tapped. */
  picked: Held[];
  /** Cards picked for a trade are held until the game asks for them, and then sent. */
  gift: "held" | "sent" | null;
  /** The card that is being read or aimed. */
  open: Held | null;
  /** The unsent steps of an action card. */
  steps: string[];
  /** Where the unsent gesture leads: undefined until the server says, null if nowhere. */
  ahead: Position<View> | null | undefined;
  /** Counts changes to the gesture, so that a late preview is dropped. */
  revision: number;
  /** The timer that ends the turn unless it is undone. */
  ending: number | undefined;
  /** The points that allowing the attack would cost: undefined until asked, null until answered. */
  stake: number | null | undefined;
}

export type Table = AnyTable<View, Ui>;
