// Seeded prose with the statistics of a story, so that no cache by word or by line is flattered.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const VOCABULARY = 30_000;
const COMMONEST = `the and I to of a was in it that he she had you with his her not on at for but as
  my is me they from be have were there one all out up so what said would no by an if into when
  could back been them then we this did like down over about now before only door night know time
  again through still where something nothing hand didn't couldn't it's window street letter`;
const ONSETS = 'b br c ch cl cr d dr f fl g gr h l m n p pl pr qu r s sh sl st t th tr v w wh';
const VOWELS = 'a a e e e i i o o u ea ou ai ee';
const CODAS = 'n r l t s m d ck ng st nd ff rt sh ll nt';
const ENDINGS = 'ed ing s ly er tion ness ment able ful ous ity';

export class Prose {
  #generator;
  /** @type {string[]} */
  #words;

  /** @param {number} seed */
  constructor(seed) {
    this.#generator = xoroshiro128plus(seed);
    this.#generator.jump();
    const words = new Set(COMMONEST.split(/\s+/));
    while (words.size < VOCABULARY) words.add(this.#coin(words.size));
    this.#words = [...words];
  }

  /** @type {(chance: number) => boolean} */
  #maybe = (chance) => uniformFloat64(this.#generator) < chance;

  /** @type {(least: number, most: number) => number} */
  between = (least, most) =>
    least + Math.floor(uniformFloat64(this.#generator) * (most - least + 1));

  /** @param {string} choices */
  #oneOf(choices) {
    const list = choices.split(' ');
    return list[this.between(0, list.length - 1)];
  }

  /**
   * The rarer a word, the longer.
   * @param {number} rank
   */
  #coin(rank) {
    const syllables = this.between(1, rank < 500 ? 1 : rank < 5000 ? 2 : 3);
    const stem = Array.from({ length: syllables }, () =>
      this.#oneOf(ONSETS)?.concat(this.#oneOf(VOWELS) ?? ''),
    );
    return `${stem.join('')}${this.#oneOf(CODAS)}${this.#maybe(0.35) ? this.#oneOf(ENDINGS) : ''}`;
  }

  /** By Zipf's law: a word's frequency falls in proportion to its rank. */
  #word() {
    return this.#words[Math.floor(VOCABULARY ** uniformFloat64(this.#generator)) - 1] ?? '';
  }

  /** @param {number} length */
  phrase(length) {
    const words = Array.from({ length }, () => this.#word()).join(' ');
    return words.charAt(0).toUpperCase() + words.slice(1);
  }

  /** @type {(length: number, targets: string[]) => string} */
  #sentence(length, targets) {
    const rest = Array.from({ length: length - 1 }, (_, at) => {
      const word = this.#maybe(0.03) ? this.phrase(1) : this.#word();
      if (this.#maybe(0.012)) return `*${word}*`;
      if (this.#maybe(0.002)) return `**${word}**`;
      if (this.#maybe(0.003)) return `[${word}](${targets[this.between(0, targets.length - 1)]})`;
      return at < length - 2 && this.#maybe(0.07) ? word + this.#oneOf(', , , , , ; :') : word;
    });
    return [this.phrase(1), ...rest].join(' ');
  }

  /**
   * Markdown of about so many words: narration, dialogue, and the odd quotation and scene break.
   * @param {number} words
   * @param {string[]} [neighbours] Files that it may link to.
   */
  text(words, neighbours = []) {
    const targets = [...neighbours, `https://example.org/${this.between(1, 9999)}`];
    let left = words;
    /** @param {number} most */
    const sentence = (most) => {
      const length = Math.max(2, Math.min(left, this.between(3, most)));
      left -= length;
      return this.#sentence(length, targets);
    };
    const blocks = [];
    while (left > 0) {
      if (this.#maybe(0.35)) {
        blocks.push(`"${sentence(16)}${this.#oneOf('. . ? !')}" ${sentence(8)}.`);
      } else {
        const sentences = [];
        for (let more = this.between(2, 7); more > 0 && left > 0; more--) {
          sentences.push(`${sentence(28)}.`);
        }
        blocks.push(`${this.#maybe(0.04) ? '> ' : ''}${sentences.join(' ')}`);
      }
      if (left > 0 && this.#maybe(0.02)) blocks.push('* * *');
    }
    return `${blocks.join('\n\n')}\n`;
  }
}

/** @typedef {{ name: string, title: string, body: string }} Chapter */

/** @type {(count: number, words: number, seed?: number) => Chapter[]} */
export function chaptersOf(count, words, seed = 1) {
  const prose = new Prose(seed);
  /** @param {number} at */
  const nameOf = (at) => `entry-${at + 1}`;
  return Array.from({ length: count }, (_, at) => {
    const neighbours = [0, 1].map(() => `${nameOf(prose.between(0, count - 1))}.md`);
    const title = prose.phrase(prose.between(2, 5));
    return { name: nameOf(at), title, body: prose.text(words, neighbours) };
  });
}
