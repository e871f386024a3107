import { addTo } from '../../common/lists.ts';
import type { Secret } from '../../games/catch-the-devil/log.ts';
import { type Rot, secretsOf } from '../../games/catch-the-devil/rot.ts';
import { group, type Panel } from '../../games/panels.ts';
import type { Clean } from './cleaning.ts';
import type { View } from './view.ts';

/** The Rot's dossier as far as it may be shown. `parts` is empty when none of it may. */
export function showRot(
  rot: Rot,
  { words, gm, revealedIn }: View,
  cleanAt: (secret: Secret) => Clean,
): { name: string; parts: Panel[]; rest: Panel[] } {
  let name = words.say('devil.rot');
  const sections = new Map<string, Panel[]>();
  for (const secret of secretsOf(rot)) {
    const { part } = secret;
    const number = revealedIn(secret);
    const text = number !== undefined || gm ? cleanAt(secret)(secret.text ?? '') : '';
    if (!text) continue;
    if (part === 'name') name = text;
    const note =
      number === undefined
        ? undefined
        : words.say('devil.rot.revealed', { session: words.say('devil.session', { number }) });
    const several = part === 'asset' || part === 'question';
    const title = words.say(several ? `devil.rot.${part}s` : 'devil.rot.part', { part });
    addTo(sections, title, { type: 'text', text, note, secret: !note });
  }
  const incomplete = !gm && secretsOf(rot).some((secret) => revealedIn(secret) === undefined);
  return {
    name,
    parts: [...sections].flatMap(([title, panels]) => group({ title }, panels)),
    rest: incomplete ? [{ type: 'withheld', text: words.say('devil.rot.withheld') }] : [],
  };
}
