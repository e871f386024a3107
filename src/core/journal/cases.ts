import { basename } from 'pathe';
import { remembered } from '../common/lists.ts';
import type { CaseFiles } from './case-files.ts';
import { ContentFolder, isMarkdown } from './content-folder.ts';
import { type Document, readYamlFile } from './document.ts';
import type { Fault } from './fault.ts';
import { gamesIn } from './games.ts';
import type { Journal } from './journal.ts';
import { type CaseSettings, readCaseSettings } from './settings.ts';
import { folderSign, type Sign } from './signs.ts';
import { inNaturalOrder, naturalOrder, slugOf, titleFrom } from './slug.ts';

export interface FoundCase extends CaseFiles {
  /** Its address on the site, and its name for `--case`. */
  slug: string;
  /** Its folder's name, fit to be a title. */
  readonly name: string;
  dir: string;
  /** The content folder that it lies in. */
  content: ContentFolder;
  /** Its case.yaml; a folder of plain Markdown has none. */
  settingsFile?: Document;
  settings: CaseSettings;
  /** What makes it a draft, if only a sign in its case.yaml or a folder around it does. */
  sign?: Sign;
  /** What is wrong in case.yaml. A command must stop on these before it writes in the case. */
  faults: Fault[];
  /** The names of its games, worked out when first asked for. `kindOf` gives the kind of each. */
  readonly games: string[];
}

/** The addresses at the top of the site, which no case may take. */
const RESERVED = /^(404|index|search|credits|pagefind|media|assets|fonts|feed|rss|sitemap)$/;

/** Notepad adds .txt unasked, and the file may be what keeps the case a draft. */
const CASE_YAML = /^case\.ya?ml(\.txt)?$/i;

export function caseSlugOf(folderName: string): string {
  const slug = slugOf(folderName);
  return RESERVED.test(slug) ? `${slug}-case` : slug;
}

const hasSettings = (content: ContentFolder, dir: string): boolean =>
  content.find(dir, CASE_YAML) !== undefined;

/** The nearest folders under this one, at any depth, that have a case.yaml. */
export const casesUnder = (content: ContentFolder, dir: string): string[] =>
  content
    .list(dir)
    .folders.flatMap((sub) => (hasSettings(content, sub) ? sub : casesUnder(content, sub)));

/** The files under a folder that no case.yaml there covers, since one may make them drafts. */
function plainFiles(content: ContentFolder, dir: string): string[] {
  if (hasSettings(content, dir)) return [];
  const { files, folders } = content.list(dir);
  return [...files, ...folders.flatMap((sub) => plainFiles(content, sub))];
}

function caseAt(content: ContentFolder, dir: string, own: string[]): FoundCase {
  const yaml = content.find(dir, CASE_YAML);
  const settingsFile = yaml ? readYamlFile(content.host, yaml) : undefined;
  const { settings, faults, sign: ownSign } = readCaseSettings(settingsFile);
  const sign = ownSign ?? (settingsFile && folderSign(content.writing, dir, settingsFile));
  // Many sites call the folder of their writing "content", which says nothing.
  const name = basename(dir) === 'content' ? 'journal' : basename(dir);
  let games: string[] | undefined;
  const sorted = new Map<string | undefined, string[]>();
  return {
    slug: caseSlugOf(name),
    get name() {
      return titleFrom(name);
    },
    dir,
    host: content.host,
    content,
    settingsFile,
    settings: sign ? { ...settings, draft: true } : settings,
    sign,
    faults,
    get games() {
      games ??= settingsFile ? gamesIn(this, settings.games) : [];
      return games;
    },
    files(folder) {
      const find = () => {
        const wanted = own.filter((sub) => !folder || basename(sub).toLowerCase() === folder);
        const loose = folder && folder !== '.' ? [] : content.list(dir).files;
        const inner = wanted.flatMap((sub) => plainFiles(content, sub));
        return inNaturalOrder([...loose, ...inner], dir.length + 1);
      };
      return [...remembered(sorted, folder, find)];
    },
  };
}

/** A case as it is now, for a command that had to wait for its lock. */
export function reopened({ content: before, dir, slug }: FoundCase): FoundCase {
  const content = new ContentFolder(before.journal);
  return Object.assign(caseAt(content, dir, content.list(dir).folders), { slug });
}

/**
 * Each folder with a case.yaml is a case, even when filed away in a plain folder. So is each top
 * folder with any other Markdown, and Markdown lying directly in the content folder makes one more.
 * A case.yaml there binds the plain folders into that one.
 */
export function findCases(journal: Journal | ContentFolder): FoundCase[] {
  const content = journal instanceof ContentFolder ? journal : new ContentFolder(journal);
  const { files, folders } = content.list(content.writing);
  const bound = hasSettings(content, content.writing);
  const plain = bound ? [] : folders.filter((dir) => plainFiles(content, dir).some(isMarkdown));
  const cases = [...casesUnder(content, content.writing), ...plain].map((dir) =>
    caseAt(content, dir, content.list(dir).folders),
  );
  // A read-me beside the cases is about the folder, and is nobody's story.
  const loose = files.some(
    (file) => isMarkdown(file) && !/^(readme|licen[cs]e)\./i.test(basename(file)),
  );
  if (bound || loose || (cases.length === 0 && files.some(isMarkdown))) {
    const top = caseAt(content, content.writing, bound ? folders : []);
    while (cases.some(({ slug }) => slug === top.slug)) top.slug += '-pages';
    cases.push(top);
  }
  return cases.sort((a, b) => naturalOrder(a.slug, b.slug));
}
