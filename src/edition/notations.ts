// Replaces the code that other tools' notations are written in with panels, prose and speech.

import type { Die } from '../games/panels.ts';
import type { Document } from '../journal/document.ts';
import type { Place } from '../journal/fault.ts';
import { loosely } from '../journal/header/field.ts';
import { cleanPassage } from '../journal/prose/clean-text.ts';
import { readProse } from '../journal/prose/read.ts';
import type { WrittenBlock, WrittenInline } from '../journal/prose/tokens.ts';
import type { Words } from '../language/words.ts';
import { NOTATIONS } from '../notations/list.ts';
import {
  type Fence,
  type Name,
  type Passage,
  type Surroundings,
  Unreadable,
} from '../notations/notation.ts';
import { record, secretsFor, shownText, type TextLoading } from './loading.ts';
import type { ReadEntry } from './read-entry.ts';
import { noteNames } from './tagged-names.ts';

interface NotationSettings {
  words: Words;
  /** The label that fences without one are read as having. */
  notation?: string;
}

type Node = WrittenBlock | WrittenInline;

/** What a reader must open to see. A name in there would be given away by the index. */
const COVERED = new Set(['spoiler', 'spoilerBlock', 'details']);
const SPOILER_TAGS = /<\\?\/?spoiler>/gi;

/** A copy of any part of a tree, in reading order, with some of its nodes replaced. */
function replaced<Tree>(
  tree: Tree,
  replace: (node: Node, covered: boolean) => Node[] | undefined,
  covered = false,
): Tree {
  if (Array.isArray(tree))
    return tree.flatMap(
      (node) => (node && replace(node, covered)) ?? [replaced(node, replace, covered)],
    ) as Tree;
  if (!(tree instanceof Object)) return tree;
  const covers = covered || ('type' in tree && COVERED.has(`${tree.type}`));
  const parts = Object.entries(tree).map(([key, part]) => [key, replaced(part, replace, covers)]);
  return Object.fromEntries(parts);
}

function inlineOf(part: string | Die[]): WrittenInline {
  if (typeof part === 'string') return { type: 'text', value: part };
  const dice = part.map(({ value }) => value);
  return { type: 'roll', dice, sides: part.map(({ sides = 6 }) => sides) };
}

class Notations {
  readonly #loading: TextLoading;
  readonly #settings: NotationSettings;
  readonly #readers = NOTATIONS.map((notation) => ({ ...notation, ...notation.reader() }));

  constructor(loading: TextLoading, settings: NotationSettings) {
    this.#loading = loading;
    this.#settings = settings;
  }

  /** Gives the names that the entry tags. */
  draw(read: ReadEntry, document?: Document): Name[] {
    const names: Name[] = [];
    if (!document || !/`|~~~/.test(document.body)) return names;
    const { words } = this.#settings;
    const { file } = document;
    const header = Object.fromEntries(
      Object.entries(document.header).map(([key, value]) => [key.toLowerCase(), value]),
    );
    const around = (line: number, covered: boolean): Surroundings => ({
      words,
      header,
      shown: (text) => text && shownText(this.#loading, text, { file, line }),
      mention: (name) => void (covered || names.push(name)),
    });
    const draw = (node: Node, covered: boolean): Node[] | undefined => {
      if (node.type === 'inlineCode')
        return this.#span(node.value, around(document.bodyLine, covered));
      if (node.type !== 'code' || !node.fence) return undefined;
      const { label, line } = node.fence;
      // Panels have no way to cover a part of themselves, so a spoiler covers its whole fence.
      const value = node.value.replace(SPOILER_TAGS, '');
      const spoils = value !== node.value;
      const fence = { label: label || this.#unlabelled(document), text: value };
      const children = this.#fence(fence, { file, line }, around(line, covered || spoils));
      return children && spoils ? [{ type: 'spoilerBlock', children }] : children;
    };
    read.written = replaced(read.written, (node, covered) => {
      const drawn = draw(node, covered);
      if (drawn) read.entry.notated = true;
      return drawn;
    });
    return names;
  }

  /** A file may name its notation as `lonelog: true` does, or as `NAME.lonelog.md` does. */
  #unlabelled(document: Document): string {
    const named = NOTATIONS.map(({ name }) => loosely(name)).find(
      (name) =>
        /^(true|yes)$/i.test(document.textOf([name]) ?? '') ||
        document.file.toLowerCase().includes(`.${name}.`),
    );
    return named ?? this.#settings.notation ?? '';
  }

  #span(code: string, around: Surroundings): WrittenInline[] | undefined {
    const parts = this.#readers.map(({ span }) => span?.(code, around)).find(Boolean);
    const children = parts?.map(inlineOf);
    return children && [{ type: 'mechanic', children }];
  }

  #fence(
    { label, text }: Fence,
    { file, line }: Required<Place>,
    around: Surroundings,
  ): WrittenBlock[] | undefined {
    const reader = this.#readers.find(({ labels }) => labels.test(label));
    if (!reader) return undefined;
    const options = {
      file,
      language: this.#loading.prose.language,
      secrets: secretsFor(this.#loading),
    };
    // Iron Vault escapes every slash, that of a closing tag too.
    const clean = cleanPassage(text.replaceAll('<\\/', '</'), { ...options, line: line + 1 });
    record(this.#loading, file, clean);
    const prose = (text: string): WrittenBlock[] => {
      const read = readProse(text, { ...options, firstLine: line });
      record(this.#loading, file, read);
      return read.prose.blocks;
    };
    try {
      return blocksOf(reader.fence({ label, text: clean.text }, around), prose);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#loading.warn(
        { file, line: line + Math.min(error.line, text.split('\n').length) },
        `This block of ${reader.name} cannot be read, so it is published as code. ${error.message}`,
        'Mend it, or take it out.',
      );
      const value = reader.withoutComments(clean.text);
      return value.trim() ? [{ type: 'code', value }] : [];
    }
  }
}

function blocksOf(passages: Passage[], prose: (text: string) => WrittenBlock[]): WrittenBlock[] {
  const blocks: WrittenBlock[] = [];
  for (const passage of passages) {
    const last = blocks.at(-1);
    if (passage.kind === 'prose') blocks.push(...prose(passage.text));
    else if (passage.kind === 'speech') {
      const line = { speaker: passage.speaker || undefined, children: prose(passage.text) };
      if (last?.type === 'transcript') last.lines.push(line);
      else blocks.push({ type: 'transcript', lines: [line] });
    } else if (passage.panels.length > 0) blocks.push({ type: 'panels', panels: passage.panels });
  }
  return blocks;
}

/**
 * Draws the notations in a case's entries, which must be in reading order, since counters carry
 * over. Returns the notes made for the names that they tag.
 */
export function drawNotations(
  loading: TextLoading,
  entries: ReadEntry[],
  documents: Document[],
  settings: NotationSettings,
): ReadEntry[] {
  const notations = new Notations(loading, settings);
  const byFile = new Map(documents.map((document) => [document.file, document]));
  const tagged = new Map(
    entries.map((read) => [read, notations.draw(read, byFile.get(read.file ?? ''))]),
  );
  return noteNames(loading, tagged, settings.words);
}
