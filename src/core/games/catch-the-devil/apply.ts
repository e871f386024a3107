import type {
  CharacterRuling,
  MoveEvent,
  NpcEvent,
  NpcRuling,
  RestEvent,
  Secret,
  TableEvent,
  Wound,
} from './log.ts';
import { givesCondition, isRevealed, type Npc, npcOf, type Standing, type Table } from './table.ts';
import { MOVES } from './terms.ts';

/**
 * The table after an event. It takes the event as written, allowed or not, so that a group with
 * house rules still has a table; `objectionTo` is what holds it to the rules.
 */
export function apply(table: Table, event: TableEvent): Table {
  switch (event.event) {
    case 'move':
      return change(table, event.who, (standing) => afterMove(standing, event));
    case 'rest':
      return change(table, event.who, (standing) => afterRest(standing, event));
    case 'fate':
      return change(table, event.who, (standing) => ({
        ...standing,
        status: event.fate === 'dead' ? 'dead' : 'alive',
      }));
    case 'npc':
      return { ...table, npcs: afterNpc(table, event) };
    case 'adjust':
      return 'who' in event
        ? change(table, event.who, (standing) => afterRuling(standing, event))
        : afterNpcRuling(table, event);
    case 'note':
      return event.public ? table : afterSecretNote(table, event.text);
    case 'reveal':
      return event.secrets.reduce(afterReveal, table);
    case 'scene':
      return table;
  }
}

function change(table: Table, id: string, next: (standing: Standing) => Standing): Table {
  const characters = table.characters.map((one) => (one.character.id === id ? next(one) : one));
  return { ...table, characters };
}

function withWounds(standing: Standing, wounds: readonly Wound[]): Standing {
  if (wounds.length === 0) return standing;
  const rolled = wounds.flatMap((wound) => (wound.variant ? [[wound.move, wound.variant]] : []));
  const wounded = [...standing.wounded, ...wounds.map((wound) => wound.move)];
  return {
    ...standing,
    wounded: MOVES.filter((one) => wounded.includes(one)),
    variants: { ...standing.variants, ...Object.fromEntries(rolled) },
  };
}

function afterRuling(standing: Standing, ruling: CharacterRuling): Standing {
  const { wounds = [], healed = [], shaken = standing.shaken, hurt = standing.hurt } = ruling;
  const wounded = standing.wounded.filter((move) => !healed.includes(move));
  const status = ruling.dead ? 'dead' : standing.status;
  return withWounds({ ...standing, wounded, shaken, hurt, status }, wounds);
}

function afterNpcRuling(table: Table, ruling: NpcRuling): Table {
  const npcs = table.npcs.map((npc) => {
    const { name, conditions = npc.conditions, threshold = npc.threshold } = ruling;
    return npc.name === name ? { name, threshold, conditions } : npc;
  });
  return { ...table, npcs };
}

function afterMove(standing: Standing, { move, band, wounds = [], dying }: MoveEvent): Standing {
  return {
    ...withWounds(standing, wounds),
    shaken: standing.shaken || (move === 'together' && band !== '10+'),
    hurt: standing.hurt + (move === 'harm' && band === '7-9' ? 1 : 0),
    status: dying ? 'dying' : standing.status,
  };
}

/** A quiet week includes a few hours of calm, and a week under care includes treatment too. */
function afterRest(standing: Standing, { rest, healed = [] }: RestEvent): Standing {
  return {
    ...standing,
    wounded: standing.wounded.filter((move) => !healed.includes(move)),
    shaken: standing.shaken && rest === 'treatment',
    hurt: rest === 'treatment' || rest === 'care' ? 0 : standing.hurt,
  };
}

function afterNpc(table: Table, { name, threshold, dice = [] }: NpcEvent): Npc[] {
  const known = npcOf(table, name);
  const before = known ?? { name, threshold: threshold ?? 0, conditions: 0 };
  const hits = dice.filter((die) => givesCondition(die, before)).length;
  const after = { ...before, conditions: before.conditions + hits };
  return known ? table.npcs.map((npc) => (npc === known ? after : npc)) : [...table.npcs, after];
}

function afterSecretNote(table: Table, text: string): Table {
  const note: Secret = { part: 'note', text, number: table.notes.length + 1 };
  return { ...table, notes: [...table.notes, note] };
}

/** A note's reveal covers one note that is already there, and no later one with the same words. */
function afterReveal(table: Table, secret: Secret): Table {
  const alike = table.notes.filter((note) => note.text === secret.text && !isRevealed(table, note));
  const note = alike.find(({ number }) => number === secret.number) ?? alike[0];
  const revealed = secret.part === 'note' ? note : secret;
  return revealed ? { ...table, revealed: [...table.revealed, revealed] } : table;
}
