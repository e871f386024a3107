import type { NpcEvent } from '../../games/catch-the-devil/log.ts';
import { npcOf, npcState, THRESHOLDS } from '../../games/catch-the-devil/table.ts';
import { counted } from '../../games/phrases.ts';
import { slugOf } from '../../journal/slug.ts';
import { numbered, press, typeNeeded } from './asking.ts';
import { npcBriefly } from './board.ts';
import { type Blow, isGiven, settleDamage } from './damage.ts';
import { askDice } from './dice.ts';
import { matching, type Play, randomForEvent, refuse } from './play.ts';
import { titleLines } from './show.ts';

export interface NpcGiven extends Blow {
  threshold?: number;
  dice?: number[];
  about?: string;
}

const USUAL_THRESHOLD = 3;

/** Part of a name will do for a known NPC, unless a threshold shows that a new one is meant. */
function nameMeant({ table }: Play, typed: string, { threshold }: NpcGiven): string {
  const found = matching(typed, table.npcs, (npc) => [npc.name]).filter(
    (npc) => threshold === undefined || slugOf(npc.name) === slugOf(typed),
  );
  if (found.length < 2) return found[0]?.name ?? typed;
  refuse(
    `"${typed}" could be more than one NPC.`,
    `Name one of: ${found.map((npc) => npc.name).join(', ')}. For a new one, give --threshold.`,
  );
}

async function settleThreshold({ terminal }: Play, above: string[]): Promise<number> {
  if (!terminal.interactive) return USUAL_THRESHOLD;
  const labels = ['frail', 'ordinary', 'hard'];
  const keys = THRESHOLDS.map((value, at) => ({ key: `${value}`, label: `${labels[at]}`, value }));
  return press(terminal, { above, text: 'What is their threshold?' }, { keys });
}

export async function settleNpc(
  play: Play,
  typed: string,
  given: NpcGiven = {},
): Promise<NpcEvent> {
  const { terminal } = play;
  const name = nameMeant(play, typed, given);
  const known = npcOf(play.table, name);
  const above = titleLines(terminal, known ? npcBriefly(known) : name);
  const threshold = given.threshold ?? (known ? undefined : await settleThreshold(play, above));
  const event: NpcEvent = { event: 'npc', name, threshold, about: given.about };
  if (!isGiven(given)) {
    if (given.dice || !known) return { ...event, dice: given.dice };
    if (!terminal.interactive) {
      refuse(
        `${name} is already in the story.`,
        'To harm them, give --damage. For someone new, give --threshold.',
      );
    }
  }
  const count = await settleDamage(terminal, above, given);
  if (given.dice && given.dice.length !== count) {
    refuse(
      `${count} damage rolls ${count} d6, and --dice has ${counted(given.dice.length, 'number')}.`,
      'Give one die for each point of damage, after skill and armour.',
    );
  }
  const rolling = { count, random: randomForEvent(play, 'dice') };
  const dice = given.dice ?? (await askDice(terminal, { above, text: `${count}d6` }, rolling));
  return { ...event, dice };
}

/** Picks an NPC to harm, or brings in a new one. */
export async function askNpc(play: Play): Promise<NpcEvent> {
  const { terminal, table } = play;
  const standing = table.npcs.filter((npc) => npcState(npc) !== 'dead').reverse();
  const picked =
    standing.length > 0 &&
    (await press(
      terminal,
      { text: 'Who is harmed?' },
      {
        rows: numbered(standing, npcBriefly).map((row) => ({ ...row, value: row.value.name })),
        keys: [{ key: 'n', label: 'bring in someone new', value: '' }],
      },
    ));
  if (picked) return settleNpc(play, picked);
  const name = await typeNeeded(terminal, { text: 'What is the NPC called?' });
  return settleNpc(play, name, {
    threshold: await settleThreshold(play, titleLines(terminal, name)),
  });
}
