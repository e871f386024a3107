import { languageIn } from '../core/journal/settings.ts';
import { abandonOpening, readOpening } from '../core/journal/unfinished-opening.ts';
import {
  type CaseChoices,
  canNameCase,
  type GameToOpen,
  LANGUAGE_FIX,
  type Opening,
  openingFlow,
} from '../core/play/open-case.ts';
import { Cancelled } from '../output/cancelled.ts';
import { type Context, type Flags, type FlagValues, textFlag, WrongCall } from './command.ts';
import { type Front, runFlow } from './run-flow.ts';
import { askYesNo } from './terminal/ask.ts';

export const CASE_FLAGS = {
  title: textFlag('The name on the folder and the cover'),
  author: textFlag('Your name, as the site and the book should give it', 'NAME'),
  language: textFlag('The language that you write in, such as fr', 'TAG'),
  seed: textFlag('Decides the virtual dice and cards (default: random)'),
  extension: {
    kind: 'choice',
    choices: ['mdx', 'md'],
    help: 'The ending of new files; Obsidian opens only md',
  },
} as const satisfies Flags;

export function caseChoices(name: string | undefined, flags: object): CaseChoices {
  if (name !== undefined && !canNameCase(name)) {
    throw new WrongCall(
      `"${name}" cannot name a case. Use a few words joined by hyphens, such as the-locksmith.`,
    );
  }
  const { title, author, language, seed, extension } = flags as FlagValues<typeof CASE_FLAGS>;
  if (language !== undefined && !languageIn(language))
    throw new WrongCall(`--language does not take "${language}". ${LANGUAGE_FIX}`);
  return { name, title, author, language, seed, extension };
}

/** Asks the questions that open a case, from where an interrupted set-up stopped if there is one. */
export async function openCase<Event, Choices extends CaseChoices>(
  context: Context,
  game: GameToOpen<Event, Choices>,
  choices: Choices,
  front: Front<Opening<Event, Choices>, Event>,
): Promise<void> {
  const { terminal } = context;
  const isSaved = () => readOpening(context, choices.name)?.game === game.name;
  const question = 'A set-up was interrupted. Pick it up where it stopped?';
  if (terminal.interactive && isSaved() && !(await askYesNo(terminal, question, true)))
    abandonOpening(context);
  await runFlow(terminal, openingFlow(context, game, choices), front).catch((error) => {
    if (!(error instanceof Cancelled && isSaved())) throw error;
    throw new Cancelled(`Your answers are kept. "${terminal.command('new')}" picks up from here.`);
  });
}
