import { relative } from 'node:path';
import { groupBy } from '../../core/common/lists.ts';
import type { Case, Entry } from '../../core/edition/edition.ts';
import type { Loaded } from '../../core/edition/load.ts';
import type { Decider } from '../../core/edition/shape/reading-order.ts';
import type { Withheld } from '../../core/edition/withheld.ts';
import { counted } from '../../core/games/phrases.ts';
import { isError, type Place } from '../../core/journal/fault.ts';
import { adviseOneBook } from '../publishing/reports.ts';
import type { Terminal } from '../terminal/terminal.ts';

export function checkAsJson(terminal: Terminal, { edition, faults, withheld, orderedBy }: Loaded) {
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
      orderedBy: orderedBy.get(slug) ?? [],
      entries: entries.map(({ path, kind, title, words }) => ({ path, kind, title, words })),
    })),
    withheld: withheld.map(({ what, ...place }) => ({ ...placed(place), what })),
  };
}

const DECIDED_BY: Record<Decider, string> = {
  chapters: '"chapters" in case.yaml',
  list: 'their own tool’s list',
  order: '"order" or "weight" in their headers',
  numbers: 'the numbers in their names',
  dates: 'their dates',
  names: 'the alphabet',
};

function printOrder(terminal: Terminal, deciders: Decider[]): void {
  if (deciders.length === 0) return;
  const by = deciders.map((decider) => DECIDED_BY[decider]).join(', then by ');
  const advice = deciders.includes('names')
    ? ' To choose, list them as "chapters" in case.yaml.'
    : '';
  terminal.say(terminal.style.dim(`Chapters are in order by ${by}.${advice}`), '  ');
}

function printCase(terminal: Terminal, kase: Case, deciders: Decider[] = []): void {
  const { bold, dim } = terminal.style;
  const size = ({ words, kind }: Entry) => {
    if (words > 0) return counted(words, 'word');
    return kind === 'character' || kind === 'rot' || kind === 'note'
      ? 'no prose'
      : 'not yet written';
  };
  const mark = kase.verified ? ', replays under the rules' : '';
  terminal.say(`${bold(kase.title)} ${dim(`(${kase.slug}${mark})`)}`, '  ');
  printOrder(terminal, deciders);
  let above = '';
  for (const entry of kase.entries) {
    const heading = [entry.kind === 'note' && 'Notes', entry.folder].filter(Boolean).join(': ');
    if (heading !== above) terminal.say(heading || 'In no folder', '  ');
    above = heading;
    terminal.say(`${entry.title} ${dim(`(${entry.path}, ${size(entry)})`)}`, '  - ');
  }
}

/** A line a file: "a comment (lines 9, 14); a <Secret> (line 20)". */
function printWithheld(terminal: Terminal, withheld: Withheld[], contentDir: string): void {
  for (const [file, inFile] of groupBy(withheld, ({ file = contentDir }) => file)) {
    const told = [...groupBy(inFile, ({ what }) => what)].map(([what, alike]) => {
      const lines = alike.flatMap(({ line }) => line || []);
      const where = `(line${lines.length > 1 ? 's' : ''} ${lines.join(', ')})`;
      return lines.length > 0 ? `${what} ${terminal.style.dim(where)}` : what;
    });
    terminal.say(`${relative(contentDir, file) || '.'}: ${told.join('; ')}`, '  - ');
  }
}

/** The faults come last, so that they stay on the screen. */
export function printCheck(terminal: Terminal, loaded: Loaded, contentDir: string): void {
  const { edition, faults, withheld, orderedBy } = loaded;
  const { bold, green, red } = terminal.style;
  const errors = faults.filter(isError).length;
  terminal.say(bold(errors > 0 ? 'To be published, so far as it can be read' : 'To be published'));
  for (const kase of edition.cases) printCase(terminal, kase, orderedBy.get(kase.slug));
  if (edition.cases.length === 0) terminal.say('Nothing.', '  ');

  terminal.say();
  terminal.say(bold('Withheld'));
  const leftOut = [...withheld, ...loaded.passedOver];
  printWithheld(terminal, leftOut, contentDir);
  if (leftOut.length === 0) terminal.say('Nothing.', '  ');
  adviseOneBook(terminal, loaded);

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
