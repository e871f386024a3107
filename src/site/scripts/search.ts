// The search page. Pagefind and its index are fetched only once there is something to look for.
import { Words } from '../../core/language/words.ts';
import { AT_TOP, FOUND } from '../search-words.ts';
import { type Found, type Result, SearchIndex } from './search-index.ts';

const AT_A_TIME = 10;
const TYPING_PAUSE_MS = 250;

const one = <Kind extends Element = HTMLElement>(selector: string, within: ParentNode = document) =>
  within.querySelector(selector) as Kind;

const form = one('form');
const input = one<HTMLInputElement>('input', form);
const tally = one('main [role=status]');
const list = one('main ol');
const more = one('main .more');

const index = new SearchIndex(
  JSON.parse(form.dataset.indexes ?? '').map((path: string) => new URL(path, location.href).href),
  form.dataset.base ?? '/',
);
const page = new Words(JSON.parse(form.dataset.words ?? ''));
/** The language of each case, by its address. */
const languages = Object.entries<string>(JSON.parse(form.dataset.languages ?? '{}'));
let results: Result[] = [];
let pause: number | undefined;

/** Text and marks alone, so that no writer's word can become markup. */
const marked = (excerpt: string[]): (string | Node)[] =>
  excerpt.map((textContent, at) =>
    at % 2 ? Object.assign(document.createElement('mark'), { textContent }) : textContent,
  );

function itemOf(found: Found): Node {
  const { url, excerpt, meta } = found;
  const words = found.words.map(encodeURIComponent).join();
  // Opening at the word would scroll past a content warning.
  const href = words ? `${url}${FOUND}${words}${meta.instead ? AT_TOP : ''}` : url;
  const item = one<HTMLTemplateElement>('template').content.cloneNode(true) as DocumentFragment;
  one('li', item).lang = languages.find(([address]) => url.startsWith(address))?.[1] ?? '';
  one('.label', item).textContent = meta.where;
  Object.assign(one('a', item), { href, textContent: meta.title });
  one('.found', item).append(...(meta.instead ? [meta.instead] : marked(excerpt)));
  return item;
}

async function show(count: number): Promise<void> {
  const shown = results;
  const found = await Promise.all(shown.slice(0, count).map((result) => result()));
  if (shown !== results) return;
  list.replaceChildren(...found.map(itemOf));
  more.hidden = count >= shown.length;
}

async function search(): Promise<void> {
  clearTimeout(pause);
  const words = input.value.trim();
  history.replaceState(null, '', words ? `?q=${encodeURIComponent(words)}` : location.pathname);
  tally.textContent = words && page.say('search.busy');
  const isLatest = () => words === input.value.trim();
  try {
    const found = words ? await index.find(words) : [];
    if (!isLatest()) return;
    results = found;
    await show(AT_A_TIME);
    const count = page.say('search.found', { count: results.length });
    if (isLatest()) tally.textContent = words && count;
  } catch {
    if (isLatest()) await fail();
  }
}

async function fail(): Promise<void> {
  results = [];
  await show(0);
  tally.textContent = page.say('search.offline');
}

input.addEventListener('input', () => {
  clearTimeout(pause);
  pause = window.setTimeout(search, TYPING_PAUSE_MS);
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  search();
});
addEventListener('online', search);
more.addEventListener('click', async () => {
  const had = list.children.length;
  await show(had + AT_A_TIME).catch(fail);
  list.children[had]?.querySelector('a')?.focus();
});
input.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (input.value) search();
