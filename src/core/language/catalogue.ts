import { remembered } from '../common/lists.ts';
import type { Cleared } from './cleared.ts';
import { de } from './de.ts';
import { en, type Key } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { it } from './it.ts';
import { pt } from './pt.ts';
import { baseOf } from './typography.ts';
import { type Messages, Words } from './words.ts';

/** Decides the words of a case, or of the site. It is plain data, and part of the edition. */
export interface Wording {
  /** A BCP 47 tag. */
  language: string;
  /** The writer's own messages, which replace the catalogue's. */
  labels?: Cleared<Messages['messages']>;
  /** Whether to speak of a log, and never of a case. */
  logbook?: boolean;
  /** The texts of its game that have no translation into its language. */
  untranslated?: string[];
}

/** By language, without its region. */
export const CATALOGUE: Record<string, Record<Key, string>> = { en, fr, de, es, it, pt };

/** Every key but those of the logbook, which only replace others. */
export const keysInUse = (): Key[] =>
  (Object.keys(en) as Key[]).filter((key) => !key.startsWith('logbook.'));

const logbooks = new WeakMap<object, Messages['messages']>();

function inLook(messages: Messages['messages'] = {}, logbook = false): Messages['messages'] {
  if (!logbook) return messages;
  return remembered(logbooks, messages, () => {
    const replaced = Object.entries(messages)
      .filter(([key]) => key.startsWith('logbook.'))
      .map(([key, message]) => [key.replace('logbook.', ''), message]);
    return { ...messages, ...Object.fromEntries(replaced) };
  });
}

/** The keys that neither the catalogue nor the labels have in this language. */
export function missingKeys({ language, labels, logbook }: Wording): Key[] {
  const own = inLook(labels, logbook);
  return CATALOGUE[baseOf(language)] ? [] : keysInUse().filter((key) => own[key] === undefined);
}

export function messagesFor(wording: Wording): Messages {
  const { language, labels, logbook } = wording;
  const base = baseOf(language);
  const own = inLook(labels, logbook);
  const ours = inLook(CATALOGUE[base] ?? en, logbook);
  const messages = Object.keys(own).length > 0 ? { ...ours, ...own } : ours;
  if (CATALOGUE[base]) return { language: base === 'en' ? base : language, messages };
  const missing = missingKeys(wording);
  return missing.length * 2 > keysInUse().length
    ? { language: 'en', messages, others: { language, keys: Object.keys(own) as Key[] } }
    : { language, messages, others: { language: 'en', keys: missing } };
}

const made = new WeakMap<Wording, Words>();

export const wordsFor = (wording: Wording): Words =>
  remembered(made, wording, () => new Words(messagesFor(wording)));
