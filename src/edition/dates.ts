const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(language: string): Intl.DateTimeFormat {
  // The fallback keeps an unknown language from taking this machine's own.
  const locales = language === 'en' ? ['en-GB'] : [language, 'en-GB'];
  const format =
    formats.get(language) ??
    new Intl.DateTimeFormat(locales, { dateStyle: 'long', timeZone: 'UTC' });
  formats.set(language, format);
  return format;
}

const DAY = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[T ]+(\d\d?:\d\d)(:[\d.]+)? ?(Z|[-+][\d:]+)?)?$/;

/** A calendar date is the day that was typed, in every time zone. Other text stays as typed. */
export function readDate(typed: string, language: string): { date: string; day?: string } {
  const [, year, , month = '', dayOfMonth = '', time, seconds, zone] = DAY.exec(typed) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${dayOfMonth.padStart(2, '0')}`;
  const noon = new Date(`${day}T12:00:00Z`);
  if (!year || noon.getUTCDate() !== Number(dayOfMonth)) return { date: typed };
  const date = formatFor(language).format(noon);
  // A time with seconds or a zone is a program's stamp; one without is part of the story.
  return { date: time && !seconds && !zone ? `${date}, ${time}` : date, day };
}
