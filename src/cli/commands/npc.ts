import { npcOf } from '../../games/catch-the-devil/table.ts';
import { tidy } from '../catch-the-devil/asking.ts';
import { npcJson } from '../catch-the-devil/board.ts';
import { DAMAGE_FLAGS } from '../catch-the-devil/damage.ts';
import { aboutFlag, facesIn } from '../catch-the-devil/flags.ts';
import { settleNpc } from '../catch-the-devil/npc.ts';
import { openPlay } from '../catch-the-devil/play.ts';
import { record } from '../catch-the-devil/record.ts';
import { defineCommand, JSON_FLAG, WrongCall } from '../command.ts';

export default defineCommand({
  arguments: [{ name: 'NAME', help: 'The NPC, new or known', required: true }],
  flags: {
    threshold: { kind: 'number', min: 2, max: 4, help: 'For a new NPC (default: 3)' },
    ...DAMAGE_FLAGS,
    dice: { kind: 'list', value: '2,5,6', help: 'Your own dice, one for each point of damage' },
    about: aboutFlag('Who they are, or what hurts them'),
    json: JSON_FLAG,
  },
  examples: ['npc "Sergeant Pike" --threshold 3', 'npc Pike --damage 3 --dice 2,5,6'],
  async run(call) {
    const { flags, terminal } = call;
    const name = tidy(call.args[0]);
    if (!name) throw new WrongCall('The NPC needs a name.');
    const given = { ...flags, about: tidy(flags.about), dice: facesIn('dice', flags.dice) };
    const { session, event, after } = await record(await openPlay(call), (play) =>
      settleNpc(play, name, given),
    );
    const npc = event.event === 'npc' && npcOf(after, event.name);
    if (npc && terminal.wantsJson) terminal.json({ session, ...event, ...npcJson(npc) });
  },
});
