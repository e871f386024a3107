// What the configuration of the tool that a journal was kept in says about it.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Document, readDocument, readSettingsFile } from './document.ts';
import { caughtFaults, type Fault } from './fault.ts';
import { listIn, parseFlag } from './fields.ts';
import { childOf, fieldAt, type KeyPath } from './header/field.ts';
import { readText } from './text-file.ts';
import { TOOL_MARKS } from './tool-marks.ts';

const found = (dir: string, names: string[]): string[] =>
  names.map((name) => join(dir, name)).filter(existsSync);
const holds = (dir: string, names: string[]): boolean => found(dir, names).length > 0;

const endings = (stem: string, all = ['toml', 'yaml', 'yml', 'json']): string[] =>
  all.map((ending) => `${stem}.${ending}`);
const HUGO = [...endings('hugo'), 'config.toml', join('config', '_default')];
const HUGO_FILES = ['.', 'config/_default'].flatMap((dir) => [
  ...endings(`${dir}/hugo`),
  ...endings(`${dir}/config`),
]);
const JEKYLL = endings('_config', ['yml', 'yaml', 'toml']);
const QUARTZ_4 = 'quartz.config.ts';
const QUARTZ_5 = ['quartz.config.yaml', 'quartz.config.default.yaml'];

export const isJekyllSite = (dir: string): boolean => holds(dir, JEKYLL);

export const isHugoContent = (dir: string): boolean =>
  holds(dir, HUGO) || holds(dirname(dir), HUGO);

/** Hugo and Quartz 4 keep the writing in `content`, beside their own code and manuals. */
export const writingFolder = (dir: string): string =>
  holds(dir, ['content']) && holds(dir, [...HUGO, QUARTZ_4]) ? join(dir, 'content') : dir;

/** So does Quartz 5, but the addresses of its pages start from the folder above. */
export const isQuartz5Site = (dir: string): boolean =>
  holds(dir, ['content']) && holds(dir, QUARTZ_5);

/** The nearest folder, from this one up, that holds one of the names. */
function rootWith(dir: string, names: string[]): string | undefined {
  if (holds(dir, names)) return dir;
  return dirname(dir) === dir ? undefined : rootWith(dirname(dir), names);
}

/** The Obsidian vault that a folder is, or lies in. */
export const vaultOf = (dir: string): string | undefined => rootWith(dir, ['.obsidian']);

/** In Hugo, a folder's index can make a draft of all that is in it. */
export function isHugoDraft(folder: string): boolean {
  const [page, section] = ['index.md', '_index.md'].map((name) => readDocument(join(folder, name)));
  const cascade = childOf(section?.root, 'cascade');
  const headers = [page?.root, ...(cascade?.items ?? [cascade])];
  return headers.some((header) =>
    ['draft', 'headless'].some((key) => parseFlag(childOf(header, key)?.value)),
  );
}

export interface ToolSettings {
  /** Patterns, each from `root`, that the tool keeps out of its own output. */
  ignored?: { root: string; patterns: string[] };
  /** Folders of templates. */
  templates?: string[];
  /** The key that every published file must have. */
  requiredKey?: string;
  /** A key that every published file must have once any file has it. */
  optInKey?: string;
  passwordKey?: string;
  title?: string;
  language?: string;
}

const HIDING_KEY = /^\s*(?:exclude|ignorePatterns|drafts|render) ?[:=]|explicit-publish/m;

/** Reads configuration files. One that cannot be read is a fault if it may hide something. */
class Configs {
  readonly faults: Fault[] = [];

  data(file: string): Document {
    const document = readSettingsFile(file);
    if (document.faults.length > 0 && HIDING_KEY.test(this.text(file)))
      this.faults.push(...document.faults);
    return document;
  }

  text(...path: string[]): string {
    try {
      return existsSync(join(...path)) ? readText(join(...path)) : '';
    } catch (error) {
      this.faults.push(...caughtFaults(error));
      return '';
    }
  }
}

type ToolReader = (dir: string, configs: Configs) => ToolSettings | undefined;

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;

/** The strings that follow a key, alone or in a list, in JSON, TypeScript or Logseq's EDN. */
function stringsAfter(key: string, code: string): string[] {
  const value = new RegExp(
    `${key}["']?\\s*:?\\s*(\\[(?:${STRING.source}|[^\\]"'\`])*|${STRING.source})`,
  ).exec(code)?.[1];
  return (value?.match(STRING) ?? []).map((text) => text.slice(1, -1));
}

const withoutComments = (code: string, comment: RegExp): string =>
  code.replace(new RegExp(`(${STRING.source})|${comment.source}`, 'g'), '$1');

function textsAt({ root }: Document, path: KeyPath): string[] {
  const field = fieldAt(root, path);
  return (field?.items ?? [field]).flatMap((item) => item?.text ?? []);
}

const obsidian: ToolReader = (dir, configs) => {
  const root = vaultOf(dir);
  if (!root) return undefined;
  const setting = (key: string, path: string) =>
    stringsAfter(`"${key}`, configs.text(root, '.obsidian', path));
  const templates = [
    ...setting('folder', 'templates.json'),
    ...setting('templates_folder', 'plugins/templater-obsidian/data.json'),
  ];
  return {
    templates: templates.filter(Boolean).map((folder) => join(root, folder, '.')),
    ignored: { root, patterns: setting('excluded', 'publish.json') },
  };
};

const digitalGarden: ToolReader = () => ({ optInKey: TOOL_MARKS['Digital Garden'].optInKey });

const quartz4: ToolReader = (dir, configs) => {
  const site = rootWith(dir, [QUARTZ_4]);
  if (!site) return undefined;
  const code = withoutComments(configs.text(site, QUARTZ_4), /\/\/.*|\/\*[\s\S]*?\*\//);
  return {
    ignored: { root: site, patterns: stringsAfter('ignorePatterns', code) },
    requiredKey: /\bExplicitPublish\s*\(/.test(code) ? TOOL_MARKS.Quartz.optInKey : undefined,
    title: stringsAfter('pageTitle', code)[0],
    language: stringsAfter('locale', code)[0],
  };
};

const quartz5: ToolReader = (dir, configs) => {
  const site = rootWith(dir, QUARTZ_5);
  if (!site) return undefined;
  const config = configs.data(found(site, QUARTZ_5)[0] as string);
  const plugin = (name: string) =>
    childOf(config.root, 'plugins')?.items?.find(
      (item) =>
        JSON.stringify(childOf(item, 'source')?.value ?? item.value).includes(name) &&
        parseFlag(childOf(item, 'enabled')?.value) !== false,
    );
  return {
    ignored: { root: site, patterns: textsAt(config, ['configuration', 'ignorePatterns']) },
    requiredKey: plugin('explicit-publish') && TOOL_MARKS.Quartz.optInKey,
    passwordKey: fieldAt(plugin('encrypted-pages'), ['options', 'passwordField'])?.text,
    title: config.textOf(['configuration', 'pageTitle']),
    language: config.textOf(['configuration', 'locale']),
  };
};

const jekyll: ToolReader = (dir, configs) => {
  const [config] = found(dir, JEKYLL).map((file) => configs.data(file));
  return (
    config && {
      ignored: { root: dir, patterns: [...listIn(config, 'exclude'), ...TOOL_MARKS.Jekyll.paths] },
      title: config.textOf(['title']),
      language: ['lang', 'locale', 'language'].map((key) => config.textOf([key])).find(Boolean),
    }
  );
};

const hugo: ToolReader = (dir) => {
  const site = [dir, dirname(dir)].find((each) => holds(each, HUGO));
  // Nothing private is read from it, so its faults do not matter.
  const [config] = site ? found(site, HUGO_FILES).map(readSettingsFile) : [];
  if (!config) return undefined;
  const main = config.textOf(['defaultContentLanguage']);
  const setting = (key: string) =>
    config.textOf(['languages', main ?? 'en', key]) ?? config.textOf([key]);
  const code = setting('locale') ?? setting('languageCode');
  // A new site's languageCode is en-us, and writers often leave it so.
  const agrees = !main || code?.toLowerCase().startsWith(main.toLowerCase());
  return { title: setting('title'), language: agrees ? code : main };
};

const logseq: ToolReader = (dir, configs) => {
  const root = rootWith(dir, ['logseq/config.edn']);
  const config = withoutComments(root ? configs.text(root, 'logseq/config.edn') : '', /;.*/);
  const { paths, optInKey } = TOOL_MARKS.Logseq;
  return {
    ignored: { root: root ?? dir, patterns: [...paths, ...stringsAfter(':hidden', config)] },
    optInKey: root && !/all-pages-public\?\s+true/.test(config) ? optInKey : undefined,
  };
};

const quarto: ToolReader = (dir, configs) => {
  const [config] = found(dir, endings('_quarto', ['yml', 'yaml'])).map((file) =>
    configs.data(file),
  );
  if (!config) return undefined;

  const excluded = textsAt(config, ['project', 'render']).flatMap((path) =>
    path.startsWith('!') ? path.slice(1) : [],
  );
  return {
    ignored: { root: dir, patterns: [...excluded, ...textsAt(config, ['website', 'drafts'])] },
  };
};

const READERS = [obsidian, digitalGarden, quartz5, quartz4, jekyll, hugo, logseq, quarto];

/** The settings of each tool that keeps a folder. */
export function toolsOf(dir: string): { tools: ToolSettings[]; faults: Fault[] } {
  const configs = new Configs();
  return { tools: READERS.flatMap((read) => read(dir, configs) ?? []), faults: configs.faults };
}
