import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { STAND_INS } from '../../games/catch-the-devil/stand-ins/tables.ts';
import type { Tables } from '../../games/catch-the-devil/tables.ts';
import { MOVES } from '../../games/catch-the-devil/terms.ts';
import { readYamlFile } from '../document.ts';
import type { Fault } from '../fault.ts';
import { readFields } from '../fields.ts';
import { byMove, variantEntrySchema } from './schemas.ts';

const list = z.array(z.string()).min(1, 'Give it at least one entry, or remove it.').optional();
const six = z
  .array(variantEntrySchema)
  .length(6, 'Give it six variants, one for each face of a d6.');

const schema = z.strictObject({
  variants: byMove(six.optional()).optional(),
  questions: list,
  names: list,
  surnames: list,
  pronouns: list,
  faiths: list,
  countries: list,
  jobs: list,
});

export interface TablesInUse {
  tables: Tables;
  /** Those that are the group's own, by their keys; a move's variants by the move. */
  own: string[];
  faults: Fault[];
}

/** The stand-ins, with whichever tables the group has replaced in `_rules`. */
export function readTables(contentDir: string): TablesInUse {
  const file = ['yaml', 'yml']
    .map((extension) => join(contentDir, '_rules', `catch-the-devil.${extension}`))
    .find(existsSync);
  if (!file) return { tables: STAND_INS, own: [], faults: [] };
  const { value, faults } = readFields(readYamlFile(file), schema);
  const { variants, ...lists } = value ?? {};
  return {
    tables: { ...STAND_INS, ...lists, variants: { ...STAND_INS.variants, ...variants } },
    own: [...MOVES.filter((move) => variants?.[move]), ...Object.keys(lists)],
    faults,
  };
}
