// Writes an edition into a run's root, where Astro collects it. Nothing private gets this far.
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Edition } from '../../core/edition/edition.ts';
import type { Image, Recording } from '../../core/edition/prose.ts';
import type { Cache } from '../run/cache.ts';
import { STAGED_FILE, type Staged } from '../staged.ts';
import { type Asset, bundledPaths, type Contents, editionAssets, fixedAssets } from './assets.ts';
import { searchFiles } from './search.ts';

const AT_ONCE = 3;

/** Synchronous, since a write under way would keep an interrupted run's folder from being removed. */
export function writeUnder(dir: string, path: string, contents: Contents): void {
  const file = join(dir, path);
  mkdirSync(dirname(file), { recursive: true });
  const isWhole = typeof contents === 'string' || contents instanceof Uint8Array;
  writeFileSync(file, isWhole ? contents : '');
  if (!isWhole) for (const piece of contents) appendFileSync(file, piece);
}

/** It remembers what it wrote, so that a preview can stage again and touch only what changed. */
export class Stage {
  readonly #root: string;
  readonly #assetsDir: string;
  readonly #cache: Cache;
  readonly #versions = new Map<string, string | undefined>();
  #fixed: Asset[] | undefined;

  constructor(root: string, assetsDir: string, cache: Cache) {
    this.#root = root;
    this.#assetsDir = assetsDir;
    this.#cache = cache;
  }

  /** Hands the pages their data. A preview reloads on it, and must never see half a file. */
  pages(staged: Omit<Staged, 'bundled'>): void {
    writeUnder(this.#root, 'next', JSON.stringify({ ...staged, bundled: bundledPaths() }));
    renameSync(join(this.#root, 'next'), join(this.#root, STAGED_FILE));
  }

  async assets(edition: Edition, shown: (Image | Recording)[]): Promise<void> {
    this.#fixed ??= fixedAssets();
    const assets = [...this.#fixed, ...editionAssets(edition, shown, this.#cache)];
    const current = new Set(assets.map(({ path }) => path));
    for (const path of this.#versions.keys()) {
      if (current.has(path)) continue;
      this.#versions.delete(path);
      rmSync(join(this.#assetsDir, path), { force: true });
    }
    const due = assets
      .filter(
        ({ path, version }) => !this.#versions.has(path) || this.#versions.get(path) !== version,
      )
      .values();
    const work = async () => {
      for (const { path, version, make } of due) {
        writeUnder(this.#assetsDir, path, await make());
        this.#versions.set(path, version);
      }
    };
    await allDone(Array.from({ length: AT_ONCE }, work));
  }

  async search(edition: Edition): Promise<void> {
    for (const [path, bytes] of await searchFiles(edition, this.#cache))
      writeUnder(this.#assetsDir, path, bytes);
  }
}

/** Unlike `Promise.all`, it lets the rest finish before it fails, so nothing writes to a cleared run. */
export async function allDone(jobs: Promise<unknown>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(jobs)) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}
