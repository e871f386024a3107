// Asks the tools that keep a folder whether they would publish a page.
import { dirname, join } from 'pathe';
import type { FoundCase } from '../journal/cases.ts';
import { type ContentFolder, isMarkdown } from '../journal/content-folder.ts';
import { type Document, parseDocument, readDocument } from '../journal/document.ts';
import { optsIn, restrictionOf } from '../journal/draft.ts';
import { errorAt, type Fault } from '../journal/fault.ts';
import { isUnder } from '../journal/tools/patterns.ts';
import type { Hold, JournalPages, OptIn, PageList, Tool } from '../journal/tools/tool.ts';
import type { Loading } from './loading.ts';
import { isOffList, NOT_ON_LIST, publishListOf } from './publish-list.ts';

export const documentAt = ({ content, cache }: Loading, file: string): Document =>
  cache.read(file, 'document', () => readDocument(content.host, file));

interface LoadedJournal extends JournalPages {
  /** Whether any page says yes under a key. */
  uses(key: string): boolean;
}

const journals = new WeakMap<ContentFolder, LoadedJournal>();

function journalOf(loading: Loading): LoadedJournal {
  const { content, cache } = loading;
  const read = (file: string) => documentAt(loading, file);
  const pages = () => content.filesUnder(content.writing).filter(isMarkdown).map(read);
  const used = new Map<string, boolean>();
  const uses = (key: string) => {
    const hasKey = (page: Document) => cache.read(page.file, `key ${key}`, () => optsIn(page, key));
    if (!used.has(key)) used.set(key, pages().some(hasKey));
    return used.get(key) === true;
  };
  const journal = journals.get(content) ?? { now: Date.now(), read, pages, uses };
  journals.set(content, journal);
  return journal;
}

/** The lists, such as mdBook's SUMMARY.md, by which the tools over a folder put pages in order. */
export const pageListsOver = (loading: Loading, dir: string): PageList[] =>
  loading.content.toolsOver(dir).flatMap((tool) => tool.lists?.(journalOf(loading)) ?? []);

/** Where tools publish only what is chosen, one tool's choice is enough. */
function notOptedIn(loading: Loading, page: Document, tools: Tool[]): Hold | undefined {
  const asked = tools
    .flatMap(({ optIn }) => optIn ?? [])
    .filter(({ key, onceUsed }) => !onceUsed || journalOf(loading).uses(key));
  const isChosen = ({ key, includes, byHand }: OptIn) =>
    optsIn(page, key) || includes?.(page.file, false) || (byHand && publishListOf(loading.content));
  if (!asked[0] || asked.some(isChosen)) return undefined;
  const { key, byHand } = asked[0];
  return {
    what: `a file without "${key}: true", which this journal's own tool asks for`,
    fix: `To publish it, put "${key}: true" in its header${byHand ? ', or list it under "publish" in site.yaml' : ''}.`,
    unchosen: true,
  };
}

function restricted(page: Document, tools: Tool[]): Hold | undefined {
  const passwordKeys = tools.flatMap(({ passwordKey }) => passwordKey?.toLowerCase() ?? []);
  const { key, line } = restrictionOf(page, passwordKeys) ?? {};
  if (!key) return undefined;
  return {
    line,
    what: `a page with "${key}", which is for some readers only`,
    fix: `To publish it for everyone, take "${key}" out of its header.`,
  };
}

const holdsOn = (loading: Loading, page: Document, tools: Tool[]): Hold[] =>
  tools.flatMap((tool) => tool.holds?.(page, journalOf(loading)) ?? []);

/** Why a page is left out by its own tool, or by the site's `publish` list. */
export function toolHoldOn(
  loading: Loading,
  found: FoundCase,
  page: Document,
): Omit<Hold, 'unchosen'> | undefined {
  if (isOffList(loading.content, page.file)) return NOT_ON_LIST;
  const tools = loading.content.toolsOver(dirname(page.file));
  const hold = [
    restricted(page, tools),
    ...holdsOn(loading, page, tools),
    notOptedIn(loading, page, tools),
    // A game's files were written for Casefile, and not for the tool around them.
  ].find((each) => each && !(each.unchosen && found.games.length > 0));
  if (!hold) return undefined;
  const { unchosen: _, ...reason } = hold;
  return reason;
}

/** The hold that a page with no header of its own would get in a folder. */
const holdOnFolder = (loading: Loading, dir: string, tools: Tool[]): Hold | undefined =>
  holdsOn(loading, parseDocument('', join(dir, 'page.md')), tools).find((hold) => !hold.unchosen);

/** The folders that are held back with their attachments, such as a draft bundle in Hugo. */
export function heldBundles(loading: Loading, published: string[]): string[] {
  const { content } = loading;
  const toolsOf = (dir: string) => content.toolsOver(dir).filter(({ hasBundles }) => hasBundles);
  const isUnpublished = (dir: string) => !published.some((file) => isUnder(dir, file));
  const under = (dir: string): string[] =>
    content.list(dir).folders.flatMap((sub) => {
      if (!holdOnFolder(loading, sub, toolsOf(sub))) return under(sub);
      // A page may override a cascade, and its pictures then go out with it.
      if (isUnpublished(sub)) return sub;
      return published.some((file) => dirname(file) === sub) ? [] : under(sub);
    });
  return under(content.writing);
}

/** Why a whole case is left out. Its case.yaml would otherwise show its title and its summary. */
export function toolHoldOnCase(loading: Loading, found: FoundCase): Hold | undefined {
  const { content } = loading;
  if (!found.settingsFile) return undefined;
  const files = found.files();
  if (files.every((file) => isOffList(content, file))) return files[0] ? NOT_ON_LIST : undefined;
  const tools = content.toolsOver(found.dir);
  const marked = (page: Document) => holdsOn(loading, page, tools).find((hold) => !hold.unchosen);
  const hold = holdOnFolder(loading, found.dir, tools);
  const isHeld = (file: string) => marked(documentAt(loading, file));
  return hold && files.filter(isMarkdown).every(isHeld) ? hold : undefined;
}

/** The errors for rules over a page that we cannot follow. A `publish` list answers them all. */
export function unknownRulesOver({ content }: Loading, page: Document): Fault[] {
  if (publishListOf(content)) return [];
  return content
    .toolsOver(dirname(page.file))
    .flatMap(({ name, unknownRules }) =>
      (unknownRules?.(page) ?? []).map(({ rule, ...place }) =>
        errorAt(
          place,
          `${name} has ${rule} here, which may keep words from readers. Casefile cannot follow it.`,
          'Put any such words in <Secret> tags. Then list what may go out in site.yaml, such as publish: ["Log/**"].',
        ),
      ),
    );
}
