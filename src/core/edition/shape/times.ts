// When each chapter happened, as text that sorts. One that cannot be told costs the others nothing.

import { groupBy } from '../../common/lists.ts';
import { dayOf, postedDay } from '../dates.ts';
import type { Loading } from '../loading.ts';
import { dayInName } from './numbering.ts';
import type { Placed } from './placing.ts';

/** Groups: the day and the month, in either order, and the year. */
const YEAR_LAST = /(?<!\d)(\d\d?)[-._](\d\d?)[-._](\d{4})(?!\d)/;

/** A date of which only the month is known, such as `2016-07-??`, follows the days that are. */
const monthIn = (text: string): string | undefined =>
  /^\d{4}-(?:0\d|1[0-2])(?!\d)/.exec(text)?.[0].concat('-99');

function ownTime({ document, name }: Placed): string | undefined {
  const date = document.textOf(['date']) ?? '';
  const day =
    dayOf(date) ?? dayInName(name) ?? postedDay(document) ?? monthIn(date) ?? monthIn(name);
  const time = /[T ](\d\d?:\d\d)/.exec(date)?.[1] ?? '';
  return day && `${day} ${time.padStart(5, '0')}`;
}

/** `02-11-2024` is a day of November where another file of its folder is `30-10-2024`. */
export function timesOf({ warn }: Loading, files: Placed[]): Map<Placed['document'], string> {
  const times = new Map<Placed['document'], string>();
  for (const inFolder of groupBy(files, ({ folders }) => folders.join('/')).values()) {
    const dates = inFolder.map(({ document, name }) =>
      YEAR_LAST.exec(`${document.textOf(['date']) ?? ''} ${name}`),
    );
    const isDay = (group: number) => dates.some((date) => Number(date?.[group]) > 12);
    const [dayFirst, monthFirst] = [isDay(1), isDay(2)];
    let unclear: Placed | undefined;
    for (const [at, file] of inFolder.entries()) {
      const [, one, other, year] = dates[at] ?? [];
      const settled = dayFirst ? `${year}-${other}-${one}` : `${year}-${one}-${other}`;
      const day = year && dayFirst !== monthFirst ? dayOf(settled) : undefined;
      const time = ownTime(file) ?? (day && `${day} 00000`);
      if (time) times.set(file.document, time);
      else if (year) unclear ??= file;
    }
    if (unclear && dates.filter(Boolean).length > 1)
      warn(
        { file: unclear.document.file },
        'Does the day or the month come first in this date? No other in its folder tells, so it gives no order.',
        'Write dates with the year first, as in 2024-11-02, or list the files under "chapters" in case.yaml.',
      );
  }
  return times;
}
