// Asks Pagefind's index, which knows stems and beginnings, and puts the very words typed first.
import { folded, JOINED_WORD, rangesIn, rejoinWords, spellingsOf, WORD } from '../search-words.ts';

interface Page {
  url: string;
  content: string;
  /** HTML, with no tag but `mark`. */
  excerpt: string;
  /** `instead` is shown in place of an excerpt that could tell too much. */
  meta: { title: string; where: string; instead?: string };
}
type Hit = { id: string; score: number; data(): Promise<Page> };

interface Pagefind {
  options(options: object): Promise<void>;
  search(words: string): Promise<{ results: Hit[] }>;
}

export interface Found extends Pick<Page, 'url' | 'meta'> {
  /** The words to mark on the page. */
  words: string[];
  /** Plain text, of which every second item is a word that matched. */
  excerpt: string[];
}
export type Result = () => Promise<Found>;

/** The words of an excerpt that matched. */
const matchedIn = ({ excerpt }: Page): string[] =>
  [...excerpt.matchAll(/<mark>(.*?)<\/mark>/g)].flatMap(([, words]) => words?.match(WORD) ?? []);

const SAMPLED = 10;
/** So many pages are fetched to see which have the very words. */
const COMPARED = 40;
/** Characters on each side of the first match. */
const AROUND = 90;

/** For a word that is nowhere, Pagefind tries ever shorter beginnings: "arsenic" finds "a". */
async function hitsForSpelling(pagefind: Pagefind, word: string, isTyped: boolean): Promise<Hit[]> {
  const parts = word.match(WORD) ?? [];
  const { results: whole } = await pagefind.search(`"${parts.join(' ')}"`);
  if (!isTyped || (parts.length > 1 && whole.length > 0)) return whole;
  const { results } = await pagefind.search(parts.join(' '));
  if (whole.length > 0) return [...results, ...whole];
  const best = await Promise.all(results.slice(0, SAMPLED).map((hit) => hit.data()));
  const occurs = (page: Page) =>
    parts.length > 1
      ? rangesIn(rejoinWords(page.content), [word]).length > 0
      : folded(matchedIn(page).join('')).includes(folded(word));
  return best.some(occurs) ? results : [];
}

/** The pages that have every word, in any of its spellings. */
async function hitsFor(pagefind: Pagefind, words: string[]): Promise<Hit[]> {
  const [first = new Map<string, Hit>(), ...others] = await Promise.all(
    words.map(async (word) => {
      const hits = await Promise.all(
        spellingsOf(word).map((one, at) => hitsForSpelling(pagefind, one, at === 0)),
      );
      return new Map(
        hits
          .flat()
          .reverse()
          .map((hit) => [hit.id, hit]),
      );
    }),
  );
  return [...first.values()]
    .map((hit) => ({
      ...hit,
      score: others.reduce((sum, hits) => sum + (hits.get(hit.id)?.score ?? NaN), hit.score),
    }))
    .filter(({ score }) => !Number.isNaN(score));
}

function foundIn(page: Page, typed: string[]): Found {
  const text = rejoinWords(page.content);
  const exact = typed.filter((word) => rangesIn(text, [word]).length > 0);
  // The parts of a joined word, such as the s of Grandad's, begin many other words.
  const isPlain = typed[0]?.match(WORD)?.length === 1;
  const words = [...new Set([...exact, ...(isPlain ? matchedIn(page) : [])])];
  const centre = rangesIn(text, exact.length > 0 ? exact : words)[0]?.[0] ?? 0;
  const [from, to] = [Math.max(0, centre - AROUND), centre + AROUND];
  const cut = text.slice(from, to);
  const shown = (to < text.length ? cut.replace(/ \S{0,20}$/, '') : cut).replace(
    from > 0 ? /^\S{0,20} / : /^/,
    '',
  );
  const edges = [0, ...rangesIn(shown, words).flat(), shown.length];
  const excerpt = edges.slice(1).map((end, at) => shown.slice(edges[at], end));
  return { url: page.url, meta: page.meta, words, excerpt };
}

async function exactFirst(hits: Hit[], words: string[]): Promise<Hit[]> {
  const pages = await Promise.all(hits.slice(0, COMPARED).map((hit) => hit.data()));
  const exact = new Set(
    hits.filter((_, at) => {
      const text = rejoinWords(pages[at]?.content ?? '');
      return words.every((word) => rangesIn(text, [word]).length > 0);
    }),
  );
  return [...exact, ...hits.filter((hit) => !exact.has(hit))];
}

/** Asks each of the site's indexes by itself, since a word may be in one and nowhere in another. */
export class SearchIndex {
  readonly #addresses: string[];
  readonly #baseUrl: string;
  #loading: Promise<Pagefind[]> | undefined;
  #failures = 0;

  constructor(addresses: string[], baseUrl: string) {
    this.#addresses = addresses;
    this.#baseUrl = baseUrl;
  }

  async #load(address: string): Promise<Pagefind> {
    // A browser remembers that an import failed, so each new try needs an address of its own.
    const pagefind: Pagefind = await import(/* @vite-ignore */ `${address}#${this.#failures}`);
    await pagefind.options({ baseUrl: this.#baseUrl, excerptLength: 28 });
    return pagefind;
  }

  /** Throws when the index cannot be fetched. */
  async find(typed: string): Promise<Result[]> {
    try {
      this.#loading ??= Promise.all(this.#addresses.map((address) => this.#load(address)));
      const words = typed.match(JOINED_WORD) ?? [];
      const each = await Promise.all((await this.#loading).map((index) => hitsFor(index, words)));
      const best = each.flat().sort((one, other) => other.score - one.score);
      const hits = await exactFirst(best, words);
      if (hits.length > 0) return hits.map((hit) => async () => foundIn(await hit.data(), words));
      // Pagefind takes a part of the index that it could not fetch for an empty one.
      const answer = await fetch(new URL('pagefind-entry.json', this.#addresses[0]), {
        cache: 'no-store',
      });
      if (!answer.ok) throw new Error(answer.statusText);
      return [];
    } catch (error) {
      this.#loading = undefined;
      this.#failures++;
      throw error;
    }
  }
}
