// Which sections of a PDF begin a new page, and which run on from the one before.
import { runsIn } from '../common/lists.ts';
import type { Manuscript } from './manuscript.ts';
import type { Section } from './plan.ts';

/** A section as the PDF sets it. */
export type SetSection = Section & {
  /** Whether it has a small heading. */
  compact?: boolean;
  /** Whether it may begin on the page of the section before it. */
  runsOn?: boolean;
  /** How many footnotes the entries before it in its stretch have. Its own are numbered after them. */
  footnotesBefore?: number;
  /** Whether its stretch was cut after it, so that the next goes on from its last page. */
  isCut?: boolean;
};

/** Sections that follow one another with no new page between them. */
export type Stretch = [SetSection, ...SetSection[]];

/** An entry of fewer words is short. It is about the most that fits under a full heading on A4. */
const SHORT = 300;
/** All of a book's entries run on if at least this share of them are short. */
const SHARE_OF_SHORT = 1 / 3;

/** All the lines of a stretch are held until it has pages, so a longer one is cut. */
const MOST_WORDS = 20_000;

export const wordsIn = (sections: Section[]): number =>
  sections.reduce((sum, { entry }) => sum + (entry?.words ?? 0), 0);

const isCharacter = ({ entry }: Section): boolean => entry?.kind === 'character';
const isShort = ({ entry }: Section): boolean => (entry?.words ?? 0) < SHORT;

/** Whether the book's entries share pages. All of its headings are then compact. */
export function runsEntriesOn({ sections, kase }: Manuscript): boolean {
  const story = sections.filter(
    (each) => each.kind === 'entry' && !each.epilogue && !isCharacter(each),
  );
  const short = story.filter(isShort).length;
  return kase.runOn ?? (short > 1 && short >= story.length * SHARE_OF_SHORT);
}

export function stretchesOf(book: Manuscript): Stretch[] {
  const { sections, storyOnly } = book;
  const runOn = runsEntriesOn(book);
  const set = sections.map((section): SetSection => {
    if (section.kind === 'note') return { ...section, compact: true, runsOn: true };
    if (section.matter !== 'body') return { ...section, compact: runOn };
    // Without its mechanics a character's sheet cannot fill a page, nor can a form.
    const isBare = storyOnly && (section.kind === 'form' || isCharacter(section));
    return { ...section, compact: runOn, runsOn: isBare || runOn };
  });
  const stretches = runsIn(set, (stretch, section) => {
    const previous = stretch.at(-1) as SetSection;
    if (!section.runsOn || previous.look !== section.look) return false;
    if (section.kind === 'note') return previous.kind === 'note';
    if (previous.matter !== 'body' || previous.kind === 'note' || opensOnRight(section))
      return false;
    return section.level >= previous.level;
  });
  return stretches.map(withFootnotesNumbered).flatMap(cutToLength);
}

function cutToLength(stretch: Stretch): Stretch[] {
  const pieces = runsIn(stretch, (piece) => wordsIn(piece) < MOST_WORDS);
  for (const piece of pieces.slice(0, -1)) (piece.at(-1) as SetSection).isCut = true;
  return pieces;
}

/** Sections that may share a page number their footnotes as one, so that no page has a number twice. */
function withFootnotesNumbered(stretch: Stretch): Stretch {
  // An epilogue shares its entry's footnotes.
  const before = new Map<string, number>();
  let count = 0;
  return stretch.map((section) => {
    const { entry } = section;
    if (!entry) return section;
    if (!before.has(entry.path)) {
      before.set(entry.path, count);
      count += entry.prose.footnotes.length;
    }
    return { ...section, footnotesBefore: before.get(entry.path) };
  }) as Stretch;
}

/** Whether a bound book begins the section on a right-hand page. */
export const opensOnRight = ({ kind, matter, part, level }: Section): boolean =>
  kind !== 'note' &&
  kind !== 'copyright' &&
  (matter === 'front' ||
    part !== undefined ||
    (kind === 'form' && matter === 'body' && level === 0));

export const leavesPageOpen = ({ matter, kind, isCut }: SetSection): boolean =>
  isCut || matter === 'back' || kind === 'note';

/** `previous` left its page open. The rest of a cut stretch may begin there, and so may back matter. */
export const mayShareAPage = (previous: SetSection, section: Section): boolean =>
  previous.isCut || (section.matter === 'back' && section.look === previous.look);
