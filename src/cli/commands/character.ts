import { objectionToStats } from '../../games/catch-the-devil/creation.ts';
import type { Character } from '../../games/catch-the-devil/log.ts';
import { STATS, type Stats } from '../../games/catch-the-devil/terms.ts';
import { factsOf } from '../../games/catch-the-devil/wording.ts';
import { orList } from '../../games/phrases.ts';
import { createCharacter } from '../../journal/catch-the-devil/character-file.ts';
import { withLock } from '../../journal/lock.ts';
import { tidy, yesOrNo } from '../catch-the-devil/asking.ts';
import { statsText } from '../catch-the-devil/board.ts';
import { BOND_FLAGS, bondLater, bondText } from '../catch-the-devil/bond.ts';
import { refuseTaken, settleCharacter } from '../catch-the-devil/new-character.ts';
import {
  characterCalled,
  living,
  openPlay,
  type Play,
  refuse,
  reread,
} from '../catch-the-devil/play.ts';
import { ruleLines, titleLines } from '../catch-the-devil/show.ts';
import { noteStandIns } from '../catch-the-devil/stand-ins.ts';
import { defineCommand, JSON_FLAG, WrongCall } from '../command.ts';

/** A stat that is left out is 0. */
function statsIn(typed: string[]): Stats {
  const stats = { quick: 0, steady: 0, sharp: 0, tough: 0 };
  const seen = new Set<string>();
  for (const pair of typed) {
    const [, word, value] =
      /^(\w+)[=:]([-+]?\d+)$/.exec(pair.toLowerCase().replace('−', '-')) ?? [];
    const stat = STATS.find((known) => known === word);
    if (!stat) throw new WrongCall(`--stats takes ${orList(STATS)}, as in quick=1, not "${pair}".`);
    if (seen.has(stat)) throw new WrongCall(`--stats has ${stat} twice.`);
    seen.add(stat);
    stats[stat] = Number(value) || 0;
  }
  return stats;
}

function showSheet(play: Play, character: Character, file: string): void {
  const { terminal } = play;
  const facts = factsOf(character);
  if (character.bond) facts.push({ label: 'Bond', value: bondText(play, character.bond) });
  terminal.print(...titleLines(terminal, character.name));
  terminal.print(`  ${statsText(characterCalled(play, character.id))}`);
  for (const { label, value } of facts) {
    terminal.say(value, { lead: `  ${terminal.style.dim(label.padEnd(16))}` });
  }
  terminal.say('\nThe GM may ask anything further. Write the answers in');
  terminal.print(`  ${terminal.path(file)}`);
}

/** The first character had nobody to bond with, and now has. */
async function offerFirstBond(play: Play, newcomer: Character): Promise<void> {
  const { terminal } = play;
  const first = living(play).find(
    ({ character }) => !character.bond && character.id !== newcomer.id,
  );
  if (!first) return;
  const { id, name } = first.character;
  const question = { text: `${name} has no bond yet. Choose it now?` };
  if (terminal.interactive && (await yesOrNo(terminal, question, false))) {
    await bondLater(play, first.character, {});
  } else terminal.say(`\n${name} has still to bond: ${terminal.command('bond', id)}`);
}

const text = (help: string) => ({ kind: 'text', value: 'TEXT', help }) as const;
const die = (help: string) => ({ kind: 'number', min: 1, max: 6, help }) as const;

export default defineCommand({
  arguments: [{ name: 'NAME', help: 'Their name (default: rolled)' }],
  flags: {
    'faced-death': { kind: 'switch', help: 'They have: it rolls the variant of Keep It Together' },
    'death-variant': die('The same, with your own d6'),
    injured: { kind: 'switch', help: 'Nearly fatally: it rolls the variant of Suffer Harm' },
    'injury-variant': die('The same, with your own d6'),
    stats: {
      kind: 'list',
      value: 'quick=1,…',
      help: 'One +1, and perhaps a point moved (default: rolled)',
    },
    ...BOND_FLAGS,
    pronouns: text('Their pronouns (default: rolled)'),
    faith: text('Their parents’ faith (default: rolled)'),
    country: text('Where they were born (default: rolled)'),
    job: text('Their job (default: rolled)'),
    player: text('Who plays them; it is published'),
    json: JSON_FLAG,
  },
  examples: [
    'character',
    'character "Mara Voss" --stats quick=1,steady=0,sharp=0,tough=0 --job nurse --yes',
    'character Ilya --bond Mara --as family --tie "her younger brother" --faced-death --yes',
  ],
  async run(call) {
    const { flags, terminal } = call;
    const stats = flags.stats && statsIn(flags.stats);
    const play = await openPlay(call);
    const illegal = stats && !play.kase.settings.houseRules && objectionToStats(stats);
    if (illegal) {
      refuse(illegal, 'From all zeros, add 1 to one stat. You may then move one point to another.');
    }
    terminal.print(...ruleLines(terminal, 'A new character'));
    noteStandIns(play, 'creation');
    const character = await settleCharacter(play, {
      name: tidy(call.args[0]),
      past: {
        together: flags['death-variant'] ?? (flags['faced-death'] || undefined),
        harm: flags['injury-variant'] ?? (flags.injured || undefined),
      },
      stats,
      bond: flags.bond,
      as: flags.as,
      tie: tidy(flags.tie),
      pronouns: tidy(flags.pronouns),
      faith: tidy(flags.faith),
      country: tidy(flags.country),
      job: tidy(flags.job),
      player: tidy(flags.player),
    });
    const file = await withLock(play.kase.dir, () => {
      refuseTaken(reread(play), character.name);
      return createCharacter(play.kase, character);
    });
    const after = reread(play);
    showSheet(after, character, file);
    if (terminal.wantsJson) terminal.json({ ...character, file });
    await offerFirstBond(after, character);
  },
});
