import { passedOn, withSurname } from '../../games/catch-the-devil/creation.ts';
import type { Bond, Character } from '../../games/catch-the-devil/log.ts';
import { BOND_NAMES, BONDS, type BondKind } from '../../games/catch-the-devil/terms.ts';
import { sentence } from '../../games/phrases.ts';
import { amendFile } from '../../journal/catch-the-devil/amend.ts';
import { withLock } from '../../journal/lock.ts';
import type { Flags } from '../command.ts';
import { numbered, press, type, yesOrNo } from './asking.ts';
import { characterCalled, living, type Play, refuse } from './play.ts';

export const BOND_FLAGS = {
  bond: { kind: 'text', value: 'NAME', help: 'The character to bond with (default: the newest)' },
  as: {
    kind: 'choice',
    choices: BONDS,
    help: 'The kind of bond (default: found, for found family)',
  },
  tie: { kind: 'text', value: 'TEXT', help: 'What the tie is, as the other player tells it' },
} as const satisfies Flags;

export interface BondGiven {
  bond?: string;
  as?: BondKind;
  tie?: string;
}

const PASSES: Record<BondKind, string> = {
  family: 'shares a surname, parents’ faith and country',
  found: 'shares only what you have been through',
  coworker: 'shares a job',
};

async function settleOther(play: Play, typed?: string, self?: Character) {
  if (typed) return characterCalled(play, typed).character;
  const others = living(play)
    .map(({ character }) => character)
    .filter(({ id }) => id !== self?.id);
  if (others.length < 2) return others[0];
  // Whoever nobody has bonded with yet is the newest, when each has bonded with the one before.
  const lonely = others.find(({ id }) => !others.some(({ bond }) => bond?.with === id));
  if (!play.terminal.interactive) return lonely ?? others[0];
  const rows = numbered(others, ({ name }) => name);
  return press(play.terminal, { text: 'Who is the bond with?' }, { rows });
}

/** Nothing for the first character, who bonds later. */
export async function settleBond(
  play: Play,
  given: BondGiven,
  self?: Character,
): Promise<Bond | undefined> {
  const { terminal } = play;
  const other = await settleOther(play, given.bond, self);
  if (!other) return undefined;
  if (other.id === self?.id) refuse('A bond is with another character.', 'Name someone else.');
  if (!terminal.interactive) return { with: other.id, kind: given.as ?? 'found', tie: given.tie };
  const rows = numbered(BONDS, (kind) => BOND_NAMES[kind]).map((row) => ({
    ...row,
    detail: PASSES[row.value],
  }));
  const kind =
    given.as ?? (await press(terminal, { text: `What are they to ${other.name}?` }, { rows }));
  const text = `${other.name}’s player: what exactly is the tie?`;
  return { with: other.id, kind, tie: given.tie ?? (await type(terminal, { text })) };
}

export function bondText(play: Play, { with: id, kind, tie }: Bond): string {
  const { name } = characterCalled(play, id).character;
  return sentence(`${name}, ${BOND_NAMES[kind]}${tie ? `: ${tie}` : ''}`);
}

/** Bonds a character who is already made, and passes on what the bond governs unless `keep`. */
export async function bondLater(
  play: Play,
  self: Character,
  given: BondGiven & { keep?: boolean },
) {
  const { terminal } = play;
  const bond = await settleBond(play, given, self);
  const file = play.journal.sheets.find(({ character }) => character.id === self.id)?.document.file;
  if (!bond || !file) {
    refuse(
      'There is nobody to bond with yet.',
      `Make a second character: ${terminal.command('character')}`,
    );
  }
  const { surname, ...facts } = passedOn(bond.kind, characterCalled(play, bond.with).character);
  const passed = { ...facts, name: surname && withSurname(self.name, surname) };
  const news = Object.entries(passed).filter(
    ([key, value]) => value && value !== self[key as keyof typeof passed],
  );
  const summary = news.map(([key, value]) => `${key}: ${value}`).join('; ');
  const takes =
    news.length > 0 &&
    !given.keep &&
    (!terminal.interactive ||
      (await yesOrNo(terminal, { text: `Take what it passes on? ${summary}` }, true)));
  // The id is written too, since on a sheet without one it would follow the new name.
  const changes = { character: self.id, bond, ...(takes ? Object.fromEntries(news) : {}) };
  await withLock(play.kase.dir, () => amendFile(file, changes));
  terminal.say(`\n${self.name}’s bond is with ${bondText(play, bond)}`);
  if (takes) terminal.say(sentence(`It passes on ${summary}`));
}
