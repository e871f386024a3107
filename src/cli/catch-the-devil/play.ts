import type { Character } from '../../games/catch-the-devil/log.ts';
import type { Standing, Table } from '../../games/catch-the-devil/table.ts';
import type { Tables } from '../../games/catch-the-devil/tables.ts';
import { type Random, seededRandom } from '../../games/random.ts';
import { type FoundCase, reopened } from '../../journal/cases.ts';
import { type DevilJournal, readGame } from '../../journal/catch-the-devil/game.ts';
import { readTables } from '../../journal/catch-the-devil/own-tables.ts';
import { type Dossier, readRot } from '../../journal/catch-the-devil/rot-file.ts';
import type { SessionFiles } from '../../journal/catch-the-devil/sessions.ts';
import { isMarkdown } from '../../journal/content-folder.ts';
import { type Document, readDocument } from '../../journal/document.ts';
import { errorAt, FaultError, stopOnErrors } from '../../journal/fault.ts';
import { seedOf } from '../../journal/new-case.ts';
import { slugOf } from '../../journal/slug.ts';
import { chooseCase } from '../choose-case.ts';
import type { Context } from '../command.ts';

/** A game as its files stood when they were last read. */
export interface Play extends Context {
  kase: FoundCase;
  documents: Document[];
  journal: DevilJournal;
  table: Table;
  tables: Tables;
  /** The tables that are the group's own. */
  own: string[];
  /** The latest game session. */
  session?: SessionFiles;
}

export function readPlay(context: Context, kase: FoundCase): Play {
  const documents = kase.files().filter(isMarkdown).map(readDocument);
  const journal = readGame(kase, documents);
  const { tables, own, faults } = readTables(context.contentDir);
  stopOnErrors([...journal.faults, ...faults]);
  const { played, sessions } = journal;
  const session = sessions.at(-1);
  return { ...context, kase, documents, journal, table: played.table, tables, own, session };
}

export async function openPlay(context: Context): Promise<Play> {
  return readPlay(context, await chooseCase(context, { game: 'catch-the-devil', writes: true }));
}

/** Reads it all again, since an editor or another command may have been at work. */
export function reread(play: Play): Play {
  const kase = reopened(play.contentDir, play.kase);
  stopOnErrors(kase.faults);
  return readPlay(play, kase);
}

export function refuse(cause: string, fix: string): never {
  throw new FaultError(errorAt({}, cause, fix));
}

export function dossierOf({ kase, documents }: Play): Dossier | undefined {
  const { dossier, faults } = readRot(kase, documents);
  stopOnErrors(faults);
  return dossier;
}

export const randomFor = ({ kase }: Play, ...labels: (string | number)[]): Random =>
  seededRandom(seedOf(kase), 'catch-the-devil', ...labels);

/** Virtual dice go by the seed and the event's place, so an undo is never a second chance. */
export const randomForEvent = (play: Play, purpose: string): Random =>
  randomFor(play, play.session?.number ?? 1, play.session?.log?.events.length ?? 0, purpose);

/** Those whose whole name was typed, or else those with the typed words somewhere in theirs. */
export function matching<T>(typed: string, all: readonly T[], namesOf: (one: T) => string[]): T[] {
  const wanted = slugOf(typed);
  const where = (fits: (slug: string) => boolean) =>
    all.filter((one) => namesOf(one).map(slugOf).some(fits));
  const exact = where((slug) => slug === wanted);
  return exact.length > 0 ? exact : where((slug) => `-${slug}-`.includes(`-${wanted}-`));
}

export const namesOf = ({ id, name }: Character): string[] => [id, name];

export function characterCalled({ table, terminal }: Play, typed: string): Standing {
  const [one, ...others] = matching(typed, table.characters, (it) => namesOf(it.character));
  if (one && others.length === 0) return one;
  const names = (one ? [one, ...others] : table.characters).map((it) => it.character.name);
  refuse(
    one ? `"${typed}" could be more than one character.` : `There is no character "${typed}".`,
    names.length > 0
      ? `Name one of: ${names.join(', ')}.`
      : `Make one first: ${terminal.command('character', 'NAME')}`,
  );
}

export const living = ({ table }: Play): Standing[] =>
  table.characters.filter(({ status }) => status !== 'dead');
