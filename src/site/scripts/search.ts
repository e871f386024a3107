// The search page. Pagefind and its index are fetched only once there is something to look for.
interface Found {
  url: string;
  excerpt: string;
  /** `instead` is shown in place of an excerpt that could tell too much. */
  meta: { title: string; where: string; instead?: string };
}
type Result = { data(): Promise<Found> };
interface Pagefind {
  options(options: object): Promise<void>;
  debouncedSearch(words: string): Promise<{ results: Result[] } | null>;
}

const AT_A_TIME = 10;

const one = <Kind extends Element = HTMLElement>(selector: string, within: ParentNode = document) =>
  within.querySelector(selector) as Kind;

const form = one('form');
const input = one<HTMLInputElement>('input', form);
const tally = one('main [role=status]');
const list = one('main ol');
const more = one('main .more');

let loading: Promise<Pagefind> | undefined;
let results: Result[] = [];

async function load(): Promise<Pagefind> {
  const address = new URL(form.dataset.index ?? '', location.href).href;
  const pagefind: Pagefind = await import(/* @vite-ignore */ address);
  await pagefind.options({ baseUrl: form.dataset.base, excerptLength: 28 });
  return pagefind;
}

/** Rebuilds an excerpt from text and marks alone, so that no writer's word can become markup. */
function marked(excerpt: string): (string | Node)[] {
  return excerpt.split(/<\/?mark>/).map((part, at) => {
    const textContent = part.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
    return at % 2 ? Object.assign(document.createElement('mark'), { textContent }) : textContent;
  });
}

function itemOf({ url, excerpt, meta }: Found): Node {
  const item = one<HTMLTemplateElement>('template').content.cloneNode(true) as DocumentFragment;
  one('.label', item).textContent = meta.where;
  Object.assign(one('a', item), { href: url, textContent: meta.title });
  one('.found', item).append(...(meta.instead ? [meta.instead] : marked(excerpt)));
  return item;
}

async function show(count: number): Promise<void> {
  const shown = results;
  const found = await Promise.all(shown.slice(0, count).map((result) => result.data()));
  if (shown !== results) return;
  list.replaceChildren(...found.map(itemOf));
  more.hidden = count >= shown.length;
}

async function search(): Promise<void> {
  const words = input.value.trim();
  history.replaceState(null, '', words ? `?q=${encodeURIComponent(words)}` : location.pathname);
  if (!loading) tally.textContent = 'Fetching the index…';
  try {
    loading ??= load();
    const answer = await (await loading).debouncedSearch(words);
    if (!answer) return;
    results = words ? answer.results : [];
    await show(AT_A_TIME);
    const count = `${results.length || 'No'} ${results.length === 1 ? 'page' : 'pages'} found`;
    tally.textContent = words && count;
  } catch {
    loading = undefined;
    tally.textContent = 'The index could not be fetched. Check your connection and try again.';
  }
}

input.addEventListener('input', search);
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', async () => {
  const had = list.children.length;
  await show(had + AT_A_TIME);
  list.children[had]?.querySelector('a')?.focus();
});
input.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (input.value) search();
