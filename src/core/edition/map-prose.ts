import type { Block as AnyBlock, Inline as AnyInline, Written } from '../journal/prose/tree.ts';
import type { Block, Inline, Target } from './prose.ts';

export type WrittenBlock = AnyBlock<Written, Written>;
export type WrittenEmbed = Extract<WrittenBlock, { type: 'embed' }>;
type Heading = Extract<Block, { type: 'heading' }>;

export interface Mapping {
  /** Undefined leaves the link's words as plain text. */
  link(to: Written): Target | undefined;
  /** The words for a link with no label that leads nowhere, if not its last name. */
  missing(name: string): string | undefined;
  embed(embed: WrittenEmbed): Block[];
  footnote(number: number): number;
  heading(heading: Pick<Heading, 'id' | 'depth'>): Pick<Heading, 'id' | 'depth'>;
  /** Runs `copy` on what a spoiler covers. */
  covered<Copy>(copy: () => Copy): Copy;
}

/** Copies the blocks, in reading order, with what was typed replaced by what it means. */
export function mapBlocks(written: WrittenBlock[], mapping: Mapping): Block[] {
  const inline = (nodes: AnyInline<Written>[]): Inline[] => {
    const mapped = nodes.map(one);
    return mapped.some(Array.isArray) ? mapped.flat() : (mapped as Inline[]);
  };
  const one = (node: AnyInline<Written>): Inline | Inline[] => {
    if (node.type === 'footnoteReference')
      return { ...node, number: mapping.footnote(node.number) };
    if (!('children' in node)) return node;
    if (node.type === 'spoiler')
      return { ...node, children: mapping.covered(() => inline(node.children)) };
    if (node.type !== 'link') return { ...node, children: inline(node.children) };
    const to = mapping.link(node.to);
    const value =
      node.to.kind === 'name' &&
      node.to.fullLabel &&
      (to ? node.to.fullLabel : mapping.missing(node.to.name));
    if (!to) return value ? { type: 'text', value } : inline(node.children);
    return {
      type: 'link',
      to,
      children: value ? [{ type: 'text', value }] : inline(node.children),
    };
  };
  const filled = <Parent extends { children: WrittenBlock[] }>(parent: Parent) => ({
    ...parent,
    children: mapBlocks(parent.children, mapping),
  });
  return written.flatMap((block): Block | Block[] => {
    switch (block.type) {
      case 'thematicBreak':
      case 'code':
      case 'panels':
        return block;
      case 'paragraph':
        return { ...block, children: inline(block.children) };
      case 'heading':
        return { ...block, ...mapping.heading(block), children: inline(block.children) };
      case 'embed':
        return mapping.embed(block);
      case 'list':
        return { ...block, items: block.items.map(filled) };
      case 'table':
        return { ...block, rows: block.rows.map((row) => row.map(filled)) };
      case 'transcript':
      case 'messages':
        return { ...block, lines: block.lines.map(filled) };
      case 'callout':
        return filled({ ...block, title: inline(block.title) });
      case 'details':
        return filled({ ...block, summary: inline(block.summary) });
      case 'spoilerBlock':
        return mapping.covered(() => filled(block));
      default:
        return { ...block, children: mapBlocks(block.children, mapping) };
    }
  });
}

export function childrenOf<To, Of>(block: AnyBlock<To, Of>): AnyBlock<To, Of>[] {
  if (block.type === 'list') return block.items.flatMap((item) => item.children);
  if (block.type === 'table') return block.rows.flat().flatMap((cell) => cell.children);
  if ('lines' in block) return block.lines.flatMap((line) => line.children);
  return block.type === 'paragraph' || block.type === 'heading' || !('children' in block)
    ? []
    : block.children;
}

/** Every block, at any depth, in reading order. */
export const allBlocks = (blocks: WrittenBlock[]): WrittenBlock[] =>
  blocks.flatMap((block) => [block, ...allBlocks(childrenOf(block))]);
