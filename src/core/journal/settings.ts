import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { MECHANICS, THEMES } from '../games/looks.ts';
import type { Document } from './document.ts';
import { draftOf, isHoldingKey } from './draft.ts';
import { errorAt, type Fault, warningAt } from './fault.ts';
import { readFields } from './fields.ts';
import { type Field, loosely, mapping } from './header/field.ts';
import type { Sign } from './signs.ts';
import { slugOf } from './slug.ts';

/** The newest format of case that this release reads. A case stays in format 1 until it needs more. */
export const FORMAT = 3;

const text = (about: string) => z.string().optional().describe(about);
const list = (about: string) => z.array(z.string()).default([]).describe(about);
const flag = (about: string, usual = false) => z.boolean().default(usual).describe(about);

function isLanguage(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

const language = z
  .string()
  .overwrite((tag) => tag.replaceAll('_', '-'))
  .refine(isLanguage, 'Use a language code, such as en, en-GB or fr.')
  .optional();

/** The tag, if what was typed is one. */
export const languageIn = (typed?: string): string | undefined =>
  language.safeParse(typed?.trim()).data;

const labels = z.record(z.string(), z.unknown()).optional();

export const caseSchema = z.object({
  format: z.int().min(1).default(1).describe('The version of the file format. Leave it as it is.'),
  title: text("The name on the folder and the cover. Without it, the folder's name is used."),
  author: text("Who wrote it. Without it, the site's author is used."),
  summary: text(
    'A sentence or two for the shelf and for link previews. Keep the ending out of it.',
  ),
  cover: text(
    'The name of a picture in the content folder, for the front of the case and its books.',
  ),
  dedication: text('A few lines, which have a page to themselves in the books.'),
  rights: text('For the copyright page of the books, such as "All rights reserved".'),
  isbn: text('The number of the book, for its copyright page.'),
  mechanics: z
    .enum(MECHANICS)
    .optional()
    .describe('How much of the game the books show. Light keeps the cards and the tower.'),
  language: language.describe(
    'The language of the story, such as en-GB or fr, for every word around it and for its typography.',
  ),
  labels: labels.describe(
    'Your own words in place of Casefile’s, by key. The command "labels" lists the keys.',
  ),
  theme: z.enum(THEMES).optional().describe('The look of its pages. Without it, its game decides.'),
  games: z
    .array(z.string().overwrite(slugOf))
    .default([])
    .describe('The games opened in this case. A game whose files are here counts, listed or not.'),
  seed: text('Decides the virtual dice and cards. It is never published.'),
  warnings: list("Content warnings, shown before the case after the game's own."),
  avoid: list('Prompts never to show you: cards such as 5S, or topics such as illness.'),
  chapters: list('The names of files or folders, in reading order. The other chapters follow.'),
  properties: list('The header keys to show on a note, such as role. All others stay private.'),
  opening: text(
    "The first line of each new turn's file. {turn} and the set-up's answers, such as {killer}, are filled in.",
  ),
  draft: flag('Keeps the whole case out of the site and the books.'),
  sample: flag(
    'Marks a bundled case: no command changes it, and it leaves the site once you have your own.',
  ),
  houseRules: flag(
    'Builds a log that the rules forbid, as written, without the mark of a verified game.',
  ),
  fonts: list(
    'Your own .ttf or .otf files in the content folder, for scripts that the books lack, such as Chinese.',
  ),
  typeface: text('One of the files under "fonts", for the text of the books.'),
  textSize: z
    .number()
    .min(8)
    .max(16)
    .optional()
    .describe(
      'The size of the text in the PDF, from 8 to 16 points. Without it, the page decides.',
    ),
  coverFills: flag('Lets the cover picture fill the front of the books, cropped to fit.'),
  runOn: z
    .boolean()
    .optional()
    .describe(
      'Whether entries share pages in the PDF. Without it, short ones do if there are many.',
    ),
  lineBreaks: flag(
    'Keeps single line breaks, as in verse. Set it to false for hard-wrapped text.',
    true,
  ),
  notation: z
    .enum(['lonelog'])
    .optional()
    .describe('The notation of code fences that have no label.'),
  publishPrompts: flag(
    'Publishes the full prompt of each card drawn, imported ones too. Set it only if you have the right to.',
  ),
  extension: z
    .enum(['mdx', 'md'])
    .optional()
    .describe('The ending of new files. Obsidian opens only md.'),
});

export const siteSchema = z.object({
  title: text('The name of the whole site.'),
  author: text('Who wrote it, for each case that names nobody.'),
  url: z
    .string()
    .overwrite((url) => (url.includes('://') ? url : `https://${url}`))
    .refine(
      (url) => /^https?:/i.test(url) && URL.canParse(url),
      'Use an address such as https://example.org/journal/.',
    )
    .optional()
    .describe('Where the site will live, for the feed, the sitemap and link previews.'),
  language: language.describe('The language of each case that names none, such as en-GB or fr.'),
  labels: labels.describe('Your own words for the site, and for each case in its language.'),
  theme: z.enum(THEMES).optional().describe('One look for every case, in place of its own.'),
  stylesheet: text(
    'Your own CSS file in the content folder. Without it, site.css is used if it is there.',
  ),
  publish: z
    .array(z.string())
    .refine(
      (globs) => !globs.some((glob) => /^(true|false|yes|no)$/i.test(glob)),
      'List what may go out, such as ["Log/**"], or remove this line.',
    )
    .optional()
    .describe(
      'Globs from the content folder, such as Log/**. Only files that match can be published.',
    ),
  app: flag('Publishes the desk as an app at /play/, which holds nothing of your journal.'),
  lineBreaks: flag(
    'Keeps single line breaks in each case that does not say. Set it to false for hard-wrapped text.',
    true,
  ),
});

export type CaseSettings = z.output<typeof caseSchema>;
type SiteFile = z.output<typeof siteSchema>;

function strayKeys(document: Document, known: string[]): Fault[] {
  return [...(document.root.keys ?? [])].flatMap(([key, { line }]) => {
    if (key === '$schema' || known.some((name) => loosely(name) === loosely(key))) return [];
    if (known.includes('draft') && isHoldingKey(key)) return [];
    const near = known.find(
      (name) => distance(loosely(name), loosely(key)) <= (name.length > 5 ? 2 : 1),
    );
    const fix = near ? `Did you mean "${near}"?` : `Remove it, or use one of: ${known.join(', ')}.`;
    const cause = `"${key}" is not a setting, so it does nothing.`;
    // Without that list, more would go out than the writer meant.
    return (near === 'publish' ? errorAt : warningAt)({ file: document.file, line }, cause, fix);
  });
}

/** A faulty setting takes its default, so that `check` can go on to the rest of the files. */
function readSettings<Schema extends z.ZodObject>(document: Document | undefined, schema: Schema) {
  if (!document) return { settings: schema.parse({}), faults: [] };
  const { value, faults } = readFields(document, schema);
  const only = (keys: [string, Field][]) =>
    readFields({ ...document, root: mapping(1, new Map(keys)) }, schema).value;
  const rest = () => only([...(document.root.keys ?? [])].filter((pair) => only([pair])));
  return {
    settings: value ?? rest() ?? schema.parse({}),
    faults: [...faults, ...strayKeys(document, Object.keys(schema.shape))],
  };
}

export function readCaseSettings(document?: Document): {
  settings: CaseSettings;
  sign?: Sign;
  faults: Fault[];
} {
  const { settings, faults } = readSettings(document, caseSchema);
  if (!document) return { settings, faults };
  if (settings.format > FORMAT) {
    const refusal = errorAt(
      document.placeOf(['format']),
      `This case is in format ${settings.format}, from a newer Casefile. This one reads up to format ${FORMAT}.`,
      'Upgrade Casefile. Nothing in the case has been changed.',
    );
    return { settings: { ...settings, draft: true }, faults: [refusal] };
  }
  const { draft, sign, faults: unclear } = draftOf(document);
  const explained = [...unclear, ...(sign ? [sign] : [])];
  const others = faults.filter((fault) => !explained.some(({ line }) => line === fault.line));
  return { settings: { ...settings, draft }, sign, faults: [...others, ...unclear] };
}

export const readSiteFile = (document?: Document): { settings: SiteFile; faults: Fault[] } =>
  readSettings(document, siteSchema);
