import { groupBy } from '../common/lists.ts';
import { type Loaded, type LoadOptions, loadEdition } from '../edition/load.ts';
import type { DeadLink } from '../edition/loading.ts';
import { keyOf } from '../edition/name-index.ts';
import { findCases } from '../journal/cases.ts';
import { type Fault, warningAt } from '../journal/fault.ts';
import { readOwnRulesets } from '../journal/solo/rulesets.ts';
import { overlayFaults } from '../journal/solo/translation.ts';
import { tableWarnings } from '../journal/tray/tables.ts';
import { caseCalled } from '../play/cases.ts';

export interface CheckOptions
  extends Pick<LoadOptions, 'host' | 'contentDir' | 'projectDir' | 'cache'> {
  /** Only this case. One that is not found is one more fault, to be listed with the rest. */
  caseName?: string;
}

/** One for each name, at its first link. */
const deadLinkWarnings = (links: DeadLink[]): Fault[] =>
  [...groupBy(links, ({ name }) => keyOf(name)).values()].map((same) => {
    const { name, ...place } = same[0] as DeadLink;
    const these =
      same.length > 1 ? `${same.length} links to "${name}" lead` : `The link to "${name}" leads`;
    const fix = 'Correct the name, or start a page that has it.';
    return warningAt(place, `${these} nowhere, and readers get plain words.`, fix);
  });

/** What would be published and withheld, with every fault in the journal and its drafts. */
export async function check({
  caseName,
  cache,
  host,
  contentDir,
  projectDir,
}: CheckOptions): Promise<Loaded> {
  const journal = { host, contentDir, projectDir };
  const slug = caseName && (caseCalled(findCases(journal), caseName)?.slug ?? caseName);
  const deadLinks: DeadLink[] = [];
  const loaded = await loadEdition({
    ...journal,
    audience: 'public',
    slug,
    cache,
    thorough: true,
    deadLinks,
  });
  loaded.faults.push(...deadLinkWarnings(deadLinks));
  if (slug) return loaded;
  const isNew = (fault: Fault) =>
    !loaded.faults.some(({ file, line }) => file === fault.file && line === fault.line);
  // A case has its own copy of its game, so a faulty ruleset stops no build and is told here.
  const inRulesets = [...readOwnRulesets(journal).faults, ...overlayFaults(journal).filter(isNew)];
  return { ...loaded, faults: [...loaded.faults, ...inRulesets, ...tableWarnings(journal)] };
}
