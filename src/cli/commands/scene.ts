import { tidy } from '../catch-the-devil/asking.ts';
import { openPlay } from '../catch-the-devil/play.ts';
import { recordOne } from '../catch-the-devil/record.ts';
import { settleScene } from '../catch-the-devil/scene.ts';
import { defineCommand, JSON_FLAG } from '../command.ts';

export default defineCommand({
  arguments: [{ name: 'TITLE', help: 'What the scene is called; it is published' }],
  flags: {
    question: {
      kind: 'text',
      value: 'N|TEXT|none',
      help: 'The Rot’s question that it advances, kept secret (default: the last one)',
    },
    json: JSON_FLAG,
  },
  examples: ['scene "The weir" --question 2', 'scene "Night bus" --question "Who would miss her?"'],
  async run(call) {
    const given = { title: tidy(call.args[0]), question: tidy(call.flags.question) };
    await recordOne(await openPlay(call), (play) => settleScene(play, given));
  },
});
