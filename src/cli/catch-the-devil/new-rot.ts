import { ASSETS, type Rot, STEPS, type Step } from '../../games/catch-the-devil/rot.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { numbered, press, type } from './asking.ts';

const STEP_QUESTIONS: Record<Step, string> = {
  manifest: 'Make it manifest. What does it become, beyond the real?',
  amplify: 'Amplify it. How is it bigger, or further along?',
  acute: 'Make it acute. Why is it here, now, and for them?',
};

/** Fills in whatever `rot` still lacks. `example` is shown for a GM who is stuck. */
export async function askRot(terminal: Terminal, rot: Rot, example: Rot): Promise<void> {
  const ask = async (label: string, text: string, like?: string) => {
    const hint = like ? `For instance: ${like}` : 'Enter to go on';
    const answer = await type(terminal, { text }, hint);
    if (answer) terminal.say(answer, { lead: `  ${terminal.style.dim(label.padEnd(12))}` });
    return answer;
  };
  const lacking = () => STEPS.filter((step) => !rot.steps.some((taken) => taken.step === step));

  rot.fear ??= await ask('fear', 'Start from a real fear of someone at the table.', example.fear);
  let choosing = lacking().length > 0;
  while (choosing) {
    const left = lacking();
    const step = await press<Step | undefined>(
      terminal,
      { text: 'Work on the fear: each at least once, in any order.' },
      {
        keys: [
          ...numbered(STEPS, (one) => (left.includes(one) ? one : `${one} again`)),
          left[0]
            ? { key: 'enter', label: left[0], value: left[0] }
            : { key: 'enter', label: 'that is enough', value: undefined },
        ],
      },
    );
    const like = example.steps.find((taken) => taken.step === step)?.text;
    const text = step && (await ask(step, STEP_QUESTIONS[step], like));
    if (step && text) rot.steps.push({ step, text });
    else choosing = false;
  }
  rot.goal ??= await ask('goal', 'What does it want, that they stand in the way of?', example.goal);
  while (rot.assets.length < ASSETS) {
    const text = `What does it have? Asset ${rot.assets.length + 1} of ${ASSETS}.`;
    const asset = await ask('asset', text, example.assets[rot.assets.length]);
    if (!asset) break;
    rot.assets.push(asset);
  }
  for (;;) {
    const question = await (rot.questions.length === 0
      ? ask(
          'question',
          'In its own voice: what must it work out, to reach its goal?',
          example.questions[0],
        )
      : ask('question', 'Another question, in its own voice?'));
    if (!question) break;
    rot.questions.push(question);
  }
  rot.name ??= await ask('name', 'What do you call it, if anything?', example.name);
}
