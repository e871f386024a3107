// The one judge of what the rules allow, for an event about to be recorded and for one replayed.

import { counted, signed } from '../phrases.ts';
import type {
  CharacterRuling,
  MoveEvent,
  NpcEvent,
  NpcRuling,
  RestEvent,
  TableEvent,
  Wound,
} from './log.ts';
import { bandOf, demandsOf, HEALS, modifiersOf, sumOf, totalOf } from './moves.ts';
import { npcOf, npcState, type Standing, standingOf, type Table, THRESHOLDS } from './table.ts';
import { bandSign, MOVE_NAMES, type Move } from './terms.ts';
import { modifiersText } from './wording.ts';

/** Why the rules forbid the event at this table, as a sentence; nothing when they allow it. */
export function objectionTo(table: Table, event: TableEvent): string | undefined {
  if (event.event === 'npc') return objectToNpc(table, event);
  if ('name' in event) return objectToNpcRuling(table, event);
  if (!('who' in event)) return undefined;
  const standing = standingOf(table, event.who);
  if (!standing) return `There is no character "${event.who}".`;
  const { name } = standing.character;
  if (standing.status === 'dead') return `${name} is dead.`;
  if (event.event === 'adjust') return objectToRuling(standing, event);
  if (event.event === 'rest') return objectToRest(standing, event);
  if (event.event === 'fate') {
    return standing.status === 'dying' ? undefined : `${name} is not dying.`;
  }
  return objectToSum(standing, event) ?? objectToChoices(standing, event);
}

function objectToDice(dice: readonly number[]): string | undefined {
  const odd = dice.find((die) => !Number.isInteger(die) || die < 1 || die > 6);
  return odd === undefined ? undefined : `A six-sided die cannot show ${odd}.`;
}

function objectToSum(standing: Standing, event: MoveEvent): string | undefined {
  const { move, dice, modifiers, total, band } = event;
  if (dice.length !== 2) return `A move rolls two dice, not ${dice.length}.`;
  if (move === 'risk' && !event.stat) return 'Take a Risk needs a stat.';
  if (move === 'harm' && !((event.damage ?? -1) >= 0)) {
    return 'Suffer Harm needs a damage of 0 or more.';
  }
  const due = modifiersOf(standing, event);
  if (!event.asRolled && sumOf(due) !== sumOf(modifiers)) {
    const adds = `${signed(sumOf(due))} (${modifiersText(due)})`;
    return `${standing.character.name} adds ${adds} to this roll, not ${signed(sumOf(modifiers))}.`;
  }
  const sum = totalOf(dice, modifiers);
  if (sum !== total) return `The dice and modifiers come to ${sum}, not ${total}.`;
  if (bandOf(move, total) !== band) {
    return `A total of ${total} is a ${bandSign(bandOf(move, total))}, not a ${bandSign(band)}.`;
  }
  return objectToDice(dice);
}

function objectToChoices(standing: Standing, event: MoveEvent): string | undefined {
  const { name } = standing.character;
  const demands = demandsOf(standing, event.move, event.band);
  const result = `A ${bandSign(event.band)} on ${MOVE_NAMES[event.move]}`;
  const wounds = event.wounds ?? [];
  if (demands.reaction && !event.reaction) return `${result} calls for a reaction.`;
  if (!demands.reaction && event.reaction) return `${result} calls for no reaction.`;
  const whyNot = objectToWounds(standing, wounds);
  if (whyNot) return whyNot;
  const { count, from } = demands.wounds;
  const spared = wounds.find(({ move }) => !from.includes(move));
  if (spared) return `${result} cannot wound ${MOVE_NAMES[spared.move]}.`;
  if (wounds.length !== count)
    return `${result} wounds ${counted(count, 'move')} here, not ${wounds.length}.`;
  if (demands.dying === 'yes' && !event.dying) return `${result} leaves ${name} dying.`;
  if (demands.dying === 'no' && event.dying) return `${result} does not leave ${name} dying.`;
  return undefined;
}

function objectToWounds(standing: Standing, wounds: readonly Wound[]): string | undefined {
  if (wounds.length === 0) return undefined;
  for (const { move, variant } of wounds) {
    const whose = `${standing.character.name}’s ${MOVE_NAMES[move]}`;
    const kept = standing.variants[move];
    if (standing.wounded.includes(move)) return `${whose} is already wounded.`;
    if (kept && variant) return `${whose} keeps its variant, ${kept.name}, for good.`;
    if (!kept && !variant) return `${whose} is wounded for the first time, so it needs a variant.`;
  }
  if (new Set(wounds.map((wound) => wound.move)).size < wounds.length)
    return 'The same move cannot be wounded twice at once.';
  return objectToDice(wounds.flatMap((wound) => wound.variant?.number ?? []));
}

function objectToHealing(standing: Standing, healed: readonly Move[]): string | undefined {
  const whole = healed.find((move) => !standing.wounded.includes(move));
  return whole && `${standing.character.name}’s ${MOVE_NAMES[whole]} is not wounded.`;
}

const objectToRuling = (standing: Standing, ruling: CharacterRuling): string | undefined =>
  objectToWounds(standing, ruling.wounds ?? []) ?? objectToHealing(standing, ruling.healed ?? []);

function objectToNpcRuling(table: Table, { name, threshold }: NpcRuling): string | undefined {
  if (!npcOf(table, name)) return `There is no NPC "${name}".`;
  return THRESHOLDS.includes(threshold ?? 2) ? undefined : 'A threshold is 2, 3 or 4.';
}

function objectToRest(standing: Standing, { rest, healed = [] }: RestEvent): string | undefined {
  const { name } = standing.character;
  if (standing.status === 'dying' && HEALS[rest] > 0) {
    return `${name} is dying, and cannot heal until they are saved.`;
  }
  const whyNot = objectToHealing(standing, healed);
  if (whyNot) return whyNot;
  const due = Math.min(HEALS[rest], standing.wounded.length);
  const distinct = new Set(healed).size;
  if (distinct === due) return undefined;
  return `This rest restores ${counted(due, 'move')}, not ${distinct}.`;
}

function objectToNpc(table: Table, { name, threshold, dice = [] }: NpcEvent): string | undefined {
  const npc = npcOf(table, name);
  if (!npc && !THRESHOLDS.includes(threshold ?? 0)) {
    return `${name} needs a threshold of 2, 3 or 4.`;
  }
  if (npc && threshold !== undefined && threshold !== npc.threshold) {
    return `${name} already has a threshold of ${npc.threshold}.`;
  }
  if (npc && npcState(npc) === 'dead') return `${name} is dead.`;
  return objectToDice(dice);
}
