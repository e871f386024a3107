// A turn from the roll to its file.

import type { Rules } from '../../games/catch-me/log.ts';
import { followTurn } from '../../games/catch-me/replay.ts';
import { endingFor } from '../../games/catch-me/safety.ts';
import type { Table } from '../../games/catch-me/table.ts';
import { TurnInPlay } from '../../games/catch-me/turn-in-play.ts';
import { counted } from '../../games/phrases.ts';
import { seededRandom } from '../../games/random.ts';
import type { FoundCase } from '../../journal/cases.ts';
import { type CatchMeState, currentState } from '../../journal/catch-me/game.ts';
import { readOwnPrompts } from '../../journal/catch-me/own-prompts.ts';
import { findTakenBack, holdsWriting } from '../../journal/catch-me/taken-back.ts';
import {
  clearUnfinished,
  damagedTurn,
  readUnfinished,
  saveUnfinished,
  type UnfinishedTurn,
} from '../../journal/catch-me/unfinished-turn.ts';
import { writeTurn } from '../../journal/catch-me/write-turn.ts';
import type { Document } from '../../journal/document.ts';
import { errorAt, FaultError, stopOnErrors, warningAt } from '../../journal/fault.ts';
import { seedOf } from '../../journal/new-case.ts';
import type { Context, FlagValues } from '../command.ts';
import { countTableEvents } from '../table-events.ts';
import { askYesNo } from '../terminal/ask.ts';
import { Cancelled } from '../terminal/cancelled.ts';
import { waitForEnter } from '../terminal/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { today } from '../today.ts';
import { type Given, givenBy, impliedRoll, type MOVE_FLAGS, skipPlayed } from './given.ts';
import { showDeal, showEnding, showFarewell, showHeading } from './narration.ts';
import { refusedMove, takeRoll } from './real-parts.ts';
import type { PART_FLAGS } from './set-up.ts';
import { playOut, type Sitting } from './sitting.ts';
import { showTable } from './table-view.ts';

export type TurnFlags = FlagValues<typeof MOVE_FLAGS & typeof PART_FLAGS> & {
  'blank-page': boolean;
};

async function deal(
  terminal: Terminal,
  table: Table,
  parts: Pick<Rules, 'die' | 'deck'>,
  given: Given,
  seed: string,
): Promise<TurnInPlay> {
  const { die, deck } = parts;
  const typed = given.roll ?? (die === 'none' ? undefined : impliedRoll(given));
  if (terminal.interactive) {
    showTable(terminal, table);
    if (typed === undefined && die === 'virtual') await waitForEnter(terminal, 'Roll the die');
  }
  const play = new TurnInPlay(
    table,
    await takeRoll(terminal, die, typed, seededRandom(seed, table.turn + 1, 'roll')),
  );
  showDeal(terminal, play.roll, die !== 'none');
  const cards = counted(play.roll, 'card');
  const rolled = die === 'none' ? '' : `You roll ${play.roll}. `;
  const onTop = play.forcedCard ? 'Put the Ace of Hearts on top of the deck. ' : '';
  const dealing =
    deck === 'real' ? `${onTop}Deal ${cards} face down.` : `The deck gives you ${cards}.`;
  terminal.say(rolled + dealing, { lead: '  ' });
  return play;
}

function resume(
  terminal: Terminal,
  kase: FoundCase,
  table: Table,
  unfinished: UnfinishedTurn,
  given: Given,
): TurnInPlay {
  const { play, objections } = followTurn(table, unfinished.record);
  const impossible = objections.find(({ at }) => at.at(-1) === 'card');
  if (impossible) throw damagedTurn(kase, impossible.cause);
  skipPlayed(given, unfinished);
  const drawn = play.draws.map(({ card }) => card).join(' ');
  terminal.say(
    `\nPicking up where you stopped. You rolled ${play.roll}${drawn && `, and have drawn ${drawn}`}.`,
    { lead: '  ' },
  );
  return play;
}

/** A flag that was never used is a slip, unless an ending came first. */
function refuseLeftovers({ terminal, play, given }: Sitting): void {
  if (play.table.ending) return;
  if (!terminal.interactive && given.cards?.length) {
    throw refusedMove(
      `A roll of ${play.roll} deals ${counted(play.roll, 'card')}, which leaves ${given.cards.join(' ')} over.`,
      'Correct --roll or --cards.',
    );
  }
  if (!terminal.interactive && given.pulls.length > 0) {
    throw refusedMove(
      `--pulls has ${counted(given.pulls.length, 'pull')} more than these cards call for.`,
      'Correct --pulls or --cards.',
    );
  }
  terminal.report(
    given.returns.map((card) =>
      warningAt(
        {},
        `No card called for a return, so ${card} did not go back.`,
        'If a card was mistyped, take the turn back with undo.',
      ),
    ),
  );
}

async function earlierWords(
  terminal: Terminal,
  kase: FoundCase,
  { table, setup, avoid }: CatchMeState,
): Promise<Document | undefined> {
  const earlier = findTakenBack(kase, table.turn + 1);
  if (earlier?.faults.length) {
    terminal.report([
      warningAt(
        { file: earlier.file },
        'Your earlier words for this turn are here, under a header that cannot be read.',
        'Copy them into the new file.',
      ),
    ]);
    return undefined;
  }
  if (!earlier || !holdsWriting(earlier, setup.killer.name, avoid)) return undefined;
  const question = 'You had written in this turn before you took it back. Bring those words back?';
  return !terminal.interactive || (await askYesNo(terminal, question, true)) ? earlier : undefined;
}

function reshuffleReminder(terminal: Terminal, { table, tableAfter }: TurnInPlay): void {
  const back = tableAfter.deck.slice(table.deck.length);
  if (back.length > 0 && !table.ending)
    terminal.say(`Shuffle ${back.join(' ')} back into the deck.`, { lead: '  ' });
}

/** Plays the next turn of a case that the caller has locked, and gives the path of its file. */
export async function takeTurn(
  { terminal, contentDir }: Context,
  kase: FoundCase,
  flags: TurnFlags,
): Promise<string> {
  const state = currentState(kase);
  const { table, setup, avoid } = state;
  if (table.ending) {
    throw new FaultError(
      errorAt(
        { file: state.last.document.file },
        `This case is closed: the game ended in turn ${table.turn}.`,
        `Open another with "${terminal.command('new')}", or take the ending back with "${terminal.command('undo')}".`,
      ),
    );
  }
  const own = readOwnPrompts(contentDir);
  stopOnErrors(own.faults);
  terminal.report(state.warnings);
  const given = givenBy(flags, table.rules);
  const parts = { die: flags.die ?? table.rules.die, deck: flags.deck ?? table.rules.deck };
  if (parts.die !== table.rules.die && table.rules.die === 'none') {
    throw refusedMove('This case is played with no die.', 'Leave out --die.');
  }
  const seed = seedOf(kase);
  const unfinished = readUnfinished(kase, table.turn + 1);

  showHeading(terminal, `${kase.settings.title ?? kase.name} · Turn ${table.turn + 1}`);
  const play = unfinished
    ? resume(terminal, kase, table, unfinished, given)
    : await deal(terminal, table, parts, given, seed);
  const progress = unfinished ?? { refusals: 0, jots: [], settled: 0 };
  // Flags can be typed again, so only a turn that asks questions needs saving as it goes.
  const save = (): void =>
    void (terminal.interactive && saveUnfinished(kase, { ...progress, record: play.record }));
  const sitting: Sitting = {
    terminal,
    play,
    progress,
    given,
    deck: parts.deck,
    seed,
    avoid,
    ownPrompts: own.prompts,
    save,
    primed: false,
  };
  let earlier: Document | undefined;
  try {
    await playOut(sitting);
    refuseLeftovers(sitting);
    showTable(terminal, play.tableAfter);
    if (parts.deck === 'real') reshuffleReminder(terminal, play);
    if (play.table.ending)
      await showEnding(terminal, endingFor(play.table.ending, play.draws.at(-1), avoid));
    if (!flags['blank-page']) earlier = await earlierWords(terminal, kase, state);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    throw new Cancelled(
      `The table is left as it lies. "${terminal.command('turn')}" picks up from this card.`,
    );
  }

  const jots = [...progress.jots];
  const last = play.draws.length - 1;
  jots[last] = [jots[last], ...given.jots].filter(Boolean).join('\n\n');
  const file = writeTurn(
    kase,
    {
      record: play.record,
      ending: play.table.ending,
      jots,
      killer: setup.killer.name,
      avoid,
      played: today(),
      afterEvents: await countTableEvents(kase),
    },
    earlier,
  );
  clearUnfinished(kase);
  terminal.say(
    earlier ? '\nYour earlier words are back in this update:' : '\nWrite your update in:',
  );
  terminal.print(`  ${terminal.style.bold(terminal.path(file))}`);
  if (play.table.ending) showFarewell(terminal);
  return file;
}
