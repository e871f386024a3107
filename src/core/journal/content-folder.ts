import { basename, dirname, isAbsolute, join, resolve, sep } from 'pathe';
import { remembered } from '../common/lists.ts';
import { pathIn, relativePath } from '../common/paths.ts';
import type { FileError, FolderItem, Host } from '../host.ts';
import { errorAt, type Fault } from './fault.ts';
import { exists, isFile } from './files.ts';
import type { Journal } from './journal.ts';
import { LIMITS } from './limits.ts';
import { unreadable } from './text-file.ts';
import { toolsAround, toolsIn, writingFolder } from './tools/list.ts';
import { SettingsFiles } from './tools/settings-files.ts';
import type { Tool } from './tools/tool.ts';

export interface Skipped {
  file: string;
  why: 'name' | 'template' | 'ignored' | 'outside';
  /** The tool whose settings ignore it. */
  tool?: string;
}

export interface Listing {
  files: string[];
  folders: string[];
  skipped: Skipped[];
  faults: Fault[];
}

export const isMarkdown = (file: string): boolean => /\.(mdx?|markdown)$/i.test(file);

export function isInside(dir: string, file: string): boolean {
  const path = relativePath(dir, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** Linux allows a backslash in a name, but in our paths it parts folders, as it does on Windows. */
export const backslashFault = (dir: string, name: string): Fault =>
  errorAt(
    { file: dir },
    `"${name}" in this folder has a backslash in its name, so Casefile cannot read it.`,
    'Rename it without the backslash, or start its name with _ to leave it out.',
  );

/** The one way to the user's files. It never yields a private file, or one outside the folder. */
export class ContentFolder {
  readonly host: Host;
  readonly dir: string;
  readonly journal: Journal;
  /** Where the cases are: the folder itself, unless it is the root of another tool's site. */
  readonly writing: string;
  readonly #settingsFiles: SettingsFiles;
  readonly #tools = new Map<string, Tool[]>();
  readonly #listings = new Map<string, Listing>();

  constructor(journal: Journal) {
    const { host, contentDir } = journal;
    this.host = host;
    this.dir = resolve(contentDir);
    this.journal = { host, contentDir: this.dir };
    this.#settingsFiles = new SettingsFiles(host);
    this.writing = writingFolder(host, this.dir);
  }

  /** The other tools that keep a folder: from there, or from a folder above it. */
  toolsOver(dir: string): Tool[] {
    const known = this.#tools.get(dir);
    if (known) return known;
    const files = this.#settingsFiles;
    let tools: Tool[];
    if (dir === this.writing) tools = toolsAround(dir, files);
    else if (!isInside(this.writing, dir)) tools = this.toolsOver(this.writing);
    else tools = [...toolsIn(dir, files), ...this.toolsOver(dirname(dir))];
    this.#tools.set(dir, tools);
    return tools;
  }

  /** The faults in those of the tools' settings that have been read. */
  get faults(): Fault[] {
    return this.#settingsFiles.faults;
  }

  #toolIgnoring(dir: string, name: string, isFolder: boolean): Tool | undefined {
    // Other tools have no use for our settings, which may be what keeps a case a draft.
    if (/^(case|site)\.ya?ml/i.test(name)) return undefined;
    return this.toolsOver(dir).find(({ ignores }) => ignores?.(pathIn(dir, name), isFolder));
  }

  #reasonToSkip(dir: string, name: string, isFolder: boolean): Skipped['why'] | undefined {
    const file = pathIn(dir, name);
    const tools = this.toolsOver(dir);
    // Joplin exports attachments to `_resources`. As anywhere, only an embedded one is published.
    if (isFolder && name === '_resources') return undefined;
    const isResource =
      file.includes('_resources') && relativePath(this.dir, file).split('/').includes('_resources');
    if (isResource && isMarkdown(name)) return 'name';
    if (/^[_.]/.test(name) && !tools.some(({ ownNames }) => ownNames?.test(name))) return 'name';
    if (name.endsWith('.excalidraw.md')) return 'ignored';
    // A case that was opened under one of these names is a case all the same.
    const called = (pattern: RegExp) =>
      isFolder && pattern.test(name) && !exists(this.host, join(file, 'case.yaml'));
    if (called(/^private$/i)) return 'name';
    const isTemplates = tools.some(({ templates }) => templates?.includes(file));
    if (called(/^(\d+[ ._-]*)?templates?$/i) || isTemplates) return 'template';
    return name === 'node_modules' || this.#toolIgnoring(dir, name, isFolder)
      ? 'ignored'
      : undefined;
  }

  /** A link is followed only to a file that could be published where it really is. */
  #linkTarget(link: string): 'file' | 'folder' | 'outside' {
    try {
      const [root, target] = [this.host.files.realPath(this.dir), this.host.files.realPath(link)];
      if (!isInside(root, target)) return 'outside';
      const steps = relativePath(root, target).split(sep);
      const hidden = steps.some((name, at) =>
        this.#reasonToSkip(join(this.dir, ...steps.slice(0, at)), name, at < steps.length - 1),
      );
      if (hidden) return 'outside';
      return isFile(this.host, target) ? 'file' : 'folder';
    } catch {
      return 'outside';
    }
  }

  #read(dir: string): Listing {
    const listing: Listing = { files: [], folders: [], skipped: [], faults: [] };
    const tidy = resolve(dir);
    let entries: FolderItem[] = [];
    try {
      entries = this.host.files.list(dir);
    } catch (error) {
      if ((error as FileError).code !== 'ENOENT') listing.faults.push(unreadable(dir, error));
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.includes('\\')) {
        if (!/^[_.]/.test(entry.name)) listing.faults.push(backslashFault(dir, entry.name));
        continue;
      }
      const file = pathIn(tidy, entry.name);
      const why = this.#reasonToSkip(tidy, entry.name, entry.kind === 'folder');
      const linked = !why && entry.kind === 'link' ? this.#linkTarget(file) : undefined;
      const tool =
        why === 'ignored'
          ? this.#toolIgnoring(tidy, entry.name, entry.kind === 'folder')
          : undefined;
      if (why || linked === 'outside')
        listing.skipped.push({ file, why: why ?? 'outside', tool: tool?.name });
      else if (entry.kind === 'file' || linked === 'file') listing.files.push(file);
      else if (entry.kind === 'folder') listing.folders.push(file);
    }
    if (
      listing.folders.length > 0 &&
      relativePath(this.dir, dir).split(sep).length >= LIMITS.nesting
    ) {
      const cause = `Folders are nested here over the limit of ${LIMITS.nesting} levels.`;
      return {
        ...listing,
        folders: [],
        faults: [errorAt({ file: dir }, cause, 'Move the files up.')],
      };
    }
    return listing;
  }

  /** What lies directly in a folder. */
  list(dir: string): Listing {
    return remembered(this.#listings, dir, () => this.#read(dir));
  }

  /** The listings of a folder and of all the folders under it. */
  *walk(dir: string): Generator<Listing> {
    const listing = this.list(dir);
    yield listing;
    for (const folder of listing.folders) yield* this.walk(folder);
  }

  filesUnder(dir: string): string[] {
    return [...this.walk(dir)].flatMap((listing) => listing.files);
  }

  /** The file or folder directly in `dir` whose name fits. */
  find(dir: string, name: RegExp): string | undefined {
    const { files, folders } = this.list(dir);
    return [...files, ...folders].find((file) => name.test(basename(file)));
  }
}
