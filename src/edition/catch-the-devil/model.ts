// A game of Catch the Devil as far as it is published: up to its first draft session. Every string
// is plain text, ready to show. Whatever has `secret: true` occurs only in a GM's edition.
import type { Band, Move, NpcState, Stat } from '../../games/catch-the-devil/terms.ts';

export interface ShownRoll {
  move: Move;
  /** "Keep It Together". */
  moveName: string;
  dice: number[];
  /** In the order they are added: `{ label: 'steady', value: 1 }`, `{ label: 'hurt', value: -1 }`. */
  modifiers: { label: string; value: number }[];
  total: number;
  /** All of the arithmetic: "3 + 4 + 1 steady − 1 hurt = 7". */
  sum: string;
  band: Band;
  /** The band as it is printed: "7–9". */
  bandSign: string;
  /** For colour and weight. */
  result: 'best' | 'price' | 'miss';
}

/** One event at the table. */
export interface ShownLine {
  kind: 'move' | 'npc' | 'rest' | 'fate' | 'reveal' | 'note';
  /** A whole sentence: "Mara takes a risk: crossing the weir in the dark." */
  text: string;
  /** What came of it, a sentence each: "Success, at a price.", "Study is wounded: Tunnel Vision." */
  outcomes: string[];
  /** Only on a move. */
  roll?: ShownRoll;
  /** The dice rolled against an NPC; `hit` is one that gave a condition. */
  damageDice?: { value: number; hit: boolean }[];
  /** Whether a move was wounded here, or someone fell or died. */
  grave: boolean;
  secret: boolean;
}

export interface ShownScene {
  /** From 1; 0 for what happened before the first scene was called. */
  number: number;
  /** The GM's title, or else "Scene 2"; never empty. */
  title: string;
  /** The Rot's question that it advanced, in the Rot's voice, once that is revealed. */
  question?: { text: string; secret: boolean };
  lines: ShownLine[];
}

/** A character by name, with the `path` of their sheet unless that is a draft. */
export interface Someone {
  name: string;
  path?: string;
}

export interface ShownChange {
  /** A character, an NPC or "The Rot". */
  who: Someone;
  /** A sentence each: "Study is wounded: Tunnel Vision.", "Dead." */
  changes: string[];
}

export interface ShownSession {
  number: number;
  /** Who was there. */
  present: Someone[];
  /** Empty for a recap with no events. */
  scenes: ShownScene[];
  /** How things stood at its end, against how they stood at its start. */
  changed: ShownChange[];
  /** How far the Rot had crept by its end, from 0 to 1. */
  creep: number;
}

export interface ShownVariant {
  /** Its face on the d6. */
  number: number;
  name: string;
  /** A line of characterisation. */
  line: string;
  /** What it does while the move is wounded: "Quick +1." */
  effect: string;
}

export interface ShownMoveCard {
  move: Move;
  name: string;
  /** The front of the card: when to roll, what to add ("+sharp"), and what each band means. */
  when: string;
  roll: string;
  bands: { band: string; text: string }[];
  /** A wounded card lies turned over, showing its variant. */
  wounded: boolean;
  /** The back of the card. Once rolled it is kept, wounded or not; always there when wounded. */
  variant?: ShownVariant;
}

export interface ShownWound {
  kind: 'past' | 'wounded' | 'healed' | 'dying' | 'saved' | 'dead';
  /** "Before play" or "Session 2, The weir". */
  when: string;
  /** The `path` of the recap in which it happened. */
  path?: string;
  move?: Move;
  /** A sentence: "Study is wounded: Tunnel Vision." */
  text: string;
}

export interface ShownCharacter {
  name: string;
  /** Those that are known, in order: Pronouns, Job, Born in, Parents’ faith, Played by. */
  facts: { label: string; value: string }[];
  /** "Co-worker: they share the night shift", with the other character. */
  bond?: { with: Someone; text: string };
  /** `value` is with the variants of wounded moves applied, and `text` is it signed: "+1". */
  stats: { stat: Stat; base: number; value: number; text: string }[];
  /** "Shaken: −1 until a few hours of calm." */
  penalties: string[];
  status: 'alive' | 'dying' | 'dead';
  /** Always the four, in the rules' order. */
  moves: ShownMoveCard[];
  /** Oldest first. */
  history: ShownWound[];
  /** The share of their moves that are wounded, from 0 to 1; 1 when dying or dead. */
  creep: number;
}

export interface ShownFact {
  text: string;
  /** When it came out: "Session 2". Absent on a secret. */
  revealed?: string;
  secret: boolean;
}

/** The dossier. It has an entry only once something is revealed, or in a GM's edition. */
export interface ShownRot {
  /** Its name once that is revealed, and "The Rot" until then. */
  name: string;
  /** Those with something to show, in order: the fear, what it became, goal, assets, questions. */
  sections: { heading: string; facts: ShownFact[] }[];
  /** Whether some of it is still unrevealed. How much is itself a secret. */
  incomplete: boolean;
}

export interface ShownNpc {
  name: string;
  threshold: number;
  conditions: number;
  state: NpcState;
  /** "Unhurt", "1 condition", "Incapacitated" or "Dead". */
  text: string;
}

export interface DevilGame {
  /** How many game sessions are published. */
  sessions: number;
  /** Those who have appeared in a published session. */
  npcs: ShownNpc[];
  /** How far the Rot has crept, from 0 to 1: the mean of the characters' own. */
  creep: number;
}
