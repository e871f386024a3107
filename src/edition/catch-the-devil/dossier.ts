import type { Secret } from '../../games/catch-the-devil/log.ts';
import { type Rot, SECRET_NAMES, secretsOf } from '../../games/catch-the-devil/rot.ts';
import type { Clean } from './cleaning.ts';
import type { ShownFact, ShownRot } from './model.ts';
import type { View } from './view.ts';

const HEADINGS: Partial<Record<Secret['part'], string>> = {
  asset: 'Its assets',
  question: 'Its questions',
};

/** The dossier as far as it may be shown. */
export function showRot(rot: Rot, view: View, cleanAt: (secret: Secret) => Clean): ShownRot {
  const shown: ShownRot = { name: 'The Rot', sections: [], incomplete: false };
  for (const secret of secretsOf(rot)) {
    const session = view.revealedIn(secret);
    shown.incomplete ||= session === undefined;
    const text = session !== undefined || view.gm ? cleanAt(secret)(secret.text ?? '') : '';
    if (!text) continue;
    const fact: ShownFact =
      session === undefined
        ? { text, secret: true }
        : { text, secret: false, revealed: `Session ${session}` };
    const heading = HEADINGS[secret.part] ?? SECRET_NAMES[secret.part];
    const last = shown.sections.at(-1);
    if (secret.part === 'name') shown.name = text;
    if (last?.heading === heading) last.facts.push(fact);
    else shown.sections.push({ heading, facts: [fact] });
  }
  return shown;
}
