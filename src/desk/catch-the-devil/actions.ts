// What the page may ask the table to do. Each action is one of play's scripts.

import * as z from 'zod';
import { SECRET_KINDS } from '../../games/catch-the-devil/log.ts';
import { MOVES } from '../../games/catch-the-devil/terms.ts';
import { ruleOnCharacter, ruleOnNpc } from '../../play/catch-the-devil/adjust.ts';
import { amendEvent } from '../../play/catch-the-devil/amend.ts';
import { askFirstBond, bondLater } from '../../play/catch-the-devil/bond.ts';
import type { TableScript } from '../../play/catch-the-devil/flow.ts';
import { makeMove } from '../../play/catch-the-devil/move.ts';
import { makeCharacter } from '../../play/catch-the-devil/new-character.ts';
import { buildRot } from '../../play/catch-the-devil/new-rot.ts';
import { addOrHarmNpc, bringInNpc } from '../../play/catch-the-devil/npc.ts';
import { addOutcome } from '../../play/catch-the-devil/outcome.ts';
import { decideFate, restEveryone, restOne } from '../../play/catch-the-devil/rest.ts';
import { confirmReveal, pickReveal } from '../../play/catch-the-devil/reveal.ts';
import { beginScene, takeNote } from '../../play/catch-the-devil/scene.ts';
import { openSession } from '../../play/catch-the-devil/session.ts';
import { undoEvent } from '../../play/catch-the-devil/undo.ts';

const who = z.string();
const plain = z.enum([
  'session',
  'character',
  'rot',
  'scene',
  'note',
  'npc',
  'reveal',
  'restAll',
  'outcome',
  'undo',
]);
const number = z.coerce.number().int();

/** It is read from the query of an address. */
export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: plain }),
  z.object({
    do: z.enum(['rest', 'fate', 'bond', 'firstBond', 'rule', 'harmNpc', 'ruleNpc']),
    who,
  }),
  z.object({ do: z.literal('move'), who, move: z.enum(MOVES) }),
  z.object({ do: z.literal('amend'), session: number, number }),
  z.object({
    do: z.literal('secret'),
    part: z.enum(SECRET_KINDS),
    text: z.string().optional(),
    number: number.optional(),
  }),
]);

export type Action = z.output<typeof actionSchema>;

const SCRIPTS: Record<z.output<typeof plain>, TableScript> = {
  session: openSession,
  character: makeCharacter,
  rot: buildRot,
  scene: beginScene,
  note: takeNote,
  npc: bringInNpc,
  reveal: pickReveal,
  restAll: restEveryone,
  outcome: addOutcome,
  undo: (game) => undoEvent(game, true),
};

export function scriptFor(action: Action): TableScript {
  switch (action.do) {
    case 'move':
      return (game) => makeMove(game, action.who, action.move);
    case 'rest':
      return (game) => restOne(game, action.who);
    case 'fate':
      return (game) => decideFate(game, action.who);
    case 'bond':
      return (game) => bondLater(game, action.who);
    case 'firstBond':
      return (game) => askFirstBond(game, action.who);
    case 'rule':
      return (game) => ruleOnCharacter(game, action.who);
    case 'harmNpc':
      return (game) => addOrHarmNpc(game, action.who);
    case 'ruleNpc':
      return (game) => ruleOnNpc(game, action.who);
    case 'amend':
      return (game) => amendEvent(game, action);
    case 'secret':
      return (game) => confirmReveal(game, action);
    default:
      return SCRIPTS[action.do];
  }
}
