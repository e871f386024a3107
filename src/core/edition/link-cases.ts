import { remembered } from '../common/lists.ts';
import type { Written, WrittenProse } from '../journal/prose/tree.ts';
import { inspectAttachment, inspectDataPicture } from './attachment.ts';
import type { Entry } from './edition.ts';
import type { Loading } from './loading.ts';
import { allBlocks } from './map-prose.ts';
import { forEachFile } from './media.ts';
import { showNamedPicture } from './named-pictures.ts';
import { countWords, excerptOf, plainText } from './plain-text.ts';
import { propertiesPanel } from './properties.ts';
import type { ReadCase } from './read-case.ts';
import type { ReadEntry } from './read-entry.ts';
import { type Resolving, resolveEntry } from './resolve.ts';
import type { Published, Targets } from './targets.ts';

const knownEmbeds = new WeakMap<WrittenProse, Written[]>();

/** Remembered, since the readers' view asks of every page after each save. */
const embedsOf = ({ read }: Published): Written[] =>
  remembered(knownEmbeds, read.written, ({ blocks, footnotes }) =>
    allBlocks([...blocks, ...footnotes.flat()]).flatMap((block) =>
      block.type === 'embed' ? block.of : [],
    ),
  );

function recordLinks({ home, read: { entry } }: Published, links: Published[]): void {
  const homes = new Map<Entry, ReadCase>();
  for (const to of links) homes.set(to.read.entry, to.home);
  for (const [target, itsHome] of homes) {
    if (itsHome !== home) {
      const from = { slug: home.kase.slug, path: entry.path };
      target.backlinksElsewhere = [...(target.backlinksElsewhere ?? []), from];
    } else if (target !== entry) {
      entry.links.push(target.path);
      target.backlinks.push(entry.path);
    }
  }
}

interface Linking {
  onProgress?(done: number): void;
  /** An entry to give its prose anew, when the rest are linked already. */
  only?: ReadEntry;
}

/** Gives each entry of the cases its prose, links and backlinks. Returns the attachments in use. */
export async function linkCases(
  loading: Loading,
  cases: ReadCase[],
  neighbours: ReadCase[],
  targets: Targets,
  { onProgress = () => {}, only }: Linking,
): Promise<Set<string>> {
  const pagesOf = (home: ReadCase) => home.entries.map((read) => ({ home, read }));
  const pages = cases.flatMap(pagesOf);
  const all = [...pages, ...neighbours.flatMap(pagesOf)];
  const embeds = all.flatMap((page) => embedsOf(page).map((of) => ({ page, of })));
  const pictures = cases.flatMap(({ pictures }) => pictures);
  const used = new Set([
    ...embeds.flatMap(
      ({ page, of }) => (of.kind === 'name' && targets.attachment(of.name, page.read.file)) || [],
    ),
    ...pictures.flatMap(({ name, place }) => targets.attachment(name, place.file) ?? []),
  ]);
  const attachments: Resolving['attachments'] = new Map();
  await forEachFile(loading.content.host, [...used], onProgress, async (file) => {
    const found = await loading.cache.read(file, 'attachment', () =>
      inspectAttachment(loading.content.host, file),
    );
    attachments.set(file, found);
    if ('media' in found && found.tagged) loading.withheld.push({ file, what: 'its metadata' });
  });
  for (const picture of pictures) {
    const { name, place } = picture;
    const found = attachments.get(targets.attachment(name, place.file) ?? '');
    showNamedPicture(loading, picture, found, targets.isPrivate(name, place.file));
  }
  for (const { page, of } of embeds) {
    const { file } = page.read;
    if (of.kind === 'data' && file)
      attachments.set(
        of,
        await loading.cache.read(file, of.uri, () =>
          inspectDataPicture(loading.content.host, file, of.uri),
        ),
      );
  }

  const pageOf = new Map(all.map((page) => [page.read, page]));
  for (const page of only ? pages.filter(({ read }) => read === only) : pages) {
    const { entry, properties = [], mentions = [] } = page.read;
    const { prose, links } = resolveEntry(page, { targets, attachments, loading });
    // A picture alone is still something written.
    const words = countWords(plainText(prose)) || Math.min(1, prose.blocks.length);
    Object.assign(entry, { prose, words, excerpt: excerptOf(prose) });
    const panel = propertiesPanel(properties, (name) => {
      const { home, read } = targets.page(name, page) ?? {};
      if (home && read) links.push({ home, read });
      return home === page.home ? read?.entry.path : undefined;
    });
    if (panel.length > 0) entry.before = panel;
    if (!only) recordLinks(page, [...links, ...mentions.flatMap((read) => pageOf.get(read) ?? [])]);
  }
  return used;
}
