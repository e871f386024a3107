import { relative } from 'node:path';
import type { Case, Entry } from '../../edition/edition.ts';
import type { Withheld } from '../../edition/game-part.ts';
import type { Loaded } from '../../edition/load.ts';
import { counted } from '../../games/phrases.ts';
import { isError, type Place } from '../../journal/fault.ts';
import type { Terminal } from '../terminal/terminal.ts';

export function checkAsJson(terminal: Terminal, { edition, faults, withheld }: Loaded) {
  const placed = ({ file, line }: Place) => ({
    file: file ? terminal.path(file) : null,
    line: line ?? null,
  });
  return {
    ok: !faults.some(isError),
    faults: faults.map(({ severity, cause, fix, ...place }) => ({
      severity,
      ...placed(place),
      cause,
      fix,
    })),
    published: edition.cases.map(({ slug, title, verified, entries }) => ({
      slug,
      title,
      verified,
      entries: entries.map(({ path, kind, title, words }) => ({ path, kind, title, words })),
    })),
    withheld: withheld.map(({ what, ...place }) => ({ ...placed(place), what })),
  };
}

function printCase(terminal: Terminal, kase: Case): void {
  const { bold, dim } = terminal.style;
  const size = ({ words, kind }: Entry) => {
    if (words > 0) return counted(words, 'word');
    return kind === 'character' || kind === 'rot' ? 'no prose' : 'not yet written';
  };
  const mark = kase.verified ? ', replays under the rules' : '';
  terminal.say(`${bold(kase.title)} ${dim(`(${kase.slug}${mark})`)}`, { lead: '  ' });
  for (const entry of kase.entries) {
    terminal.say(`${entry.title} ${dim(`(${entry.path}, ${size(entry)})`)}`, { lead: '  - ' });
  }
}

/** A line a file: "a comment (lines 9, 14); a <Secret> (line 20)". */
function printWithheld(terminal: Terminal, withheld: Withheld[], contentDir: string): void {
  const files = new Map<string, Map<string, number[]>>();
  for (const { file = contentDir, line, what } of withheld) {
    const kinds = files.get(file) ?? new Map<string, number[]>();
    const lines = kinds.get(what) ?? [];
    if (line) lines.push(line);
    files.set(file, kinds.set(what, lines));
  }
  for (const [file, kinds] of files) {
    const told = [...kinds].map(([what, lines]) =>
      lines.length === 0
        ? what
        : `${what} ${terminal.style.dim(`(line${lines.length > 1 ? 's' : ''} ${lines.join(', ')})`)}`,
    );
    terminal.say(`${relative(contentDir, file) || '.'}: ${told.join('; ')}`, { lead: '  - ' });
  }
}

/** The faults come last, where the eye lands. */
export function printCheck(
  terminal: Terminal,
  { edition, faults, withheld }: Loaded,
  contentDir: string,
): void {
  const { bold, green, red } = terminal.style;
  const errors = faults.filter(isError).length;
  terminal.say(bold(errors > 0 ? 'To be published, so far as it can be read' : 'To be published'));
  for (const kase of edition.cases) printCase(terminal, kase);
  if (edition.cases.length === 0) terminal.say('Nothing.', { lead: '  ' });

  terminal.say();
  terminal.say(bold('Withheld'));
  printWithheld(terminal, withheld, contentDir);
  if (withheld.length === 0) terminal.say('Nothing.', { lead: '  ' });

  terminal.report(faults);
  terminal.say();
  const warnings = counted(faults.length - errors, 'warning');
  if (errors > 0)
    terminal.say(`${red(counted(errors, 'error'))} and ${warnings}. An error stops the build.`);
  else
    terminal.say(
      faults.length > 0 ? `${green('No errors')}, and ${warnings}.` : green('No faults.'),
    );
}
