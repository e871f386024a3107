// What the tool that a journal was kept in says about its folders.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readDocument, readYamlFile } from './document.ts';
import { listIn, parseFlag } from './fields.ts';
import { childOf } from './header/field.ts';

const holds = (dir: string, names: string[]): boolean =>
  names.some((name) => existsSync(join(dir, name)));

const HUGO = ['hugo.toml', 'hugo.yaml', 'hugo.json', 'config.toml', join('config', '_default')];
const JEKYLL = ['_config.yml', '_config.yaml', '_config.toml'];
const QUARTZ = 'quartz.config.ts';

export const isJekyllSite = (dir: string): boolean => holds(dir, JEKYLL);

export const isHugoContent = (dir: string): boolean =>
  holds(dir, HUGO) || holds(dirname(dir), HUGO);

/** Hugo and Quartz keep the writing in `content`, beside their own code and manuals. */
export const writingFolder = (dir: string): string =>
  holds(dir, ['content']) && holds(dir, [...HUGO, QUARTZ]) ? join(dir, 'content') : dir;

/** The Obsidian vault that a folder is, or lies in. */
export function vaultOf(dir: string): string | undefined {
  if (holds(dir, ['.obsidian'])) return dir;
  return dirname(dir) === dir ? undefined : vaultOf(dirname(dir));
}

function textIn(...path: string[]): string {
  const file = join(...path);
  try {
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

/** The folders that Obsidian, or its Templater plugin, takes templates from. */
export function templateFolders(dir: string): string[] {
  const vault = vaultOf(dir);
  if (!vault) return [];
  const settings =
    textIn(vault, '.obsidian', 'templates.json') +
    textIn(vault, '.obsidian', 'plugins', 'templater-obsidian', 'data.json');
  const named = [
    ...settings.matchAll(
      /^[\s{]*"(?:templates_)?folder"\s*:\s*"([^"]+)"|"templates_folder"\s*:\s*"([^"]+)"/gm,
    ),
  ];
  return named.map((match) => join(vault, match[1] ?? match[2] ?? '', '.'));
}

function quartzIgnores(dir: string): string[] {
  const config = textIn(dir, QUARTZ) || textIn(dirname(dir), QUARTZ);
  const list = /ignorePatterns\s*:\s*\[([^\]]*)\]/.exec(config)?.[1] ?? '';
  return [...list.matchAll(/["'`]([^"'`]+)["'`]/g)].map((match) => match[1] ?? '');
}

function jekyllIgnores(dir: string): string[] {
  if (!isJekyllSite(dir)) return [];
  const excluded = JEKYLL.flatMap((name) => listIn(readYamlFile(join(dir, name)), 'exclude'));
  return [...excluded, 'vendor', 'README.md'];
}

/** The patterns that a Quartz or Jekyll site keeps out of its own output, such as `private`. */
export const ignoredPatterns = (dir: string): string[] => [
  ...quartzIgnores(dir),
  ...jekyllIgnores(dir),
];

/** In Hugo, a folder's index can make a draft of all that is in it. */
export function isHugoDraft(folder: string): boolean {
  const [page, section] = ['index.md', '_index.md'].map((name) => readDocument(join(folder, name)));
  const cascade = childOf(section?.root, 'cascade');
  const headers = [page?.root, ...(cascade?.items ?? [cascade])];
  return headers.some((header) => parseFlag(childOf(header, 'draft')?.value));
}
