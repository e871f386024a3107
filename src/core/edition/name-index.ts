import { posix } from 'pathe';
import { addTo } from '../common/lists.ts';

/** Names match in any letter case, with either kind of slash, and with or without `.md`. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/\.(mdx?|markdown)$/, '');

/** Finds a file as Obsidian does: by its path from the linking file, or by any suffix of its path. */
export class NameIndex<Thing> {
  readonly #exact = new Map<string, { path: string; thing: Thing }[]>();
  readonly #suffixes = new Map<string, { key: string; thing: Thing }[]>();

  /** `path` is from the content folder. */
  add(path: string, thing: Thing): void {
    const key = keyOf(path);
    addTo(this.#exact, key, { path: path.replaceAll('\\', '/'), thing });
    const steps = key.split('/');
    for (const at of steps.keys()) addTo(this.#suffixes, steps.slice(at).join('/'), { key, thing });
  }

  /** Of several that fit, the nearest to `from` wins. */
  find(
    name: string,
    from: string,
    allowed: (thing: Thing) => boolean = () => true,
  ): Thing | undefined {
    const [key, folder] = [keyOf(name).replace(/\/$/, ''), posix.dirname(keyOf(from))];
    const beside = key.startsWith('/')
      ? []
      : (this.#exact.get(posix.join(folder, key)) ?? []).filter(({ thing }) => allowed(thing));
    const best = beside.find(({ path }) => path.endsWith(posix.basename(name))) ?? beside[0];
    if (best) return best.thing;

    const around = folder.split('/');
    const remoteness = (other: string) => {
      const steps = other.split('/');
      const shared = steps.findIndex((step, at) => step !== around[at]);
      return steps.length - 1000 * shared;
    };
    const fitting = (this.#suffixes.get(key.replace(/^(\.?\/)+/, '')) ?? []).filter(({ thing }) =>
      allowed(thing),
    );
    return fitting.sort((a, b) => remoteness(a.key) - remoteness(b.key))[0]?.thing;
  }
}
