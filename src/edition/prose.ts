import type * as Tree from '../journal/prose/tree.ts';

export type Target =
  | { kind: 'url'; url: string }
  /** `path` is an entry's `path` in the case `slug`, and `anchor` the `id` of a heading in it. */
  | { kind: 'entry'; slug: string; path: string; anchor?: string }
  /** An address on the site typed as `/about/`, which the site puts under its base path. */
  | { kind: 'site'; path: string };

/** A file of the writer's. Its metadata is private: publish it only through `edition/media.ts`. */
export interface Attachment {
  /** A hash of the contents, for published names and as a cache key. */
  id: string;
  /** Absolute, for reading only; never to be published. */
  source: string;
}

export interface Image extends Attachment {
  kind: 'image';
  /** In pixels, once upright. */
  width: number;
  height: number;
}

export interface Recording extends Attachment {
  kind: 'audio' | 'video';
  /** The file's name, without its folder. */
  name: string;
  extension: string;
}

export type Embedded =
  | Image
  | Recording
  /** Another entry, or one section of it; its footnotes have joined those of the host. */
  | { kind: 'excerpt'; title: string; to: Target; blocks: Block[] }
  /** A missing or broken file, shown as a placeholder. */
  | { kind: 'missing'; name: string };

export type Inline = Tree.Inline<Target>;
export type Block = Tree.Block<Target, Embedded>;
export type Prose = Tree.Prose<Target, Embedded>;
