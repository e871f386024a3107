import { blocksOf, type Content, closeElement } from './elements.ts';
import { COMPONENTS, SELF_ENDING_TAGS } from './known-tags.ts';
import type { Reading } from './reading.ts';
import type { Element, Wrapper, WrittenBlock } from './tokens.ts';
import { inlinesOf, type WrappedInline } from './wrapped-inlines.ts';

/** What every flow of one file shares. */
export interface Scope {
  reading: Reading;
  /** The spans that are open. They outlast paragraphs and lists. */
  wrappers: readonly Wrapper[];
  /** Elements whose closing tag has been seen, perhaps inside a list that they hold. */
  closed: Set<Element>;
  line: number;
}

interface Frame {
  element: Element;
  contents: Content[];
  /** Whether it starts inside a spoiler, which must cover its labels too. */
  covered: boolean;
}

const family = (name: string): string => (name === 'th' ? 'td' : name === 'thead' ? 'tbody' : name);

/** A blog links each picture to a larger copy of it, which no reader will miss. */
const LARGER_COPY = /(?:^|\/)[^/:]+\.(?:png|jpe?g|gif|webp|avif|svg)(?:[?#]|$)/i;

function leadsToAPage(wrapper: Wrapper): boolean {
  const to = wrapper.type === 'link' ? wrapper.to : undefined;
  return !!to && to.kind !== 'data' && !LARGER_COPY.test(to.kind === 'url' ? to.url : to.name);
}

/** The blocks of one container (the file, a quote, a list item, a cell) as they are gathered. */
export class BlockCollector {
  readonly #scope: Scope;
  readonly #outer: BlockCollector | undefined;
  readonly #outerDepth: number;
  readonly #contents: Content[] = [];
  readonly #frames: Frame[] = [];
  #runs: WrappedInline[] = [];
  /** Of the paragraph that is being gathered. */
  blockId: string | undefined;

  constructor(scope: Scope, outer?: BlockCollector) {
    this.#scope = scope;
    this.#outer = outer;
    this.#outerDepth = outer ? outer.#depth + 1 : 0;
    scope.reading.checkDepth(this.#depth, scope.line);
  }

  /** In a transcript or a thread every newline matters, since one may start a new speech. */
  get breaksLines(): boolean {
    const name = this.#frames.at(-1)?.element.name;
    return this.#scope.reading.lineBreaks || name === 'transcript' || name === 'messages';
  }

  run(
    node: WrappedInline['node'],
    { verbatim, soft }: Pick<WrappedInline, 'verbatim' | 'soft'> = {},
  ): void {
    this.#runs.push({ node, verbatim, soft, wrappers: this.#scope.wrappers });
  }

  endParagraph(): void {
    const { blockId } = this;
    this.blockId = undefined;
    const children =
      this.#runs.length > 0 ? inlinesOf(this.#runs, this.#scope.reading.language) : [];
    this.#runs = [];
    if (children.length > 0) this.#innermost.push({ type: 'paragraph', children });
    // An id with no words before it names the block above.
    const named = this.#innermost.at(-1);
    if (blockId && named && named.type !== 'part') named.blockId ??= blockId;
  }

  /** Adds a block that holds prose of its own, which open spans have reached already. */
  add(blocks: WrittenBlock[]): void {
    this.endParagraph();
    for (const block of blocks) this.#innermost.push(block);
    this.#settle();
  }

  /** Adds blocks that no span can reach into, such as an image: a spoiler hides them whole. */
  addLeaves(blocks: WrittenBlock[]): void {
    const { wrappers, line, reading } = this.#scope;
    const [first] = blocks;
    if (first?.type === 'embed' && wrappers.some(leadsToAPage)) {
      const cause = 'A picture cannot be a link, so it is shown without one.';
      reading.warn(
        'line' in first.of ? first.of.line : line,
        cause,
        'Put the link on some words beside it.',
      );
    }
    if (blocks.length > 0)
      this.add(this.#inSpoilerSpan ? [{ type: 'spoilerBlock', children: blocks }] : blocks);
  }

  open(element: Element): void {
    this.endParagraph();
    if (SELF_ENDING_TAGS.has(element.name)) {
      const names = this.#frames.map((frame) => family(frame.element.name));
      const sibling = names.lastIndexOf(family(element.name));
      const inside = names.slice(sibling);
      if (sibling >= 0 && inside.every((name) => SELF_ENDING_TAGS.has(name)))
        this.#closeFrom(sibling);
    }
    this.#frames.push({
      element,
      contents: [],
      covered:
        this.#inSpoilerSpan &&
        (COMPONENTS.has(element.name) || this.#scope.reading.components.has(element.name)),
    });
    this.#scope.reading.checkDepth(this.#depth, this.#scope.line);
  }

  close(element: Element): void {
    this.endParagraph();
    this.#scope.closed.add(element);
    this.#settle();
  }

  finish(): WrittenBlock[] {
    this.endParagraph();
    this.#closeFrom(0);
    return blocksOf(this.#contents);
  }

  get inSpoiler(): boolean {
    return (
      this.#inSpoilerSpan ||
      this.#frames.some((frame) => frame.element.name === 'spoiler') ||
      !!this.#outer?.inSpoiler
    );
  }

  get #inSpoilerSpan(): boolean {
    return this.#scope.wrappers.some((wrapper) => wrapper.type === 'spoiler');
  }

  get #depth(): number {
    return this.#outerDepth + this.#frames.length;
  }

  get #innermost(): Content[] {
    return this.#frames.at(-1)?.contents ?? this.#contents;
  }

  #settle(): void {
    const first = this.#frames.findIndex((frame) => this.#scope.closed.has(frame.element));
    if (first >= 0) this.#closeFrom(first);
  }

  #closeFrom(first: number): void {
    while (this.#frames.length > first) {
      const { element, contents, covered } = this.#frames.pop() as Frame;
      const closed = closeElement(element, contents, this.#scope.reading);
      if (covered) this.#innermost.push({ type: 'spoilerBlock', children: blocksOf(closed) });
      else for (const content of closed) this.#innermost.push(content);
    }
  }
}
