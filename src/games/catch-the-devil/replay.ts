import { apply } from './apply.ts';
import type { Character, TableEvent } from './log.ts';
import { objectionTo } from './objections.ts';
import { openTable, type Table } from './table.ts';
import type { Moment } from './telling.ts';

export interface Replay {
  /** For each game session in turn, its events as they were played. */
  sessions: { before: Table; moments: Moment[]; after: Table }[];
  table: Table;
  /** The first event that the rules forbid, by its places in the lists given. */
  impossible?: { session: number; event: number; cause: string };
}

/** Plays the recorded results over again. It goes on past an impossible step, as written. */
export function replay(
  characters: readonly Character[],
  logs: readonly (readonly TableEvent[])[],
): Replay {
  let table = openTable(characters);
  let impossible: Replay['impossible'];
  const sessions = logs.map((events, session) => {
    const start = table;
    const moments = events.map((event, index) => {
      const before = table;
      const cause = impossible ? undefined : objectionTo(before, event);
      if (cause) impossible = { session, event: index, cause };
      table = apply(before, event);
      return { event, before, after: table };
    });
    return { before: start, moments, after: table };
  });
  return { sessions, table, impossible };
}
