// Corrects a past turn by playing it again, with what was recorded as the default of each answer.
import { dequal } from 'dequal';
import { seededRandom } from '../../games/random.ts';
import { replayTurn, resumeTurn } from '../../games/solo/replay.ts';
import { storyFor, storyOf } from '../../games/solo/safety.ts';
import { virtualCard } from '../../games/solo/virtual.ts';
import { amendedBytes } from '../../journal/amend-file.ts';
import { type FoundCase, reopened } from '../../journal/cases.ts';
import { editedBytes } from '../../journal/edited-bytes.ts';
import { stopAt, stopOnErrors } from '../../journal/fault.ts';
import { changedMeanwhile, changePage } from '../../journal/history/store.ts';
import { seedOf } from '../../journal/new-case.ts';
import { type ReplayedTurn, readGame } from '../../journal/solo/game.ts';
import { readOwnPrompts } from '../../journal/solo/own-prompts.ts';
import { extensionOfFile } from '../../journal/solo/taken-back.ts';
import { readUnfinished } from '../../journal/solo/unfinished-turn.ts';
import { turnText } from '../../journal/solo/write-turn.ts';
import type { PlayContext } from '../cases.ts';
import type { Flow } from '../flow.ts';
import { fits, type Question, Refused, type Value } from '../question.ts';
import { today } from '../today.ts';
import { type SavedEvent, turnFlow } from './turn.ts';
import type { TurnEvent } from './turn-moves.ts';
import { nextInTurn } from './turn-questions.ts';
import type { Begun, Dealt, TurnState } from './turn-state.ts';

export interface Amending extends TurnState {
  old: ReplayedTurn;
  later: ReplayedTurn[];
}

/** The game as it stood before this turn. */
export function readPast(found: FoundCase, turn: number, byHand: string[]): Amending {
  const kase = reopened(found);
  const { ruleset, setup, turns, avoid, faults } = readGame(kase);
  const at = turns.findIndex(({ record }) => record.turn === turn);
  const [last, old] = [turns[at - 1], turns[at]];
  if (!ruleset || !setup || !last || !old) {
    stopOnErrors(faults);
    const fix =
      turns.length > 1 ? `Choose a turn from 1 to ${turns.length - 1}.` : 'Play one first.';
    throw stopAt({}, `There is no turn ${turn} to correct.`, fix);
  }
  const { prompts, inTurnFiles } = readOwnPrompts(kase.content.journal, ruleset.name);
  const words = {
    ruleset,
    answers: setup.answers,
    opening: kase.settings.opening,
    avoid,
    imported: { prompts, inTurnFiles },
  };
  const { table } = last;
  return {
    ...{
      kase,
      ruleset,
      setup,
      turns: turns.slice(0, at),
      avoid,
      words,
      last,
      table,
      old,
      warnings: [],
      isLastWritten: true,
    },
    ...{ die: table.rules.die, deck: table.rules.deck, towerChange: old.record.towerChange },
    byHand: ['roll', 'card', ...byHand],
    later: turns.slice(at + 1),
    progress: { refusals: 0, jots: [], settled: 0, title: '', date: '' },
  };
}

/** What the old record says to this question, or for a card that it lacks, what the deck gives. */
function recorded(state: Amending, key: string): Value | undefined {
  const { old, play, progress, ruleset, avoid } = state;
  const { record } = old;
  if (!play) return record.roll;
  const now = play.draws.at(-1);
  const same = record.draws.find(({ card }) => card === (progress.faceUp ?? now?.card));
  const pull = play.isFinalPull ? record.finalPull : same?.pulls?.[now?.pulls?.length ?? 0];
  if (key === 'card') {
    const card = record.draws[play.draws.length]?.card;
    if (card && !play.whyNot(card)) return card;
    const random = seededRandom(seedOf(state.kase), record.turn, 'card', play.draws.length);
    return state.deck === 'virtual' ? virtualCard(play, random) : undefined;
  }
  if (key === 'take' && same) {
    const story = storyFor(ruleset, same.card, avoid, progress.refusals);
    return same.dismissed
      ? 'dismiss'
      : same.readAs && story !== storyOf(ruleset, same, avoid)
        ? 'next'
        : 'take';
  }
  const answers: Record<string, Value | undefined> = {
    coin: same?.coin,
    'card-roll': same?.roll,
    'token-roll': record.tokenRoll,
    skip: pull === undefined ? undefined : pull === 'skipped',
    pull,
    return: same?.declined ? 'none' : same?.returned,
    fate: record.fate,
  };
  return answers[key];
}

function next(state: Amending): Question | undefined {
  const known = ['coin', 'card-roll', 'token-roll'].filter(
    (key) => state.play && recorded(state, key) !== undefined,
  );
  const question = nextInTurn({ ...state, byHand: [...state.byHand, ...known] });
  return question && offering(question, recorded(state, question.key));
}

/** The question with the recorded answer as its default, if that still answers it. */
export const offering = (question: Question, answer: Value | undefined): Question =>
  fits(question, answer) ? ({ ...question, default: answer } as Question) : question;

/** All that a correction depends on. */
export const versionOfPast = ({ table, old, later }: Pick<Amending, 'table' | 'old' | 'later'>) => [
  table,
  old.record,
  later.map(({ record }) => record),
];

/** A turn of either system, played again to its end. */
type Replayed = Begun & Pick<Amending, 'old' | 'later'>;

/** A later turn's counters only follow from the turns before it, so they are worked out afresh. */
interface Recount {
  file: string;
  counters: Record<string, number>;
}

/** Throws if a later turn could not have happened. */
function followLaterTurns({ kase, ruleset, play, later, old }: Replayed): Recount[] {
  const replay = ruleset.system?.replayTurn ?? replayTurn;
  const refuse = (turn: number, cause: string) =>
    new Refused(
      `Turn ${turn} could then not have happened: ${cause}`,
      `Nothing was changed. Correct turn ${turn} first, or take it back.`,
    );
  if (kase.settings.houseRules) return [];
  const recounts: Recount[] = [];
  let { table } = play;
  let before = old.table;
  for (const { record, document } of later) {
    const { counters } = replay(ruleset, table, record).table;
    const isRecounted = record.counters && !dequal(record.counters, counters);
    if (isRecounted) recounts.push({ file: document.file, counters });
    const replayed = replay(ruleset, table, isRecounted ? { ...record, counters } : record);
    const was = replay(ruleset, before, record);
    if (replayed.objection && !was.objection) throw refuse(record.turn, replayed.objection.cause);
    [table, before] = [replayed.table, was.table];
  }
  const begun = readUnfinished(kase, table.turn + 1)?.record;
  if (begun && table.ending) throw refuse(begun.turn, 'The game would be over.');
  if (!begun) return recounts;
  if (ruleset.system) throw refuse(begun.turn, 'It is half played, from the results as they were.');
  const clash = resumeTurn(ruleset, table, begun).objections.find(({ at }) => at.at(-1) === 'card');
  if (clash) throw refuse(begun.turn, clash.cause);
  return recounts;
}

export function saveAmended(state: Replayed): SavedEvent[] {
  const recounts = followLaterTurns(state);
  const { kase, words, play } = state;
  const { document } = state.old;
  const { file } = document;
  const when = {
    played: document.textOf(['played']) ?? today(),
    afterEvents: Number(document.textOf(['afterEvents'])) || 0,
  };
  const turn = { words, record: play.record, ending: play.table.ending, jots: [], ...when };
  const old = kase.host.files.read(file);
  const text = turnText(kase.host, turn, extensionOfFile(document), document);
  if (!changePage(kase.content.journal, file, old, editedBytes(old, text)))
    throw changedMeanwhile(file);
  for (const later of recounts) {
    const bytes = kase.host.files.read(later.file);
    const recounted = amendedBytes(bytes, 'counters', later.counters);
    if (!changePage(kase.content.journal, later.file, bytes, recounted))
      throw changedMeanwhile(later.file);
  }
  return [{ kind: 'written', file }];
}

/** `byHand` names more questions to ask, which the virtual parts would otherwise answer. */
export function amendFlow(
  journal: PlayContext,
  kase: FoundCase,
  turn: number,
  byHand: string[] = [],
): Flow<Amending, TurnEvent> {
  const inPlay = turnFlow(journal, kase);
  return {
    host: kase.host,
    dir: kase.dir,
    read: () => readPast(kase, turn, byHand),
    version: versionOfPast,
    next,
    answer(before, reply) {
      let state = inPlay.answer(before, reply).state as Amending;
      // The writer's words are in the file already, and virtual parts need no hand.
      for (
        let due = next(state);
        due && (due.kind === 'go' || due.key === 'jot');
        due = next(state)
      )
        state = inPlay.answer(state, { key: due.key, value: due.default as Value })
          .state as Amending;
      return { state, events: [] };
    },
    save: (state) => saveAmended(state as Amending & Dealt),
  };
}
