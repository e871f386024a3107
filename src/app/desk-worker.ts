// The desk's routes in a worker, over the browser's store. It stands in for `desk/server`.
import { expose, proxy } from 'comlink';
import { join } from 'pathe';
import { faultsOf } from '../core/journal/failure.ts';
import { type Fault, FaultError } from '../core/journal/fault.ts';
import type { OnReport } from '../core/publish/report.ts';
import type { Sent } from '../desk/client/place.ts';
import { DESK_GAMES } from '../desk/games.ts';
import { deskRoutes } from '../desk/routes/app.ts';
import { Changes } from '../desk/routes/changes.ts';
import { type GameRoutes, refusal } from '../desk/routes/context.ts';
import type { BookOrder, Publisher } from '../desk/routes/publisher.ts';
import { BrowserFiles, type Item } from '../hosts/browser/files.ts';
import { browserHost } from '../hosts/browser/host.ts';
import type { DrawSvg } from '../hosts/browser/pictures.ts';
import { BrowserStore } from '../hosts/browser/store.ts';
import type { BookResult } from './book-worker.ts';
import { CONTENT_DIR, PROJECT_DIR } from './settings.ts';

/** What the worker asks of its page. */
export interface PageServices {
  drawSvg: DrawSvg;
  /** Gives nothing if it was cancelled. */
  makeBook(order: BookOrder, items: Item[], onReport: OnReport): Promise<BookResult | undefined>;
  cancelBook(): void;
  filesChanged(): void;
}

export interface Answer {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
}

const files = new BrowserFiles();
const store = new BrowserStore(APP.store, files);
let page: PageServices;
let routes: ReturnType<typeof deskRoutes>;
/** Tells the other tabs of each commit. Absent where the browser forbids storage. */
let otherTabs: BroadcastChannel | undefined;

const publisher: Publisher = async (order, onReport, signal) => {
  if (!('slug' in order)) throw new Error('Only the installed Casefile makes a site.');
  signal.addEventListener('abort', () => page.cancelBook());
  const result = await page.makeBook(order, files.items(), proxy(onReport));
  if (!result || 'faults' in result) throw new FaultError(...(result?.faults ?? []));
  onReport({ kind: 'warnings', warnings: result.warnings });
  return {
    made: { kind: 'book', files: result.files.map(({ bytes: _, ...file }) => file) },
    download: async (name) => result.files.find((file) => file.name === name)?.bytes as BodyInit,
  };
};

async function gamesOnOffer(): Promise<Map<string, GameRoutes>> {
  const games = Object.entries(DESK_GAMES).map(async ([kind, { routes }]) => {
    const game = (await routes()).default;
    const offers: GameRoutes['offers'] = (journal) =>
      game.offers(journal).filter(({ name }) => !APP.game || name === APP.game.name);
    return [kind, { ...game, offers }] as const;
  });
  return new Map(await Promise.all(games));
}

/** Gives the reason, if the browser will keep nothing. The files then last as long as the page. */
async function open(services: PageServices): Promise<Fault | undefined> {
  page = services;
  // A shared game is not stored, so each new version of the app brings its own.
  const gameFiles = Object.entries(GAME_FILES).map(([path, text]) => ({
    path: join(CONTENT_DIR, path),
    contents: new TextEncoder().encode(text),
  }));
  files.load([{ path: CONTENT_DIR }, ...gameFiles]);
  const [games, forbidden] = await Promise.all([
    gamesOnOffer(),
    store.refresh().then(undefined, (error) => faultsOf(error)[0]),
  ]);
  if (!forbidden) {
    otherTabs = new BroadcastChannel(APP.store);
    otherTabs.onmessage = () => page.filesChanged();
  }
  routes = deskRoutes({
    host: browserHost({
      files,
      // `respond` holds the store's lock for the whole of a request that may write.
      lock: async (_, work) => work(),
      addresses: BUNDLED_FILES,
      drawSvg: (...picture) => page.drawSvg(...picture),
    }),
    projectDir: PROJECT_DIR,
    contentDir: CONTENT_DIR,
    journalId: APP.store,
    games,
    changes: new Changes(),
    publisher,
    screenUrls: (slug, game) => [`#/screen/${encodeURIComponent(slug)}/${game}/`],
  });
  return forbidden || undefined;
}

/** A browser's own Request drops Content-Length, and Firefox's has no `body`. The routes read both. */
function requestOf(url: string, { method, headers, body }: Sent): Request {
  // A blob is kept in another process, which a move should not wait for.
  const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : body;
  const size = bytes instanceof Blob ? bytes.size : (bytes?.length ?? 0);
  return Object.defineProperties(new Request(new URL(url, location.origin), { method, body }), {
    headers: { value: new Headers({ ...headers, 'Content-Length': `${size}` }) },
    body: { get: () => new Response(bytes).body },
  });
}

function announce(): void {
  otherTabs?.postMessage('changed');
  page.filesChanged();
}

/** The answer to a write is held back until the write has been committed. */
async function respond(request: Request): Promise<Response> {
  const route = () => routes.fetch(request);
  if (otherTabs)
    return request.method === 'GET' ? store.refresh().then(route) : store.change(route, announce);
  const response = await route();
  if (files.changed.size > 0) announce();
  files.changed.clear();
  return response;
}

async function ask(url: string, sent: Sent): Promise<Answer> {
  const response = await respond(requestOf(url, sent)).catch((error) => {
    const [{ cause = '', fix = '' } = {}] = faultsOf(error);
    return refusal(507, cause, fix).getResponse();
  });
  const { status, headers } = response;
  return { status, headers: [...headers], body: await response.arrayBuffer() };
}

export interface DeskWorker {
  open: typeof open;
  ask: typeof ask;
}

expose({ open, ask } satisfies DeskWorker);
