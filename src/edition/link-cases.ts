import { inspectAttachment } from './attachment.ts';
import type { Loading } from './loading.ts';
import { allBlocks } from './map-prose.ts';
import { countWords, excerptOf, plainText } from './plain-text.ts';
import type { ReadCase } from './read-case.ts';
import { type Resolving, resolveEntry } from './resolve.ts';
import type { Published, Targets } from './targets.ts';

/** Photographs are large, so only a few are open at a time. */
const AT_ONCE = 4;

function attachmentsOf(page: Published, targets: Targets): string[] {
  const { blocks, footnotes } = page.read.written;
  return allBlocks([...blocks, ...footnotes.flat()]).flatMap((block) =>
    block.type === 'embed' && block.of.kind === 'name'
      ? (targets.attachment(block.of.name, page) ?? [])
      : [],
  );
}

/** Gives each entry of the cases its prose, links and backlinks. Returns the attachments in use. */
export async function linkCases(
  loading: Loading,
  cases: ReadCase[],
  neighbours: ReadCase[],
  targets: Targets,
): Promise<Set<string>> {
  const pagesOf = (home: ReadCase) => home.entries.map((read) => ({ home, read }));
  const pages = cases.flatMap(pagesOf);
  const used = new Set(
    [...pages, ...neighbours.flatMap(pagesOf)].flatMap((page) => attachmentsOf(page, targets)),
  );
  const attachments: Resolving['attachments'] = new Map();
  const waiting = used.values();
  const inspect = async () => {
    for (const file of waiting) {
      const found = await loading.cache.read(file, 'attachment', () => inspectAttachment(file));
      attachments.set(file, found);
      if ('media' in found && found.tagged) loading.withheld.push({ file, what: 'its metadata' });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, inspect));

  for (const page of pages) {
    const { prose, links } = resolveEntry(page, { targets, attachments, faults: loading.faults });
    // A picture alone is still something written.
    const words = countWords(plainText(prose)) || Math.min(1, prose.blocks.length);
    Object.assign(page.read.entry, { prose, links, words, excerpt: excerptOf(prose) });
  }
  for (const { kase } of cases) {
    const byPath = new Map(kase.entries.map((entry) => [entry.path, entry]));
    for (const entry of kase.entries)
      for (const path of entry.links) byPath.get(path)?.backlinks.push(entry.path);
  }
  return used;
}
