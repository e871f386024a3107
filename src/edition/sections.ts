import type { WrittenProse } from '../journal/prose/tree.ts';
import { slugOf } from '../journal/slug.ts';
import { allBlocks, type WrittenBlock } from './map-prose.ts';
import { inlineText } from './plain-text.ts';

type Heading = Extract<WrittenBlock, { type: 'heading' }>;

const outlines = new WeakMap<WrittenProse, Map<string, Heading>>();

/** The heading that `#Alibi` or `#the-first-night` means. In `#One#Two`, the last one counts. */
export function headingIn(prose: WrittenProse, typed: string): Heading | undefined {
  let outline = outlines.get(prose);
  if (!outline) {
    const headings = allBlocks(prose.blocks)
      .filter((block) => block.type === 'heading')
      .reverse();
    outline = new Map(
      headings.flatMap((heading) =>
        [heading.id, inlineText(heading.children)].map((name) => [slugOf(name), heading]),
      ),
    );
    outlines.set(prose, outline);
  }
  return outline.get(slugOf(typed)) ?? outline.get(slugOf(typed.split('#').at(-1) ?? ''));
}

/** A heading and all under it, or the paragraph that `^id` names. */
export function sectionIn(prose: WrittenProse, typed: string): WrittenBlock[] | undefined {
  if (typed.startsWith('^')) {
    const id = typed.toLowerCase();
    // An id that reads as a word is left in the text.
    const named = allBlocks(prose.blocks).find(
      (block) =>
        block.type === 'paragraph' &&
        (block.blockId ? `^${block.blockId}` : inlineText(block.children))
          .toLowerCase()
          .endsWith(id),
    );
    return named && [named];
  }
  const heading = headingIn(prose, typed);
  const start = heading ? prose.blocks.indexOf(heading) : -1;
  if (!heading || start < 0) return undefined;
  const end = prose.blocks.findIndex(
    (block, at) => at > start && block.type === 'heading' && block.depth <= heading.depth,
  );
  return prose.blocks.slice(start, end < 0 ? undefined : end);
}
