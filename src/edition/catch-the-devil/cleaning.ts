// Whatever was typed at the table goes through `Clean` before it is put in a sentence, so that a
// private span can neither be published nor swallow the words around it.

import type {
  Character,
  Secret,
  TableEvent,
  Variant,
  Wound,
} from '../../games/catch-the-devil/log.ts';

export type Clean = (text: string) => string;

/** A copy in which these fields are cleaned. One that is left empty is taken out. */
function cleaned<Key extends string, Item extends { [key in Key]?: string }>(
  item: Item,
  clean: Clean,
  ...keys: Key[]
): Item {
  const fields = keys.map((key) => [key, (item[key] && clean(item[key])) || undefined]);
  return { ...item, ...Object.fromEntries(fields) };
}

const cleanVariant = (variant: Variant, clean: Clean): Variant => ({
  ...cleaned(variant, clean, 'table'),
  name: clean(variant.name),
  line: clean(variant.line),
});

const cleanWounds = (wounds: Wound[] | undefined, clean: Clean): Wound[] | undefined =>
  wounds?.map(({ move, variant }) => ({ move, variant: variant && cleanVariant(variant, clean) }));

export const cleanSecret = ({ part, text }: Secret, clean: Clean): Secret =>
  cleaned({ part, text }, clean, 'text');

export function cleanCharacter(character: Character, clean: Clean, someone: string): Character {
  const { name, past, bond } = character;
  return {
    ...cleaned(character, clean, 'pronouns', 'faith', 'country', 'job', 'player'),
    name: clean(name) || someone,
    past: Object.fromEntries(
      Object.entries(past).map(([move, variant]) => [move, cleanVariant(variant, clean)]),
    ),
    bond: bond && cleaned(bond, clean, 'tie'),
  };
}

/** `npcName` gives each NPC a name that may be shown and that no other has. */
export function cleanEvent(event: TableEvent, clean: Clean, npcName: Clean): TableEvent {
  switch (event.event) {
    case 'move':
      return {
        ...cleaned(event, clean, 'about', 'risk', 'question', 'outcome'),
        modifiers: event.modifiers.map(({ from, value }) => ({ from: clean(from), value })),
        wounds: cleanWounds(event.wounds, clean),
      };
    case 'npc':
      return { ...cleaned(event, clean, 'about', 'outcome'), name: npcName(event.name) };
    case 'adjust':
      return 'who' in event
        ? { ...cleaned(event, clean, 'about'), wounds: cleanWounds(event.wounds, clean) }
        : { ...cleaned(event, clean, 'about'), name: npcName(event.name) };
    case 'fate':
      return cleaned(event, clean, 'about');
    case 'scene':
      return cleaned(event, clean, 'title');
    // The GM's own words are matched as typed, and cleaned only if they are to be shown.
    case 'note':
    case 'reveal':
    case 'rest':
      return event;
  }
}

/** Two NPCs whose names differ only in what is private must still be two. */
export function npcNamer(someone: string): (typed: string, clean: Clean) => string {
  const names = new Map<string, string>();
  return (typed, clean) => {
    const known = names.get(typed);
    if (known) return known;
    const plain = clean(typed) || someone;
    let name = plain;
    for (let copy = 2; [...names.values()].includes(name); copy++) name = `${plain} (${copy})`;
    names.set(typed, name);
    return name;
  };
}
