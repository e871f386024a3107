import type { RevealEvent, Secret } from '../../games/catch-the-devil/log.ts';
import { secretsOf } from '../../games/catch-the-devil/rot.ts';
import { isRevealed } from '../../games/catch-the-devil/table.ts';
import { secretText } from '../../games/catch-the-devil/telling.ts';
import { WrongCall } from '../command.ts';
import { Cancelled } from '../terminal/cancelled.ts';
import { numbered, press, yesOrNo } from './asking.ts';
import { dossierOf, type Play, refuse } from './play.ts';

export type Part = Secret['part'] | 'all';

/** The GM's secrets of one kind, revealed or not. `all` is the whole dossier, without the notes. */
function secretsIn(play: Play, part: Part): Secret[] {
  if (part === 'note') return play.table.notes;
  const dossier = dossierOf(play);
  const whole: Secret[] = dossier ? [...secretsOf(dossier.rot), { part: 'prose' }] : [];
  return whole.filter((secret) => part === 'all' || secret.part === part);
}

const hidden = ({ table }: Play, secrets: Secret[]): Secret[] =>
  secrets.filter((secret) => !isRevealed(table, secret));

/** Nothing is revealed by default: among several, the GM must say which. */
export function settleReveal(play: Play, part: Part, which?: string): RevealEvent {
  const all = secretsIn(play, part);
  if (all.length === 0) {
    const maker = play.terminal.command(part === 'note' ? 'note' : 'rot');
    refuse(`There is no ${part === 'all' ? 'Rot' : part} to reveal.`, `Write it first: ${maker}`);
  }
  const whole = part === 'all' || which === 'all' || (!which && all.length === 1);
  const one = all[Number(which) - 1];
  if (!whole && !one) {
    const list = all.map((secret, at) => `  ${at + 1}. ${secret.text ?? secretText(secret)}`);
    throw new WrongCall(
      [`After "${part}", say which by its number, or "all":`, ...list].join('\n'),
    );
  }
  const secrets = hidden(play, one && !whole ? [one] : all);
  if (secrets.length === 0) refuse('That is already revealed.', 'There is nothing to do.');
  return { event: 'reveal', secrets };
}

const GROUPS: Record<string, Secret['part'][]> = {
  'what it is': ['name', 'fear', 'manifest', 'amplify', 'acute', 'goal'],
  'an asset': ['asset'],
  'a question': ['question'],
  'a secret note': ['note'],
  'the dossier’s prose': ['prose'],
};

export async function askReveal(play: Play): Promise<RevealEvent> {
  const { terminal } = play;
  const dossier = hidden(play, secretsIn(play, 'all'));
  const left = [...dossier, ...hidden(play, play.table.notes).reverse()];
  if (left.length === 0) {
    refuse('There is no secret left to reveal.', `To write the Rot: ${terminal.command('rot')}`);
  }
  // Two steps, so that no list outgrows the screen and no single slip reveals anything.
  const rows = numbered(Object.entries(GROUPS), ([label]) => label)
    .map((row) => ({ ...row, value: left.filter(({ part }) => row.value[1].includes(part)) }))
    .filter(({ value }) => value.length > 0);
  const keys = dossier.length > 0 ? [{ key: 'a', label: 'all of the Rot', value: dossier }] : [];
  const question = { text: 'What comes to light? It will be published.' };
  const group = await press(terminal, question, { rows, keys });
  if (group !== dossier) {
    const label = (secret: Secret) => secretText(secret).replace(/^(An asset|A \w+): /, '');
    const secret = await press(terminal, question, { rows: numbered(group, label) });
    return { event: 'reveal', secrets: [secret] };
  }
  const text = 'Reveal the whole dossier, with its prose?';
  if (!(await yesOrNo(terminal, { text }, false))) throw new Cancelled();
  return { event: 'reveal', secrets: dossier };
}
