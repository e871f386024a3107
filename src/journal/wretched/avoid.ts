import { distance } from 'fastest-levenshtein';
import { parseCards } from '../../games/card-spelling.ts';
import type { Ruleset } from '../../games/wretched/ruleset.ts';
import type { Avoid } from '../../games/wretched/safety.ts';
import type { FoundCase } from '../cases.ts';
import { errorAt, type Fault, warningAt } from '../fault.ts';
import { loosely } from '../header/field.ts';

/** The topics and cards that one entry of an `avoid` list names; none if any of it is unknown. */
export function parseAvoided({ words }: Ruleset, entry: string): string[] {
  const topicOf = (word: string): string | undefined =>
    Object.keys(words.topics).find((topic) => loosely(topic) === loosely(word));
  const whole = topicOf(entry);
  if (whole) return [whole];
  const { cards, unknown } = parseCards(entry);
  const topics = unknown.flatMap((rest) => rest.split(' ')).map(topicOf);
  return topics.every((topic) => topic !== undefined) ? [...cards, ...topics] : [];
}

/** A misspelt topic is an error, since playing on would show the very thing that it was to hide. */
export function readAvoid(
  ruleset: Ruleset,
  { settings, settingsFile }: FoundCase,
): {
  avoid: Avoid;
  faults: Fault[];
} {
  const topics = Object.keys(ruleset.words.topics);
  const faults = settings.avoid.flatMap((entry, at) => {
    if (parseAvoided(ruleset, entry).length > 0) return [];
    const place = { file: settingsFile?.file, line: settingsFile?.lineOf(['avoid', at]) };
    const cause = `"${entry}" in the avoid list is neither a card nor a topic, so it would hide nothing.`;
    const near = topics.find((topic) => distance(loosely(topic), loosely(entry)) <= 2);
    return near
      ? errorAt(place, cause, `Write "${near}".`)
      : warningAt(
          place,
          cause,
          `Name cards${topics.length > 0 ? `, or any of: ${topics.join(', ')}` : ''}.`,
        );
  });
  return {
    avoid: new Set(settings.avoid.flatMap((entry) => parseAvoided(ruleset, entry))),
    faults,
  };
}
