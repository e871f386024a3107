// The service worker, which keeps the whole app for use with no network.
import { Store } from '../desk/client/store.ts';
import { stored } from '../desk/client/write/drafts.ts';
import { unsavedFiles } from '../desk/client/write/open-file.ts';
import { isFramed } from './screen-window.ts';

/** A visitor who plays nothing gets the copy once the page has been left alone for this long. */
const IDLE_MS = 8000;

/** Each open page of the app holds this lock, so that they can be counted. */
const PAGE_LOCK = `casefile-page ${new URL('.', location.href).pathname}`;

const FACES_OF_PLAY = ['1em Literata', 'italic 1em Literata', '1em Caveat', '1em "Courier Prime"'];

export function addOtherFonts(): void {
  // A face that first loads in the middle of a move makes the whole page be styled again.
  const onload = () => Promise.allSettled(FACES_OF_PLAY.map((face) => document.fonts.load(face)));
  const link = { rel: 'stylesheet', href: 'assets/fonts/fonts.css', onload };
  document.head.append(Object.assign(document.createElement('link'), link));
  document.documentElement.dataset.allFonts = '';
}

/** itch.io serves each upload at a new path, and the copy of the last one would stay for ever. */
async function dropEarlierUpload(scope: string): Promise<void> {
  const last = stored<string>('localStorage', `casefile-upload ${APP.store}`);
  const earlier = last.read();
  last.keep(scope);
  if (!earlier || earlier === scope) return;
  for (const registration of await navigator.serviceWorker.getRegistrations())
    if (registration.scope === earlier) await registration.unregister();
  // Workbox ends a cache's name with its scope.
  for (const name of await caches.keys()) if (name.endsWith(earlier)) await caches.delete(name);
}

class OfflineCopy extends Store {
  /** Whether a new version was asked for while it could have interrupted something. */
  isUpdateHeld = false;
  #registration?: ServiceWorkerRegistration;
  #isWanted = false;

  get isReady(): boolean {
    return !!this.#registration?.active;
  }

  get hasUpdate(): boolean {
    return this.isReady && !!this.#registration?.waiting;
  }

  start(hasFiles: boolean): void {
    navigator.locks
      .request(PAGE_LOCK, { mode: 'shared' }, () => new Promise(() => {}))
      .catch(() => {});
    let timer: ReturnType<typeof setTimeout>;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.fetch(), IDLE_MS);
    };
    for (const name of ['click', 'keydown']) addEventListener(name, wait);
    wait();
    if (isFramed ? hasFiles : navigator.serviceWorker?.controller) this.fetch();
  }

  /** Fetches all that a first move does not need. */
  async fetch(): Promise<void> {
    if (this.#isWanted) return;
    this.#isWanted = true;
    addOtherFonts();
    // A private window may refuse. The app then needs the network, and does not claim otherwise.
    const registration = await navigator.serviceWorker?.register('offline.js').catch(() => {});
    if (!registration) return;
    this.#registration = registration;
    if (isFramed) dropEarlierUpload(registration.scope);
    const follow = () => {
      registration.installing?.addEventListener('statechange', () => this.notify());
      this.notify();
    };
    registration.addEventListener('updatefound', follow);
    follow();
  }

  /** Otherwise a new version starts once every tab of the old one has been closed. */
  async update(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const pages = held.filter(({ name }) => name === PAGE_LOCK).length;
    this.isUpdateHeld = pages > 1 || unsavedFiles().length > 0;
    this.notify();
    if (this.isUpdateHeld) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.#registration?.waiting?.postMessage('start');
  }
}

export const offlineCopy = new OfflineCopy();
