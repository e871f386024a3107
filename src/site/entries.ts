// Makes the entries of Astro's collection. It runs in Astro's process, where the base path is known.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { componentsIn } from '../core/edition/components.ts';
import type { Edition } from '../core/edition/edition.ts';
import { htmlOf } from '../core/html/nodes.ts';
import { sheet } from '../core/html/sheet.ts';
import { wordsFor } from '../core/language/catalogue.ts';
import { ownFile } from '../hosts/node/package-files.ts';
import { addressesUnder } from './addresses.ts';
import { type Collected, handedOver } from './collected.ts';
import { componentElement, toMdx } from './mdx.ts';
import { entryId, scopeOf } from './staged.ts';

const MDX_FOLDER = 'entries';

/** Ours is copied into the run, since Astro cannot find the styles of a component far from its root. */
function shippedComponent(root: string, name: string): string {
  const copy = join(root, MDX_FOLDER, `${name}.astro`);
  if (!existsSync(copy)) copyFileSync(ownFile('src', 'components', `${name}.astro`), copy);
  return `./${name}.astro`;
}

/** Named by a hash of its text, so that a file which Vite has read never changes or goes. */
function writeMdx(root: string, mdx: string): string {
  const path = `${MDX_FOLDER}/${createHash('sha256').update(mdx).digest('hex').slice(0, 20)}.mdx`;
  if (!existsSync(join(root, path))) writeFileSync(join(root, path), mdx);
  return path;
}

/**
 * Gives the paths of the MDX files that the entries name. A preview collects only those entries,
 * and makes each other sheet when its page is asked for.
 */
export function makeEntries(
  root: string,
  base: string,
  edition: Edition,
  isPreview: boolean,
): string[] {
  const { addresses } = addressesUnder(base);
  mkdirSync(join(root, MDX_FOLDER), { recursive: true });
  const entries = edition.cases.flatMap((kase) => {
    const medium = { kase, words: wordsFor(kase.wording), addresses, component: componentElement };
    return kase.entries.flatMap((entry): Collected[] => {
      const { kind, label, title, date, warnings, draft, creep, before, reference, after } = entry;
      const data = { kind, label, title, date, warnings, draft, creep, before, reference, after };
      const files = componentsIn(entry.prose).map((name): [string, string] => [
        name,
        edition.components?.[name] ?? shippedComponent(root, name),
      ]);
      if (files.length === 0) {
        if (isPreview) return [];
        const html = htmlOf(sheet(edition, kase, entry, medium));
        return [{ id: entryId(kase.slug, entry), data, rendered: { html } }];
      }
      return [false, true].map((shared) => {
        const made = sheet(edition, kase, entry, {
          ...medium,
          scope: shared ? scopeOf(entry) : '',
        });
        const filePath = writeMdx(root, toMdx(made, files));
        return { id: entryId(kase.slug, entry, shared), data, filePath, deferredRender: true };
      });
    });
  });
  handedOver.casefileEntries = entries;
  return entries.flatMap((entry) => ('filePath' in entry ? [entry.filePath] : []));
}

/** Whether the files from which a preview reads the collection name all these MDX files. */
export const areStored = (root: string, paths: string[]): boolean =>
  ['data-store.json', 'content-modules.mjs']
    .map((name) => join(root, '.astro', name))
    .filter((file) => paths.length > 0 && existsSync(file))
    .map((file) => readFileSync(file, 'utf8'))
    .every((text) => paths.every((path) => text.includes(path)));
