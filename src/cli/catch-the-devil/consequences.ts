// The choices that a result calls for, each taken from a flag, else asked, else left to the dice.

import type { MoveEvent, Wound } from '../../games/catch-the-devil/log.ts';
import { type Demands, demandsOf } from '../../games/catch-the-devil/moves.ts';
import type { Standing } from '../../games/catch-the-devil/table.ts';
import { variantOf } from '../../games/catch-the-devil/tables.ts';
import {
  MOVE_NAMES,
  type Move,
  REACTION_NAMES,
  REACTIONS,
  type Reaction,
} from '../../games/catch-the-devil/terms.ts';
import { listed } from '../../games/phrases.ts';
import { pick } from '../../games/random.ts';
import { slugOf } from '../../journal/slug.ts';
import { numbered, press, type, yesOrNo } from './asking.ts';
import { askDice } from './dice.ts';
import { pickMoves } from './pick-moves.ts';
import { type Play, randomForEvent, refuse } from './play.ts';
import type { Roll } from './show.ts';

/** With virtual dice the result is not known beforehand, so what it does not call for is unused. */
export interface Choices {
  /** A number from the list, or the words. */
  question?: string;
  reaction?: Reaction;
  wounds?: Move[];
  variants?: number[];
  dying?: boolean;
}

interface Settling {
  play: Play;
  standing: Standing;
  demands: Demands;
  given: Choices;
  /** The roll, to keep in sight. */
  above: string[];
}

async function settleQuestion({ play, demands, given, above }: Settling) {
  const { terminal, tables } = play;
  if (!demands.question) return undefined;
  const typed = given.question;
  if (typed) {
    const isNumber = /^\d+$/.test(typed);
    const found = isNumber
      ? tables.questions[Number(typed) - 1]
      : tables.questions.find((question) => slugOf(question) === slugOf(typed));
    if (found || (demands.question === 'any' && !isNumber)) return found ?? typed;
    refuse(
      isNumber ? `There is no question ${typed}.` : 'Below 10, the question comes from the list.',
      `Give --question a number:\n${tables.questions.map((text, at) => `${at + 1}. ${text}`).join('\n')}`,
    );
  }
  if (!terminal.interactive) return undefined;
  const question = { above, text: 'What do they ask?' };
  if (demands.question === 'any') return type(terminal, question);
  return press<string | undefined>(terminal, question, {
    rows: numbered(tables.questions, (text) => text),
    keys: [{ key: 'enter', label: 'leave it out of the log', value: undefined }],
  });
}

async function settleReaction({ play, demands, given, above }: Settling) {
  if (!demands.reaction) return undefined;
  if (given.reaction) return given.reaction;
  if (!play.terminal.interactive) return pick(randomForEvent(play, 'reaction'), REACTIONS);
  const text = `Which reaction does the ${demands.reaction === 'gm' ? 'GM' : 'player'} pick?`;
  const rows = numbered(REACTIONS, (reaction) => REACTION_NAMES[reaction]);
  return press(play.terminal, { above, text }, { rows });
}

async function settleWounds({ play, standing, demands, given, above }: Settling) {
  const { count, from } = demands.wounds;
  const wanted = given.wounds ?? [];
  // When there is a choice, a move that cannot be wounded is passed on for the rules to refuse.
  const named = from.length > count ? wanted : wanted.filter((move) => from.includes(move));
  const picking = { count, from, named: named.slice(0, count), above, verb: 'wounded' };
  const moves = await pickMoves(play, standing, picking);
  // Variants go in the order of --wound, or of only those moves that need one.
  const faces = given.variants ?? [];
  const order = faces.length >= wanted.length ? [...new Set([...wanted, ...moves])] : undefined;
  const fresh = moves.filter((move) => !standing.variants[move]);
  const wounds: Wound[] = [];
  for (const move of moves) {
    if (!fresh.includes(move)) {
      wounds.push({ move });
      continue;
    }
    const face = faces[(order ?? fresh).indexOf(move)];
    const text = `${MOVE_NAMES[move]} is wounded for the first time. Roll its variant.`;
    const die = { count: 1, random: randomForEvent(play, move) };
    const [number = 1] = face ? [face] : await askDice(play.terminal, { above, text }, die);
    wounds.push({ move, variant: variantOf(play.tables, move, number) });
  }
  return wounds.length > 0 ? wounds : undefined;
}

async function settleDying({ play: { terminal }, standing, demands, given, above }: Settling) {
  if (demands.dying !== 'gm') return demands.dying === 'yes';
  if (given.dying || !terminal.interactive) return given.dying;
  const text = `No move is left to wound. Is ${standing.character.name} dying?`;
  return yesOrNo(terminal, { above, text }, false);
}

type Consequences = Pick<MoveEvent, 'question' | 'reaction' | 'wounds' | 'dying'>;

function unusedFlags(given: Choices, { question, reaction, wounds = [], dying }: Consequences) {
  const rolled = wounds.filter((wound) => wound.variant).length;
  const unused = {
    '--question': given.question && !question,
    '--reaction': given.reaction && !reaction,
    '--wound': given.wounds?.some((move) => !wounds.some((wound) => wound.move === move)),
    '--variant': (given.variants?.length ?? 0) > rolled,
    '--dying': given.dying && !dying,
  };
  return Object.entries(unused).flatMap(([flag, is]) => (is ? flag : []));
}

export async function settleConsequences(
  play: Play,
  standing: Standing,
  { move, band }: Roll,
  given: Choices,
  above: string[],
): Promise<Consequences> {
  const settling = { play, standing, demands: demandsOf(standing, move, band), given, above };
  const settled = {
    question: await settleQuestion(settling),
    reaction: await settleReaction(settling),
    wounds: await settleWounds(settling),
    dying: (await settleDying(settling)) || undefined,
  };
  const unused = unusedFlags(given, settled);
  if (unused.length > 0) play.terminal.warn(`This result did not need all of ${listed(unused)}.`);
  return settled;
}
