import type { SceneEvent } from '../../games/catch-the-devil/log.ts';
import { amendRot } from '../../journal/catch-the-devil/rot-file.ts';
import { slugOf } from '../../journal/slug.ts';
import { numbered, press, type } from './asking.ts';
import { dossierOf, type Play, refuse, reread } from './play.ts';

/** The Rot keeps at its last question until the GM names another. */
function currentQuestion({ journal }: Play, questions: readonly string[]): string | undefined {
  const asked = journal.sessions
    .flatMap(({ log }) => log?.events ?? [])
    .flatMap((event) => (event.event === 'scene' && event.question) || []);
  return asked.findLast((question) => questions.includes(question)) ?? questions[0];
}

/** A question in new words joins the dossier, from where it can be revealed. */
function inWords(play: Play, typed: string): string {
  const dossier = dossierOf(reread(play));
  const questions = dossier?.rot.questions ?? [];
  const known = questions.find((question) => slugOf(question) === slugOf(typed));
  if (dossier && !known) amendRot(dossier, { questions: [...questions, typed] });
  return known ?? typed;
}

async function settleQuestion(play: Play, typed?: string): Promise<string | undefined> {
  const { terminal } = play;
  if (typed?.toLowerCase() === 'none') return undefined;
  if (typed && !/^\d+$/.test(typed)) return inWords(play, typed);
  const questions = dossierOf(play)?.rot.questions ?? [];
  if (typed) {
    const list = questions.map((question, at) => `\n${at + 1}. ${question}`).join('');
    return (
      questions[Number(typed) - 1] ??
      refuse(
        `The Rot has no question ${typed}.`,
        `Give --question a new one in words${list && ', or:'}${list}`,
      )
    );
  }
  const current = currentQuestion(play, questions);
  if (!terminal.interactive || !current) return current;
  const picked = await press<string | boolean>(
    terminal,
    { text: 'Which of the Rot’s questions does it advance?' },
    {
      rows: numbered(questions, (question) => question),
      keys: [
        { key: 'enter', label: `question ${questions.indexOf(current) + 1}`, value: current },
        { key: 'n', label: 'a new one', value: true },
        { key: '0', label: 'none', value: false },
      ],
    },
  );
  if (picked !== true) return picked || undefined;
  const fresh = await type(terminal, { text: 'What does the Rot ask itself?' });
  return fresh && inWords(play, fresh);
}

export async function settleScene(
  play: Play,
  given: { title?: string; question?: string } = {},
): Promise<SceneEvent> {
  const { terminal } = play;
  const asks = terminal.interactive && !given.title;
  const title = asks ? await type(terminal, { text: 'What is the scene called?' }) : given.title;
  return { event: 'scene', title, question: await settleQuestion(play, given.question) };
}
