import type { FootnoteDefinition, RootContent } from 'mdast';
import type { Piece } from './pieces.ts';
import type { Reading } from './reading.ts';
import { labelKey, type Mentions } from './references.ts';
import type { Token, WrittenBlock } from './tokens.ts';

interface Note {
  nodes: RootContent[];
  line: number;
  number?: number;
  /** Whether its mark is in a spoiler, which the note would give away. */
  spoiler?: boolean;
}

const HOLDS_BLOCKS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition']);

const keyOf = (definition: FootnoteDefinition): string => labelKey(`^${definition.label}`);

const holdsLabels = (token: Token): boolean =>
  token.kind === 'target' ||
  token.kind === 'open' ||
  (token.kind === 'block' && token.nodes[0]?.type === 'embed');

/** A note is published when published words refer to it, and withheld when only private ones do. */
export class Footnotes {
  readonly #notes = new Map<string, Note>();
  readonly #numbered: Note[] = [];
  readonly #mentions: Mentions;
  readonly #reading: Reading;

  constructor(pieces: Piece[], mentions: Mentions, reading: Reading) {
    this.#mentions = mentions;
    this.#reading = reading;
    for (const { nodes, line } of pieces) this.#gather(nodes, line);
    if (this.#notes.size > 0) for (const { nodes } of pieces) this.#discountIdleMarks(nodes);
  }

  /** A mark in a picture's words, in a label, or in code that spans lines cannot lead to its note. */
  #discountIdleMarks(nodes: RootContent[]): void {
    for (const node of nodes) {
      const text =
        node.type === 'image' ? `${node.alt}${node.url}` : 'value' in node ? node.value : '';
      for (const token of this.#reading.tokens.split(text)) {
        if (typeof token === 'string') continue;
        if (token.kind === 'footnote' && node.type !== 'text')
          this.#mentions.discount(`[${token.label}]`);
        else if (holdsLabels(token)) this.#mentions.discount(token.typed);
      }
      // A note may itself be private, and then so is any that it marks.
      if ('children' in node && node.type !== 'footnoteDefinition')
        this.#discountIdleMarks(node.children);
    }
  }

  #gather(nodes: RootContent[], firstLine: number): void {
    for (const node of nodes) {
      if (node.type === 'footnoteDefinition') {
        const line = firstLine + (node.position?.start.line ?? 1) - 1;
        const note = this.#notes.get(keyOf(node)) ?? { nodes: [], line };
        for (const child of node.children) note.nodes.push(child);
        this.#notes.set(keyOf(node), note);
      }
      if (HOLDS_BLOCKS.has(node.type) && 'children' in node) this.#gather(node.children, firstLine);
    }
  }

  /** `undefined` when the note itself was private. */
  number(label: string, spoiler: boolean): number | undefined {
    const note = this.#notes.get(label);
    if (!note || note.nodes.length === 0) return undefined;
    note.spoiler ??= spoiler;
    note.number ??= this.#numbered.push(note);
    return note.number;
  }

  /** The words of a note that nothing at all refers to, which stay where they were typed. */
  unclaimed(definition: FootnoteDefinition): RootContent[] {
    const key = keyOf(definition);
    if (this.#mentions.used.has(key)) return [];
    this.#reading.warn(
      this.#notes.get(key)?.line ?? 1,
      'No mark outside code or a caption refers to this footnote, so it is shown where it stands.',
      'Put its mark, such as [^1], in the text, or take the note away. A paragraph that starts with a tab is code.',
    );
    return definition.children;
  }

  /** The notes in order. Building one may number more, and the loop goes on to those. */
  build(blocks: (nodes: RootContent[], spoiler: boolean) => WrittenBlock[]): WrittenBlock[][] {
    const built: WrittenBlock[][] = [];
    for (const note of this.#numbered) built.push(blocks(note.nodes, note.spoiler ?? false));
    for (const [key, { number, line }] of this.#notes) {
      if (!number && this.#mentions.used.has(key))
        this.#reading.withheld.push({ kind: 'footnote', line });
    }
    return built;
  }
}
