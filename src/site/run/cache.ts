// Books and pictures, kept between builds under a hash of all that they were made from.
import { createHash, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Case } from '../../edition/edition.ts';
import { ownFile } from '../package-files.ts';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 20);

/** Stands for the contents of a case's own fonts, which are too large to hash on every build. */
export const fontStamps = ({ fonts }: Case): number[][] =>
  fonts.map((file) => statSync(file)).map(({ size, mtimeMs }) => [size, mtimeMs]);

export class Cache {
  readonly #dir: string;
  /** Changes with Casefile itself, so that an upgrade remakes everything. */
  readonly #maker = Promise.all(
    [ownFile('package.json'), ownFile('.build', 'stamp')].map((file) => readFile(file, 'utf8')),
  ).then(hashOf);

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Each `thing` is kept in one version: the one last made, from `inputs`. */
  async get(
    kind: 'book' | 'image',
    thing: unknown,
    inputs: unknown,
    make: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    const file = join(this.#dir, `${kind}-${hashOf(thing)}`);
    const version = Buffer.from(hashOf([await this.#maker, inputs]));
    const kept = await readFile(file).catch(() => undefined);
    if (kept?.subarray(0, version.length).equals(version)) {
      await utimes(file, new Date(), new Date()).catch(() => {});
      return kept.subarray(version.length);
    }
    const bytes = await make();
    await mkdir(this.#dir, { recursive: true });
    const draft = `${file}.${randomUUID()}`;
    await writeFile(draft, [version, bytes]);
    await rename(draft, file);
    return bytes;
  }

  /** Drops what no build has used for a month. */
  async sweep(): Promise<void> {
    for (const name of await readdir(this.#dir).catch(() => [])) {
      const file = join(this.#dir, name);
      const used = await stat(file).catch(() => undefined);
      if (used && Date.now() - used.mtimeMs > KEPT_MS) await rm(file, { force: true });
    }
  }
}
