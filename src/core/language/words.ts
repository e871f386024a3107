// Formats messages. It imports no catalogue, so that a browser's script can use it too.

import { IntlMessageFormat } from 'intl-messageformat';
import { remembered } from '../common/lists.ts';
import type { Key } from './en.ts';
import { setSpaces } from './typography.ts';

export type Values = Record<string, string | number | boolean | undefined>;

/** Messages as plain data. */
export interface Messages {
  language: string;
  messages: Partial<Record<Key, string>>;
  /** The lesser part, where labels and English are mixed. */
  others?: { language: string; keys: Key[] };
}

/** English is British here: "A, B and C". */
const localeOf = (language: string): string => (language === 'en' ? 'en-GB' : language);

/** By locale and message. Each edition has new `Words`, and the desk makes many editions. */
const formats = new Map<string, Map<string, IntlMessageFormat>>();

export class Words {
  /** The language that most of these words are in, for a `lang` attribute. */
  readonly language: string;
  readonly #messages: Messages['messages'];
  readonly #others: Messages['others'];
  readonly #locale: string;

  constructor({ language, messages, others }: Messages) {
    this.language = language;
    this.#messages = messages;
    this.#others = others;
    this.#locale = localeOf(language);
  }

  say(key: Key, values?: Values): string {
    const locale = this.#others?.keys.includes(key)
      ? localeOf(this.#others.language)
      : this.#locale;
    const message = this.#messages[key] ?? key;
    const format = remembered(
      remembered(formats, locale, () => new Map()),
      message,
      () => new IntlMessageFormat(message, locale, {}, { ignoreTag: true }),
    );
    // A label may use a placeholder in a case where English does not, and then it is left empty.
    const given = new Proxy(values ?? {}, { has: () => true });
    return setSpaces(String(format.format(given)), locale);
  }

  /** "A, B and C". */
  list(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    return new Intl.ListFormat(this.#locale, { type }).format(items);
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.#locale, options);
  }

  /** "Seven of Diamonds", from `7D`. */
  card(card: string): string {
    return this.say('card.name', {
      rank: this.say('card.rank', { rank: card.slice(0, -1) }),
      suit: this.say('card.suit', { suit: card.slice(-1) }),
    });
  }

  /** The messages of one area, such as `search`, from which a script makes its own `Words`. */
  forScript(area: string): Messages {
    const own = Object.entries(this.#messages).filter(([key]) => key.startsWith(`${area}.`));
    return { language: this.language, messages: Object.fromEntries(own), others: this.#others };
  }
}
