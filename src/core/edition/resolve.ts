import { LIMITS } from '../journal/limits.ts';
import { repeatsTitle } from '../journal/prose/headings.ts';
import type { Written } from '../journal/prose/tree.ts';
import { slugOf } from '../journal/slug.ts';
import { wordsFor } from '../language/catalogue.ts';
import type { Inspected, Refusal } from './attachment.ts';
import type { Loading } from './loading.ts';
import { allBlocks, mapBlocks, type WrittenBlock, type WrittenEmbed } from './map-prose.ts';
import type { Block, Prose, Target } from './prose.ts';
import { anchorIn, sectionIn } from './sections.ts';
import { forMissing, forPrivate, forRemote, linkBlock } from './stand-ins.ts';
import type { Published, Targets } from './targets.ts';

type Name = Extract<Written, { kind: 'name' }>;
type Depth = Extract<Block, { type: 'heading' }>['depth'];

export interface Resolving {
  targets: Targets;
  /** By file, or for a `data:` picture by its node. */
  attachments: Map<string | Written, Inspected | Refusal>;
  loading: Loading;
}

/** Some blocks of one entry, as they are being copied into the host. */
interface Source {
  page: Published;
  /** The embeds that led here, each as a file and a heading; empty in the host's own prose. */
  trail: string[];
  /** How far its headings move down. */
  shift: number;
  /** Its footnotes' numbers in the host. */
  footnotes: Map<number, number>;
}

function targetOf({ home, read }: Published, heading?: string): Target {
  const anchor = heading ? anchorIn(read.written, heading) : undefined;
  const target = { kind: 'entry', slug: home.kase.slug, path: read.entry.path } as const;
  return anchor ? { ...target, anchor } : target;
}

/** An entry's prose with its links and embeds resolved, and the entries that it names. */
export function resolveEntry(
  host: Published,
  { targets, attachments, loading }: Resolving,
): { prose: Prose; links: Published[] } {
  const links: Published[] = [];
  const footnotes: { source: Source; blocks: WrittenBlock[] }[] = [];
  const ids = new Set(
    allBlocks(host.read.written.blocks).flatMap((block) =>
      block.type === 'heading' ? block.id : [],
    ),
  );
  const spent = { embeds: 0, characters: 0, line: 1, refused: false };
  let hostDepth = 1;
  /** How many spoilers are open. A backlink or a string would give away what they cover. */
  let covers = 0;

  function noteLink(page: Published, source: Source): void {
    const inTheOpen = covers === 0 && source.trail.length === 0;
    if (inTheOpen) links.push(page);
  }

  function link(to: Written, source: Source): Target | undefined {
    if (to.kind !== 'name') return to.kind === 'url' ? to : undefined;
    const { home, read } = (to.name !== '/' && targets.page(to.name, source.page)) || {};
    if (home && read) {
      noteLink({ home, read }, source);
      return targetOf({ home, read }, to.heading);
    }
    const { file } = source.page.read;
    if (home || !targets.isOtherAddress(to.name)) {
      const isKnown =
        home ||
        source.trail.length > 0 ||
        targets.isPrivate(to.name, file) ||
        targets.attachment(to.name, file);
      if (!isKnown) loading.deadLinks?.push({ name: to.name, file, line: to.line });
      return undefined;
    }
    return { kind: 'site', path: to.heading ? `${to.name}#${to.heading}` : to.name };
  }

  function excerpt(
    embed: WrittenEmbed,
    { heading, line }: Name,
    page: Published,
    source: Source,
  ): Block {
    const { written, entry } = page.read;
    const [to, place] = [targetOf(page, heading), { file: source.page.read.file, line }];
    const isTitle = (words: string) =>
      slugOf(words) === slugOf(entry.title) || repeatsTitle(words, entry.title);
    const whole = !heading || (!heading.startsWith('^') && isTitle(heading));
    const blocks = (heading && sectionIn(written, heading)) || (whole ? written.blocks : undefined);
    const step = `${page.read.file}#${whole ? '' : heading}`;
    noteLink(page, source);
    if (!blocks || source.trail.includes(step) || (whole && page.read === host.read)) {
      const cause = blocks
        ? `"${entry.title}" would be embedded in itself`
        : `"${entry.title}" has no ${heading?.startsWith('^') ? 'block' : 'heading'} "${heading}"`;
      const fix = 'Embed another note or heading, or take away the ! to make it a link.';
      loading.warn(place, `${cause}, so a link stands in.`, fix);
      return linkBlock(to, entry.title);
    }
    if (!spent.refused) spent.characters += JSON.stringify([blocks, written.footnotes]).length;
    if (
      ++spent.embeds > LIMITS.embeds ||
      spent.characters > LIMITS.embeddedCharacters ||
      source.trail.length >= LIMITS.embedDepth
    ) {
      const cause = `The notes embedded here pass the limit: ${LIMITS.embeds} in one entry, ${LIMITS.embedDepth} deep, or ${LIMITS.embeddedCharacters / 1e6} MB in all.`;
      const own = { file: host.read.file, line: spent.line };
      if (!spent.refused) loading.error(own, cause, 'Link to some of them instead, without the !.');
      spent.refused = true;
    }
    if (spent.refused) return linkBlock(to, entry.title);
    const top = allBlocks(blocks).find((block) => block.type === 'heading')?.depth ?? 2;
    const inner = {
      page,
      trail: [...source.trail, step],
      shift: hostDepth + 1 - top,
      footnotes: new Map(),
    };
    const around = hostDepth;
    const copied = copy(blocks, inner);
    hostDepth = around;
    return { ...embed, of: { kind: 'excerpt', title: entry.title, to, blocks: copied } };
  }

  function embedded(embed: WrittenEmbed, source: Source): Block[] {
    const { of } = embed;
    // The site asks nothing of another origin, and a book cannot.
    if (of.kind === 'url') return forRemote(loading, embed, of, { file: source.page.read.file });
    if (source.trail.length === 0) spent.line = of.line;
    const place = { file: source.page.read.file, line: of.line };
    const key = of.kind === 'data' ? of : targets.attachment(of.name, place.file);
    const attachment = key ? attachments.get(key) : undefined;
    if (attachment && 'media' in attachment) return [{ ...embed, of: attachment.media }];
    if (of.kind === 'data') return forMissing(loading, embed, '', place, attachment);
    const { home, read } = (!attachment && targets.page(of.name, source.page)) || {};
    if (home && read) return [excerpt(embed, of, { home, read }, source)];

    if (!home && !targets.isPrivate(of.name, place.file))
      return forMissing(loading, embed, of.name, place, attachment);
    loading.warn(
      place,
      `"${of.name}" is private or outside the content folder, so it is left out.`,
      'Publish it or move it if readers should see it, or else remove the embed.',
    );
    // A private note leaves nothing.
    return home ? [] : forPrivate(embed, of.name, wordsFor(source.page.home.kase.wording));
  }

  /** Writers put `<img src="/assets/a.png">` for their site under `![[a.png]]` for their editor. */
  function isSecondSpelling(block: WrittenBlock, before: WrittenBlock | undefined, file?: string) {
    if (block.type !== 'embed' || before?.type !== 'embed' || block.alt || block.caption)
      return false;
    if (block.of.kind !== 'name' || before.of.kind !== 'name') return false;
    if (!block.of.name.startsWith('/') || before.of.name.startsWith('/')) return false;
    const [one, other] = [block.of, before.of].map(({ name }) => {
      const found = attachments.get(targets.attachment(name, file) ?? '');
      return found && 'media' in found ? found.media.id : undefined;
    });
    return one !== undefined && one === other;
  }

  function copy(blocks: WrittenBlock[], source: Source): Block[] {
    const { file } = source.page.read;
    const once = blocks.filter((block, at) => !isSecondSpelling(block, blocks[at - 1], file));
    return mapBlocks(once, {
      link: (to) => link(to, source),
      missing: (name) =>
        /[\\/]/.test(name) && !targets.page(name, source.page) && targets.isUnknown(name)
          ? name
          : undefined,
      embed: (embed) => embedded(embed, source),
      footnote(number) {
        const blocks = source.page.read.written.footnotes[number - 1] ?? [];
        const renumbered = source.footnotes.get(number) ?? footnotes.push({ source, blocks });
        source.footnotes.set(number, renumbered);
        return renumbered;
      },
      heading({ id, depth }) {
        hostDepth = Math.max(2, Math.min(6, depth + source.shift));
        let free = id;
        for (let copy = 2; source.trail.length > 0 && ids.has(free); copy++) free = `${id}-${copy}`;
        ids.add(free);
        return { id: free, depth: hostDepth as Depth };
      },
      covered(copyInside) {
        covers++;
        const copied = copyInside();
        covers--;
        return copied;
      },
    });
  }

  const own: Source = { page: host, trail: [], shift: 0, footnotes: new Map() };
  const prose: Prose = { blocks: copy(host.read.written.blocks, own), footnotes: [] };
  // A footnote may bring more footnotes, which join the end of the list as it is read.
  for (const { source, blocks } of footnotes) prose.footnotes.push(copy(blocks, source));
  return { prose, links };
}
