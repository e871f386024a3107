// One page as it is being written. A large journal takes seconds to load, so while nothing changes
// but that page's prose, only the page is read again. No output is made this way.
import { dequal } from 'dequal';
import { remembered } from '../common/lists.ts';
import type { Host } from '../host.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { draftOf } from '../journal/draft.ts';
import { isHomebrewery } from '../journal/exports.ts';
import { type Fault, isError } from '../journal/fault.ts';
import { EditionCache } from './cache.ts';
import { originalsOf } from './copies.ts';
import type { Entry } from './edition.ts';
import { heldBackIn } from './held-back.ts';
import { Inputs } from './inputs.ts';
import { linkCases } from './link-cases.ts';
import {
  inFileOrder,
  type Loaded,
  type LoadOptions,
  loadKeepingStages,
  type Stages,
} from './load.ts';
import { reportingTo } from './loading.ts';
import { mayBeNotated } from './notations.ts';
import { readEntry } from './read-entry.ts';
import { documentAt } from './tool-holds.ts';

export interface LoadedPage extends Pick<Loaded, 'edition' | 'sources'> {
  /** Absent when the audience gets nothing of the file. */
  entry?: Entry;
  /** Those of this file. */
  faults: Fault[];
}

/** `copiesOf` has the files that may be copies of each page that was read again. */
type Kept = Loaded & { stages: Stages; copiesOf: Map<string, string[]> };

/** What is asked of a file before its prose is read. Its first heading may be its title, or another's. */
const outlineOf = (document: Document) => [
  document.root,
  document.bodyLine,
  draftOf(document),
  /^ *#{1,6} .*|^.+\n[=-]+ *$/m.exec(document.body)?.[0],
  isHomebrewery(document.body),
];

/** Whether the rest of an edition could have been made from either. Counters carry over from a notation. */
const differOnlyInProse = (old: Document, fresh: Document): boolean =>
  dequal(outlineOf(old), outlineOf(fresh)) &&
  [old, fresh].every((document) => document.body.trim() !== '' && !mayBeNotated(document));

/** Brings one entry of an edition up to date, and gives its faults. Nothing, if it must all be loaded again. */
async function readAgain(
  { stages, faults, copiesOf }: Kept,
  file: string,
): Promise<Fault[] | undefined> {
  const { cases, neighbours, targets } = stages;
  const [home] = cases;
  const read = home?.entries.find((one) => one.file === file);
  const old = read?.plan?.document ?? home?.unpublished.find((one) => one.file === file);
  if (!home || !old) return undefined;
  // An error may be between two files, and so is not found by reading one.
  if (faults.some((one) => one.file === file && isError(one))) return undefined;

  const inHeader = faults.filter((one) => one.file === file && (one.line ?? 0) < old.bodyLine);
  const loading = { ...stages.loading, prose: home.prose, ...reportingTo(inHeader) };
  loading.cache.forget(file);
  const document = documentAt(loading, file);
  if (!differOnlyInProse(old, document)) return undefined;
  // A page is held back if it lacks the private marks of a copy.
  const copies = remembered(copiesOf, file, () =>
    home.found
      .files()
      .filter((one) => isMarkdown(one) && originalsOf(loading.content, one).includes(file)),
  ).map((one) => documentAt(loading, one));
  const isHeldBack = heldBackIn(loading, home.found, [document, ...copies]).has(document);
  if (!read?.plan) return isHeldBack ? loading.faults : undefined;
  // The solo game and the dossier make panels from the words of their files.
  if (isHeldBack || read.entry.kind === 'update' || read.entry.kind === 'rot') return undefined;

  const { entry, written } = readEntry(loading, { ...read.plan, document });
  if (entry.title !== read.entry.title) return undefined;
  read.written = { ...written, blocks: [...(read.pictures ?? []), ...written.blocks] };
  await linkCases(loading, cases, neighbours, targets, { only: read });
  return loading.faults;
}

export class PageLoader {
  readonly #cache = new EditionCache();
  #last?: { loaded: Kept; inputs: Inputs; asked: string; host: Host };
  #busy: Promise<unknown> = Promise.resolve();

  load(options: LoadOptions & { slug: string }, file: string): Promise<LoadedPage> {
    return this.#inTurn(() => this.#load(options, file));
  }

  /** Lets another load use the cache. What it reads is noted too, since a page may then find it cached. */
  share<Result>(
    host: Host,
    work: (shared: { host: Host; cache: EditionCache }) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(() => {
      if (this.#last?.host !== host) this.#last = undefined;
      return work({ host: this.#last?.inputs.host ?? host, cache: this.#cache });
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#busy.then(work);
    this.#busy = result.catch(() => {});
    return result;
  }

  async #load(options: LoadOptions, file: string): Promise<LoadedPage> {
    const asked = JSON.stringify([options.contentDir, options.slug, options.audience]);
    let last = this.#last;
    const isCurrent = last?.asked === asked && !last.inputs.haveChangedBesides(file);
    let faults = last && isCurrent ? await readAgain(last.loaded, file) : undefined;
    if (!last || !faults) {
      this.#last = undefined;
      const inputs = new Inputs(options.host);
      const loaded = await loadKeepingStages({ ...options, host: inputs.host, cache: this.#cache });
      last = this.#last = {
        loaded: { ...loaded, copiesOf: new Map() },
        inputs,
        asked,
        host: options.host,
      };
      faults = loaded.faults;
    }
    const { edition, sources } = last.loaded;
    const own = faults.filter((fault) => fault.file === file);
    return {
      edition,
      sources,
      entry: edition.cases[0]?.entries.find((entry) => sources.get(entry) === file),
      faults: inFileOrder(own, ({ cause }) => cause),
    };
  }
}
