// Where labels supply only part of a language, a page mixes it with English. Most messages are plain
// text by the time that they are in the edition, so the lesser language is known by its wording.

import { CATALOGUE, messagesFor, missingKeys, type Wording } from './catalogue.ts';
import { casesOf, isText, type MessageNode, partsOf } from './placeholders.ts';
import { baseOf } from './typography.ts';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Stands for a placeholder. */
const ANY = '.{1,80}?';

/** A pattern for each thing that the message can say. */
const patternsOf = (parts: MessageNode[]): string[] =>
  parts.reduce(
    (starts, part) => {
      const cases = casesOf(part).flatMap(patternsOf);
      const next = isText(part) ? [escaped(part.value)] : cases.length > 0 ? cases : [ANY];
      return starts.flatMap((start) => next.map((end) => start + end)).slice(0, 100);
    },
    [''],
  );

/** "{rank} of {suit}" has too few letters of its own to be told from the writer's words. */
const isDistinct = (pattern: string): boolean =>
  (pattern.match(/\p{L}/gu)?.length ?? 0) >= (pattern.includes(ANY) ? 3 : 1);

export interface OtherLanguage {
  lang: string;
  /** Whether this plain text is a message in that language. */
  says(text: string): boolean;
}

/** The language that is mixed with `around`, if there is one. */
export function otherLanguage(wording: Wording, around: string): OtherLanguage | undefined {
  // Every page asks, and nearly every case is in a language that we have whole.
  if (CATALOGUE[baseOf(wording.language)] && !wording.untranslated?.length) return undefined;
  const { messages, others } = messagesFor(wording);
  const amongEnglish = around === 'en';
  const keys = amongEnglish ? (others?.keys ?? []) : missingKeys(wording);
  const untranslated = amongEnglish ? [] : (wording.untranslated ?? []);
  const patterns = [
    ...keys.flatMap((key) => patternsOf(partsOf(messages[key] ?? ''))),
    ...untranslated.map((text) => escaped(text).replace(/\\\{[\w-]+\\\}/g, ANY)),
  ].filter(isDistinct);
  if (patterns.length === 0) return undefined;
  const said = new RegExp(`^\\s*(?:${patterns.join('|')})\\.?\\s*$`, 'u');
  return { lang: amongEnglish ? wording.language : 'en', says: (text) => said.test(text) };
}
