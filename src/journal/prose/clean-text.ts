// Text that is not Markdown, without its private spans. It loads no parser.
import { type Fault, isError } from '../fault.ts';
import { PRIVATE_TAGS } from './private-marks.ts';
import { normalised, Reading, type ReadingOptions, type Withheld } from './reading.ts';
import { Scrubber } from './scrub.ts';
import { SourceText } from './source-text.ts';
import { type Label, withoutSpoilers } from './spoiler-labels.ts';
import { setType } from './typography.ts';

type Options = ReadingOptions & { line?: number };

interface Clean {
  /** Empty when there is an error. */
  text: string;
  faults: Fault[];
  withheld: Withheld[];
}

export type CleanLine = Clean & Label;

function scrubbed(typed: string, options: Options): Clean {
  const reading = new Reading(options);
  const { faults, withheld, tokens } = reading;
  const source = SourceText.from(tokens.guard(typed), options.line ?? 1);
  const scrubber = new Scrubber(source, reading);
  const lines: string[] = [];
  for (let at = 0; at <= source.text.length; ) {
    const { text, end } = scrubber.line(at);
    lines.push(text);
    at = end + 1;
  }
  const text = tokens.typed(lines.join('\n'));
  return { text: reading.keepsSecrets ? text.replace(PRIVATE_TAGS, '') : text, faults, withheld };
}

/**
 * Several lines, such as a fence of mechanics. Unlike in code, a comment is private here, and a
 * private mark that never ends is an error.
 */
export function cleanPassage(typed: string, options: Options): Clean {
  const forAll = scrubbed(typed, { ...options, secrets: 'remove' });
  const keeps = options.secrets === 'keep' && !forAll.faults.some(isError);
  const clean = keeps ? scrubbed(typed, options) : forAll;
  return clean.faults.some(isError) ? { ...clean, text: '' } : clean;
}

/**
 * Header text, such as a title, as it may be published: on one line, with a bar of █ for a
 * redaction, and with typographic quotes and dashes.
 */
export function cleanLine(typed: string, options: Options = {}): CleanLine {
  const line = normalised(typed).replaceAll('\n', ' ');
  const forAll = scrubbed(line, { ...options, secrets: 'remove' });
  const { faults } = forAll;
  if (faults.some(isError)) return { text: '', spoilers: [], faults, withheld: [] };
  const { text, withheld } = options.secrets === 'keep' ? scrubbed(line, options) : forAll;
  const set = setType(text.replace(/[ \t]+/g, ' ').trim(), options.language ?? 'en');
  return { ...withoutSpoilers(set), faults, withheld };
}
