import { dirname, posix, sep } from 'pathe';
import { addTo, remembered } from '../common/lists.ts';
import { relativePath } from '../common/paths.ts';
import { type ContentFolder, isInside, isMarkdown } from '../journal/content-folder.ts';
import { classedFoldersIn } from '../journal/signs.ts';
import { slugOf } from '../journal/slug.ts';
import { exportOf } from './drawings.ts';
import { isPrivateName, isUnknownName } from './known-names.ts';
import { keyOf, NameIndex } from './name-index.ts';
import { isOffList } from './publish-list.ts';
import type { ReadCase } from './read-case.ts';
import type { ReadEntry } from './read-entry.ts';

/** A Markdown file or an entry. One with no `read` is not published. */
export interface Linkable {
  home: ReadCase;
  read?: ReadEntry;
  file?: string;
}

export type Published = Linkable & { read: ReadEntry };

const loose = (name: string): string =>
  keyOf(name).split('/').filter(Boolean).map(slugOf).join('/');

/** Finds what a link or an embed means. */
export class Targets {
  readonly #content: ContentFolder;
  readonly #files = new NameIndex<Linkable>();
  readonly #slugged = new NameIndex<Linkable>();
  readonly #addresses = new Map<string, Linkable>();
  readonly #names = new Map<string, Linkable[]>();
  /** Labels such as "Update 3", which we made up. */
  readonly #labels = new Map<string, Linkable[]>();
  readonly #closedFolders: string[];
  /** The folders that have a case.yaml. Their names are titles, and no signs. */
  readonly #caseFolders: string[];
  #attachments?: NameIndex<string>;
  /** What each name means, by case and folder. A vault has the same links many times over. */
  readonly #meanings = new Map<string, Map<string, Linkable | null>>();
  readonly #meaningsFrom = new Map<Linkable, Map<string, Linkable | null>>();

  /** No attachment is taken from `closedFolders`, the cases that are not published. */
  constructor(content: ContentFolder, cases: ReadCase[], closedFolders: string[]) {
    this.#content = content;
    this.#closedFolders = closedFolders;
    this.#caseFolders = cases.flatMap(({ found }) => (found.settingsFile ? found.dir : []));
    for (const home of cases) {
      for (const read of home.entries) {
        const page = { home, read, file: read.file };
        this.#addresses.set(`/${home.kase.slug}/${read.entry.path}`, page);
        if (read.file) this.addFile(read.file, page);
        const { title, label, kind } = read.entry;
        const isOwnTitle = title !== label || kind === 'chapter';
        for (const name of isOwnTitle ? [...read.aliases, title] : read.aliases)
          addTo(this.#names, loose(name), page);
        addTo(this.#labels, loose(label), page);
      }
      for (const { file } of home.unpublished) this.addFile(file, { home, file });
    }
  }

  #pathOf(file = ''): string {
    return relativePath(this.#content.dir, file).replaceAll(sep, '/');
  }

  addFile(file: string, page: Linkable): void {
    const path = this.#pathOf(file);
    this.#files.add(path, page);
    // The addresses that Hugo and Jekyll would have given it.
    this.#slugged.add(loose(path).replace(/\/index$/, ''), page);
    const dated = /(\d{4})-(\d\d)-(\d\d)-([^/]+)$/.exec(path);
    if (dated) this.#slugged.add(loose(dated.slice(1).join('/')), page);
  }

  /** A link stays within its case, except among plain folders, which are often one vault. */
  page(name: string, from: Linkable): Linkable | undefined {
    if (name === '') return from;
    const { home, read } = from;
    if (name.includes('/') && !isMarkdown(name)) {
      const address = posix.resolve(`/${home.kase.slug}/${read?.entry.path ?? ''}`, keyOf(name));
      if (this.#addresses.has(address)) return this.#addresses.get(address);
    }
    const file = read?.file ?? from.file ?? home.found.dir;
    const meanings = remembered(this.#meaningsFrom, from, () =>
      remembered(this.#meanings, `${home.found.dir}\n${dirname(file)}`, () => new Map()),
    );
    const find = () => this.#named(name, home, this.#pathOf(file)) ?? null;
    return remembered(meanings, name, find) ?? undefined;
  }

  /** Of `path`, only the folder counts. */
  #named(name: string, home: ReadCase, path: string): Linkable | undefined {
    const isHome = (page: Linkable) => page.home === home;
    const isPlain = (page: Linkable) => !page.home.found.settingsFile;
    const within = (find: (allowed: typeof isHome) => Linkable | undefined) =>
      find(isHome) ?? (isPlain({ home }) ? find(isPlain) : undefined);
    const file = within((allowed) => this.#files.find(name, path, allowed));
    if (file || isPrivateName(name)) return file;
    const slug = loose(name.replace(/^(\.*\/)+|\.html$/g, ''));
    return (
      within(
        (allowed) =>
          this.#names.get(loose(name))?.find(allowed) ??
          this.#slugged.find(slug, loose(path), allowed),
      ) ?? within((allowed) => this.#labels.get(loose(name))?.find(allowed))
    );
  }

  /** Whether a name is that of something private, which even a placeholder should not repeat. */
  isPrivate(name: string, from?: string): boolean {
    if (this.#isPrivatePath(name, from)) return true;
    const file = this.#find(name, from, () => true);
    return file !== undefined && this.#isInPrivateFolder(file, from);
  }

  isUnknown(name: string): boolean {
    return isUnknownName(this.#content, name);
  }

  /** Only a page in the same folder, which then says `publish: true`, may show such a file. */
  #isInPrivateFolder(file: string, from?: string): boolean {
    const foldersOf = (path: string) => {
      const top = this.#caseFolders.findLast((dir) => isInside(dir, path)) ?? this.#content.dir;
      return classedFoldersIn(relativePath(top, path));
    };
    const allowed = from ? foldersOf(from) : [];
    return foldersOf(file).some((folder) => !allowed.includes(folder));
  }

  #isPrivatePath(name: string, from?: string): boolean {
    const path = posix.join(posix.dirname(this.#pathOf(from)), name.replaceAll('\\', '/'));
    return isPrivateName(name) || path.startsWith('../');
  }

  /** Whether it is typed as an address of the site, and not as that of an entry or a file. */
  isOtherAddress(name: string): boolean {
    const ofEntry = /^\/[^/]+\/(updates|sessions|chapters|characters|notes|rot)(\/|$)/.test(name);
    const isWithheld = isPrivateName(name) || classedFoldersIn(name.replace(/\/$/, '')).length > 0;
    return /^\/(?![/\\])/.test(name) && !ofEntry && !isMarkdown(name) && !isWithheld;
  }

  /** `from` is the file in which the name is typed. */
  attachment(typed: string, from?: string): string | undefined {
    return this.#find(typed, from, (file) => !this.#isInPrivateFolder(file, from));
  }

  #find(
    typed: string,
    from: string | undefined,
    allowed: (file: string) => boolean,
  ): string | undefined {
    if (!this.#attachments) {
      this.#attachments = new NameIndex();
      for (const file of this.#content.filesUnder(this.#content.dir)) {
        if (!isMarkdown(file) && !isOffList(this.#content, file))
          this.#attachments.add(this.#pathOf(file), file);
      }
    }
    // Jekyll starts a path with `{{ site.baseurl }}`.
    const name = typed.replace(/^\{\{[^}]*\}\}/, '');
    if (this.#isPrivatePath(name, from)) return undefined;
    const path = this.#pathOf(from);
    const open = (file: string) =>
      allowed(file) && !this.#closedFolders.some((dir) => isInside(dir, file));
    const find = (wanted: string) => this.#attachments?.find(wanted, path, open);
    const findLoosely = (wanted: string) =>
      find(wanted) ?? find(wanted.replace(/\?.*/, '').split(/[\\/]/).at(-1) ?? '');
    return exportOf(this.#content.host, name, findLoosely) ?? findLoosely(name);
  }
}
