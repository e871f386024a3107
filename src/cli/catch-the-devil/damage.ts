import { damageOf, WEAPONS } from '../../games/catch-the-devil/moves.ts';
import { type Flags, type FlagValues, WrongCall } from '../command.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { press } from './asking.ts';

export const DAMAGE_FLAGS = {
  damage: { kind: 'number', min: 0, max: 10, help: 'The damage, before skill and armour' },
  weapon: {
    kind: 'choice',
    choices: Object.keys(WEAPONS) as (keyof typeof WEAPONS)[],
    help: 'In place of --damage: they do 1, 1, 2, 2, 3 and 3',
  },
  skilled: { kind: 'switch', help: 'From a very skilled fighter: +1 damage' },
  armour: { kind: 'switch', help: 'Against armour: −1 damage' },
} as const satisfies Flags;

export type Blow = Partial<FlagValues<typeof DAMAGE_FLAGS>>;

export const isGiven = ({ damage, weapon, skilled, armour }: Blow): boolean =>
  damage !== undefined || Boolean(weapon || skilled || armour);

/** The damage after skill and armour. With nobody to ask, an unnamed weapon is a fist. */
export async function settleDamage(
  terminal: Terminal,
  above: string[],
  blow: Blow,
): Promise<number> {
  if (blow.damage !== undefined && blow.weapon) {
    throw new WrongCall('Give --damage or --weapon, not both.');
  }
  const known = blow.weapon ? WEAPONS[blow.weapon] : blow.damage;
  if (known !== undefined || !terminal.interactive) return damageOf(known ?? WEAPONS.fist, blow);
  const fight = { skilled: blow.skilled, armour: blow.armour };
  const mark = (on?: boolean) => (on ? '●' : '○');
  for (;;) {
    const weapon = (value: number, label: string) => ({
      key: String(value),
      label: `${label.padEnd(22)}${damageOf(value, fight)} damage`,
      value,
    });
    const choice = await press<number | keyof typeof fight>(
      terminal,
      { above, text: 'What does the damage?' },
      {
        rows: [
          weapon(1, 'a fist or a baton'),
          weapon(2, 'a pistol or big knife'),
          weapon(3, 'a rifle or explosive'),
        ],
        keys: [
          { key: 's', label: `${mark(fight.skilled)} very skilled, +1`, value: 'skilled' },
          { key: 'a', label: `${mark(fight.armour)} armour, −1`, value: 'armour' },
        ],
      },
    );
    if (typeof choice === 'number') return damageOf(choice, fight);
    fight[choice] = !fight[choice];
  }
}
