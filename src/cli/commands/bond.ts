import { tidy } from '../catch-the-devil/asking.ts';
import { BOND_FLAGS, bondLater } from '../catch-the-devil/bond.ts';
import { WHO } from '../catch-the-devil/flags.ts';
import { characterCalled, openPlay } from '../catch-the-devil/play.ts';
import { defineCommand } from '../command.ts';

export default defineCommand({
  arguments: [WHO, { name: 'OTHER', help: 'The character to bond with' }],
  flags: {
    as: BOND_FLAGS.as,
    tie: BOND_FLAGS.tie,
    keep: { kind: 'switch', help: 'Keep their own name, faith, country and job' },
  },
  examples: ['bond Mara Ilya --as coworker --tie "they share the night shift"'],
  async run(call) {
    const [name, bond] = call.args as [string, string?];
    const play = await openPlay(call);
    const given = { ...call.flags, bond, tie: tidy(call.flags.tie) };
    await bondLater(play, characterCalled(play, name).character, given);
  },
});
