import { ASSETS, gapsIn, type Rot, STEPS, secretsOf } from '../../games/catch-the-devil/rot.ts';
import { READY_ROTS } from '../../games/catch-the-devil/stand-ins/rots.ts';
import { isRevealed } from '../../games/catch-the-devil/table.ts';
import { listed } from '../../games/phrases.ts';
import { pick } from '../../games/random.ts';
import { amendRot, createRot } from '../../journal/catch-the-devil/rot-file.ts';
import { withLock } from '../../journal/lock.ts';
import { tidy } from '../catch-the-devil/asking.ts';
import { askRot } from '../catch-the-devil/new-rot.ts';
import {
  dossierOf,
  openPlay,
  type Play,
  randomFor,
  refuse,
  reread,
} from '../catch-the-devil/play.ts';
import { ruleLines } from '../catch-the-devil/show.ts';
import { defineCommand, type Flags, type FlagValues } from '../command.ts';
import { Cancelled } from '../terminal/cancelled.ts';

const FLAGS = {
  fear: { kind: 'text', value: 'TEXT', help: 'The real fear that it starts from' },
  manifest: { kind: 'texts', value: 'TEXT', help: 'What it becomes, beyond the real; repeatable' },
  amplify: { kind: 'texts', value: 'TEXT', help: 'How it is bigger; repeatable' },
  acute: { kind: 'texts', value: 'TEXT', help: 'Why it is here and now; repeatable' },
  goal: {
    kind: 'text',
    value: 'TEXT',
    help: 'What it wants, that the characters are in the way of',
  },
  asset: { kind: 'texts', value: 'TEXT', help: 'Something that it has; give three' },
  question: { kind: 'texts', value: 'TEXT', help: 'A question in its own voice; repeatable' },
  called: { kind: 'text', value: 'TEXT', help: 'Its name, if it has one' },
} as const satisfies Flags;

const BLANK: Rot = { steps: [], assets: [], questions: [] };

/** A single answer replaces the old one, and the lists grow. */
function withFlags(rot: Rot, flags: FlagValues<typeof FLAGS>): Rot {
  const fresh = (known: string[], typed: string[] = []) =>
    [...new Set(typed.flatMap((text) => tidy(text) ?? []))].filter((text) => !known.includes(text));
  const taken = rot.steps.map(({ text }) => text);
  const steps = STEPS.flatMap((step) => fresh(taken, flags[step]).map((text) => ({ step, text })));
  return {
    name: tidy(flags.called) ?? rot.name,
    fear: tidy(flags.fear) ?? rot.fear,
    steps: [...rot.steps, ...steps],
    goal: tidy(flags.goal) ?? rot.goal,
    assets: [...rot.assets, ...fresh(rot.assets, flags.asset)],
    questions: [...rot.questions, ...fresh(rot.questions, flags.question)],
  };
}

function save(play: Play, before: Rot, rot: Rot): string {
  const dossier = dossierOf(reread(play));
  if (!dossier) return createRot(play.kase, rot);
  const changed = Object.entries(rot).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Rot]),
  );
  if (changed.length > 0) amendRot(dossier, Object.fromEntries(changed));
  return dossier.document.file;
}

function showParts({ terminal, table }: Play, rot: Rot): void {
  const secrets = secretsOf(rot);
  for (const secret of secrets) {
    const same = secrets.filter(({ part }) => part === secret.part);
    const label = `${secret.part}${same.length > 1 ? ` ${same.indexOf(secret) + 1}` : ''}`;
    const text = `${secret.text}${isRevealed(table, secret) ? ' (revealed)' : ''}`;
    terminal.say(text, { lead: `  ${terminal.style.dim(label.padEnd(12))}` });
  }
}

export default defineCommand({
  flags: FLAGS,
  examples: [
    'rot',
    'rot --fear "being forgotten" --goal "to empty the street" --asset "a bought constable" --yes',
    'rot --question "Who still writes to her?" --yes',
  ],
  async run(call) {
    const { terminal } = call;
    const play = await openPlay(call);
    const known = dossierOf(play)?.rot;
    const example = pick(randomFor(play, 'rot'), READY_ROTS);
    let rot = withFlags(known ?? BLANK, call.flags);
    if (call.flags.asset && rot.assets.length > ASSETS && !play.kase.settings.houseRules) {
      refuse(
        `The Rot has three assets, and this would make ${rot.assets.length}.`,
        'Give fewer, or change one in the dossier’s own file.',
      );
    }
    const readyMade = !known && !terminal.interactive && secretsOf(rot).length === 0;
    if (readyMade) rot = example;
    terminal.print(...ruleLines(terminal, 'The Rot: for the GM’s eyes only'));
    showParts(play, rot);
    const keep = () => withLock(play.kase.dir, () => save(play, known ?? BLANK, rot));
    if (terminal.interactive) {
      // Answers are written into `rot` as they come, so that stopping half way loses none.
      await askRot(terminal, rot, example).catch(async (error) => {
        if (!(error instanceof Cancelled) || secretsOf(rot).length === 0) throw error;
        await keep();
        throw new Cancelled(`Saved so far. To go on: ${terminal.command('rot')}`);
      });
    }
    const file = await keep();
    const gaps = gapsIn(rot);
    terminal.print('');
    if (readyMade)
      terminal.say('This one is ready-made. A real fear from your table will do better.');
    if (gaps.length > 0) terminal.say(`It still needs ${listed(gaps)}.`);
    terminal.say(
      'It wants deniability: it acts subtly, and isolates them. None of it is published until you reveal it.',
    );
    terminal.print(`  ${terminal.path(file)}`);
  },
});
