import { tidy } from '../catch-the-devil/asking.ts';
import { openPlay } from '../catch-the-devil/play.ts';
import { recordOne } from '../catch-the-devil/record.ts';
import { defineCommand, JSON_FLAG, WrongCall } from '../command.ts';

export default defineCommand({
  arguments: [{ name: 'TEXT', help: 'The note, in quotes', required: true }],
  flags: {
    public: { kind: 'switch', help: 'Publish it in the log (default: secret until revealed)' },
    json: JSON_FLAG,
  },
  examples: ['note "Pike has the second key"', 'note "They burn the ledger." --public'],
  async run(call) {
    const text = tidy(call.args[0]);
    if (!text) throw new WrongCall('The note is empty.');
    const event = { event: 'note', text, public: call.flags.public || undefined } as const;
    await recordOne(await openPlay(call), () => event);
  },
});
