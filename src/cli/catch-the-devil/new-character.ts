// Creation, step by step. Each answer comes from a flag, else from the player, else from the dice.
import {
  type Inheritance,
  passedOn,
  rollFaith,
  rollJob,
  startingStats,
  surnameOf,
  withSurname,
} from '../../games/catch-the-devil/creation.ts';
import type { Character } from '../../games/catch-the-devil/log.ts';
import { variantOf } from '../../games/catch-the-devil/tables.ts';
import {
  MOVE_NAMES,
  STATS,
  type Stat,
  type Stats,
  signed,
} from '../../games/catch-the-devil/terms.ts';
import { pick, type Random } from '../../games/random.ts';
import { slugOf } from '../../journal/slug.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { linesOf, numbered, press, type, yesOrNo } from './asking.ts';
import { type BondGiven, settleBond } from './bond.ts';
import { askDice } from './dice.ts';
import { characterCalled, namesOf, type Play, randomFor, refuse } from './play.ts';
import { cardLines } from './show.ts';

export type PastMove = 'together' | 'harm';

export interface CharacterGiven
  extends BondGiven,
    Partial<
      Pick<Character, 'name' | 'stats' | 'pronouns' | 'faith' | 'country' | 'job' | 'player'>
    > {
  /** A yes to the question that rolls that move's variant, with the die if it was a real one. */
  past: Partial<Record<PastMove, number | true>>;
}

const PAST_QUESTIONS: Record<PastMove, string> = {
  together: 'Have they ever faced death?',
  harm: 'Have they ever been injured nearly fatally?',
};

async function settlePast(play: Play, random: Random, given: CharacterGiven['past']) {
  const { terminal } = play;
  const past: Character['past'] = {};
  for (const move of ['together', 'harm'] as const) {
    const question = { text: PAST_QUESTIONS[move] };
    const answer =
      given[move] ?? (terminal.interactive && (await yesOrNo(terminal, question, false)));
    if (!answer) continue;
    const text = `It left a mark. Roll the variant of ${MOVE_NAMES[move]}.`;
    const [face = 1] =
      answer === true ? await askDice(terminal, { text }, { count: 1, random }) : [answer];
    const variant = variantOf(play.tables, move, face);
    past[move] = variant;
    terminal.print('', ...cardLines(terminal, `If ${MOVE_NAMES[move]} is ever wounded`, variant));
  }
  return past;
}

async function settleStats({ terminal }: Play, random: Random): Promise<Stats> {
  const rolled = pick(random, STATS);
  if (!terminal.interactive) return startingStats(rolled);
  const stats = (values: Stats, from: readonly Stat[] = STATS) =>
    numbered(STATS, (stat) => `${stat} ${signed(values[stat])}`).filter(({ value }) =>
      from.includes(value),
    );
  const raised = await press(
    terminal,
    { text: 'Which stat starts at +1?' },
    { keys: [...numbered(STATS, String), { key: 'enter', label: 'roll', value: rolled }] },
  );
  const first = startingStats(raised);
  const from = await press<Stat | undefined>(
    terminal,
    { text: 'They may move one point. Take it from which?' },
    { keys: [...stats(first), { key: 'enter', label: 'leave them', value: undefined }] },
  );
  if (!from) return first;
  const keys = stats(
    first,
    STATS.filter((stat) => stat !== from),
  );
  const to = await press(terminal, { text: `Move it from ${from} to which?` }, { keys });
  return startingStats(raised, { from, to });
}

type RollOrChoose = (label: string, roll: (random: Random) => string) => Promise<string>;

/** Offers each roll to keep, roll again or replace, under the answers so far. */
function roller(terminal: Terminal, dice: (label: string) => Random): RollOrChoose {
  const above = [''];
  const keys = [
    { key: 'enter', label: 'keep it', value: 'keep' },
    { key: 'r', label: 'roll again', value: 'roll' },
    { key: 'c', label: 'choose your own', value: 'choose' },
  ];
  return async (label, roll) => {
    const random = dice(label);
    let value = roll(random);
    let kept = !terminal.interactive;
    while (!kept) {
      const choice = await press(terminal, { above, text: `${label}: ${value}` }, { keys });
      const own =
        choice === 'choose' && (await type(terminal, { above, text: label }, 'Enter to go back'));
      value = choice === 'roll' ? roll(random) : own || value;
      kept = choice === 'keep' || Boolean(own);
    }
    above.push(...linesOf(terminal, terminal.style.dim(`${label}: ${value}`), '  '));
    return value;
  };
}

export function refuseTaken({ table }: Play, name: string): void {
  const twin = table.characters.find(({ character }) =>
    namesOf(character).some((taken) => slugOf(taken) === slugOf(name)),
  );
  if (twin)
    refuse(
      `There is already a character called ${twin.character.name}.`,
      'Give this one another name.',
    );
}

/** A whole name that the player chose stands; a first name alone takes the family's surname. */
async function settleName(
  play: Play,
  rolled: RollOrChoose,
  { surname }: Inheritance,
  typed?: string,
) {
  const { names, surnames } = play.tables;
  const roll = (random: Random) => `${pick(random, names)} ${surname ?? pick(random, surnames)}`;
  const name = typed ?? (await rolled('Name', roll));
  refuseTaken(play, name);
  return surname && !surnameOf(name) ? withSurname(name, surname) : name;
}

export async function settleCharacter(play: Play, given: CharacterGiven): Promise<Character> {
  const { tables, terminal } = play;
  const dice = (step: string) => randomFor(play, 'character', play.table.characters.length, step);
  const rolled = roller(terminal, dice);
  if (given.name) refuseTaken(play, given.name);
  const past = await settlePast(play, dice('past'), given.past);
  const stats = given.stats ?? (await settleStats(play, dice('stats')));
  const bond = await settleBond(play, given);
  const passed = bond ? passedOn(bond.kind, characterCalled(play, bond.with).character) : {};
  const name = await settleName(play, rolled, passed, given.name);
  return {
    id: slugOf(name).slice(0, 60),
    name,
    pronouns:
      given.pronouns ?? (await rolled('Pronouns', (random) => pick(random, tables.pronouns))),
    faith:
      given.faith ??
      passed.faith ??
      (await rolled('Parents’ faith', (random) => rollFaith(tables, random))),
    country:
      given.country ??
      passed.country ??
      (await rolled('Born in', (random) => pick(random, tables.countries))),
    job: given.job ?? passed.job ?? (await rolled('Job', (random) => rollJob(tables, random))),
    player:
      given.player ??
      (terminal.interactive
        ? await type(terminal, { text: 'Who plays them?' }, 'It is published. Enter to skip')
        : undefined),
    stats,
    past,
    bond,
    joined: play.session?.number,
  };
}
