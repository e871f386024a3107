// The table: one key picks a character and one a move. The menu is wiped at each press, so the
// screen reads as the log of the evening.

import type { Standing } from '../../core/games/catch-the-devil/table.ts';
import { MOVE_NAMES, MOVES } from '../../core/games/catch-the-devil/terms.ts';
import { faultsOf } from '../../core/journal/failure.ts';
import { pickRuling, ruleOnCharacter } from '../../core/play/catch-the-devil/adjust.ts';
import { pickAmendment } from '../../core/play/catch-the-devil/amend.ts';
import { bondLater } from '../../core/play/catch-the-devil/bond.ts';
import { MOVE_KEYS } from '../../core/play/catch-the-devil/consequences.ts';
import type { TableScript } from '../../core/play/catch-the-devil/flow.ts';
import { characterCalled, type Game, openGame } from '../../core/play/catch-the-devil/game.ts';
import { logOf } from '../../core/play/catch-the-devil/log.ts';
import { bonusText, makeMove } from '../../core/play/catch-the-devil/move.ts';
import { pickNpc } from '../../core/play/catch-the-devil/npc.ts';
import { addOutcome, outcomeWanted } from '../../core/play/catch-the-devil/outcome.ts';
import { inline, listOf, numbered } from '../../core/play/catch-the-devil/questions.ts';
import { decideFate, restEveryone, restOne } from '../../core/play/catch-the-devil/rest.ts';
import { pickReveal } from '../../core/play/catch-the-devil/reveal.ts';
import { beginScene, questionInPlay, takeNote } from '../../core/play/catch-the-devil/scene.ts';
import { seating } from '../../core/play/catch-the-devil/session.ts';
import { undoEvent } from '../../core/play/catch-the-devil/undo.ts';
import { Cancelled } from '../../output/cancelled.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { padTo, widthOf } from '../terminal/text.ts';
import { press } from './asking.ts';
import { showBoard, standingLine, statsText } from './board.ts';
import { perform } from './perform.ts';
import { showLog, titleLines } from './show.ts';

const ACTIONS: Record<string, { label: string; script?: TableScript }> = {
  s: { label: 'scene', script: beginScene },
  n: { label: 'NPC', script: pickNpc },
  j: { label: 'jot a note', script: takeNote },
  r: { label: 'reveal', script: pickReveal },
  e: { label: 'everyone rests', script: restEveryone },
  g: { label: 'GM’s ruling', script: pickRuling },
  t: { label: 'table' },
  l: { label: 'log' },
  a: { label: 'amend', script: pickAmendment },
  u: { label: 'undo', script: (game) => undoEvent(game, true) },
  q: { label: 'quit' },
};

async function askCharacterAction(terminal: Terminal, standing: Standing): Promise<TableScript> {
  const { dim, red } = terminal.style;
  const { id, name, pronouns } = standing.character;
  const moves = numbered(MOVES, (move) => {
    const bonus = move === 'risk' ? '' : bonusText(standing, { move });
    const wound = standing.wounded.includes(move) && red(`■ ${standing.variants[move]?.name}`);
    const label = `${MOVE_NAMES[move].padEnd(18)}${bonus.padEnd(4)}${wound || ''}`.trimEnd();
    return { shortcut: MOVE_KEYS[move], label };
  });
  const above = [...titleLines(terminal, name, pronouns), `  ${dim(statsText(standing))}`];
  const choice = await press(terminal, above, [
    ...moves,
    inline('e', 'rest or heal', 'rest'),
    inline('g', 'GM’s ruling', 'ruling'),
    ...(standing.character.bond ? [] : [inline('b', 'their bond', 'bond')]),
    ...(standing.status === 'dying' ? [inline('f', 'their fate', 'fate')] : []),
  ]);
  if (choice === 'ruling') return (game) => ruleOnCharacter(game, id);
  if (choice === 'bond') return (game) => bondLater(game, id);
  if (choice === 'fate') return (game) => decideFate(game, id);
  return (game) => (choice === 'rest' ? restOne(game, id) : makeMove(game, id, choice));
}

/** The key of an action, or `@` and a character's id. */
async function askAction(terminal: Terminal, game: Game): Promise<string> {
  const [cast, wanted] = [seating(game), outcomeWanted(game)];
  const widest = Math.max(0, ...cast.map(({ character }) => widthOf(character.name)));
  const label = (one: Standing) =>
    `${padTo(one.character.name, widest)}  ${standingLine(terminal, one)}`;
  const rows = listOf(cast, (one) => [`@${one.character.id}`, label(one)]);
  try {
    return await press(
      terminal,
      ['', terminal.style.dim('┄'.repeat(terminal.columns))],
      [
        ...rows.filter((_, at) => cast[at]?.status !== 'dead'),
        ...(wanted ? [{ shortcut: 'o', value: 'o', label: `write down ${wanted}` }] : []),
        ...(questionInPlay(game) ? [inline('?', 'the Rot’s question', '?')] : []),
        ...Object.entries(ACTIONS).map(([key, { label }]) => inline(key, label, key)),
      ],
    );
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    // Escape is also how the GM backs out of a move, so one press too many must not end the evening.
    const above = ['', `  ${terminal.style.bold('Leave the table? Everything is saved.')}`];
    return press(terminal, above, [inline('enter', 'play on', ''), inline('q', 'quit', 'q')]).catch(
      () => 'q',
    );
  }
}

/** Shows a secret until Enter is pressed, and then wipes it. */
const showUntilEnter = (terminal: Terminal, text: string): Promise<string> =>
  press(terminal, ['', ...terminal.linesOf(text, '  ')], [inline('enter', 'hide it', '')]);

/** Runs until the GM leaves, and gives the game as it then stands. */
export async function runTable(terminal: Terminal, start: Game): Promise<Game> {
  let game = start;
  for (;;) {
    const action = await askAction(terminal, game);
    if (action === 'q') return game;
    try {
      game = openGame(game);
      if (action === 't') showBoard(terminal, game);
      if (action === 'l') showLog(terminal, logOf(game), false);
      if (action === '?') await showUntilEnter(terminal, `The Rot: ${questionInPlay(game)}`);
      if (action === 'o') await perform(terminal, game, addOutcome);
      const script = action.startsWith('@')
        ? await askCharacterAction(terminal, characterCalled(game, action.slice(1)))
        : ACTIONS[action]?.script;
      if (script) await perform(terminal, game, script);
      game = openGame(game);
    } catch (error) {
      if (!(error instanceof Cancelled)) terminal.report(faultsOf(error));
    }
  }
}
