import { groupBy } from '../common/lists.ts';
import { type Fault, warningAt } from '../journal/fault.ts';
import { naturalOrder } from '../journal/slug.ts';
import type { ReadCase } from './read-case.ts';

/** One warning for each kind of plug-in syntax in the published prose, at its first place. */
export function plugInWarnings(cases: ReadCase[]): Fault[] {
  const uses = cases
    .flatMap(({ entries }) => entries)
    .flatMap(({ file = '', plugIns }) => plugIns.map((use) => ({ ...use, file })));
  const inOrder = uses.sort((a, b) =>
    a.file === b.file ? a.line - b.line : naturalOrder(a.file, b.file),
  );
  return [...groupBy(inOrder, ({ name }) => name)].map(([name, [first, ...others]]) =>
    warningAt(
      { file: first?.file, line: first?.line },
      `${name} are shown as typed, since only another tool can draw them: ${others.length + 1} in all, the first here.`,
      'Put their result in their place, or put %% around them to leave them out.',
    ),
  );
}
