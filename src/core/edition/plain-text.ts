import { cardSign } from '../games/cards.ts';
import { textIn } from '../games/panel-text.ts';
import type { Inline as AnyInline } from '../journal/prose/tree.ts';
import type { Block, Prose } from './prose.ts';

export interface TextOptions {
  /** Set it to false wherever a reader would meet the text without asking. */
  spoilers?: boolean;
  /** Whether to include what a notation recorded beside the story. */
  mechanics?: boolean;
}

export function inlineText(nodes: AnyInline<unknown>[], options: TextOptions = {}): string {
  const textOf = (node: AnyInline<unknown>): string => {
    switch (node.type) {
      case 'text':
      case 'inlineCode':
        return node.value;
      case 'break':
        return '\n';
      case 'footnoteReference':
        return '';
      case 'redacted':
        return '█████';
      case 'card':
        return cardSign(node.card);
      case 'roll':
        return node.dice.join(', ');
      case 'mechanic':
        return options.mechanics ? inlineText(node.children, options) : (node.story ?? '');
      case 'margin':
        return ` ${inlineText(node.children, options)} `;
      default:
        return node.type === 'spoiler' && options.spoilers === false
          ? '…'
          : inlineText(node.children, options);
    }
  };
  return nodes.map(textOf).join('');
}

/** A line for each paragraph, heading, cell and caption. */
export function blocksText(blocks: Block[], options: TextOptions = {}): string {
  const inner = (children: Block[]) => blocksText(children, options);
  const linesOf = (block: Block): (string | undefined)[] => {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return [inlineText(block.children, options)];
      case 'thematicBreak':
        return [];
      case 'code':
        return [block.value];
      case 'panels':
        return options.mechanics ? textIn(block.panels) : (block.story ?? []);
      case 'list':
        return block.items.map((item) => inner(item.children));
      case 'table':
        return block.rows.flat().map((cell) => inner(cell.children));
      case 'blockquote':
        return [inner(block.children)];
      case 'callout':
        return [inlineText(block.title, options), inner(block.children)];
      case 'details':
        return [
          inlineText(block.summary, options),
          options.spoilers === false ? '' : inner(block.children),
        ];
      case 'spoilerBlock':
        return options.spoilers === false ? [] : [inner(block.children)];
      case 'embed':
        return [block.of.kind === 'excerpt' ? inner(block.of.blocks) : '', block.caption];
      case 'evidence':
        return [block.label, block.title, inner(block.children)];
      case 'component':
        return [...Object.values(block.attributes), inner(block.children)];
      case 'letter':
        return [block.from, block.to, block.date, inner(block.children)];
      case 'transcript':
      case 'messages':
        return [
          block.type === 'messages' ? block.with : block.title,
          ...block.lines.flatMap((line) => [line.speaker, inner(line.children)]),
        ];
    }
  };
  return blocks.flatMap(linesOf).filter(Boolean).join('\n');
}

export const plainText = (prose: Prose, options?: TextOptions): string =>
  blocksText([...prose.blocks, ...prose.footnotes.flat()], options);

/** Scripts written without spaces count a word a character. */
export function countWords(text: string): number {
  const word = /[\u3040-\u30FF\u3400-\u9FFF]|[^\s\u3040-\u30FF\u3400-\u9FFF]+/g;
  let count = 0;
  while (word.test(text)) count++;
  return count;
}

const EXCERPT = 200;
const OPENING = new RegExp(`^.{0,${EXCERPT}}`, 'su');

/** The opening of the story, without headings or spoilers. */
export function excerptOf({ blocks }: Prose): string {
  const story = blocks.filter(({ type }) => type !== 'heading' && type !== 'code').slice(0, 8);
  const text = blocksText(story, { spoilers: false })
    .slice(0, EXCERPT * 10)
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim();
  const start = OPENING.exec(text)?.[0] ?? '';
  return start === text ? text : `${start.replace(/[,;:.]? \S{0,30}$/, '')}…`;
}
