import { errorAt, FaultError, type Place } from '../fault.ts';
import { LIMITS } from '../limits.ts';

export const MAX_CHARACTERS = LIMITS.textBytes;
export const MAX_DEPTH = LIMITS.nesting;
export const MAX_COLUMNS = 100;

export const tooLong = (place: Place): FaultError =>
  new FaultError(
    errorAt(place, 'The text is longer than the limit of 5 MB.', 'Split it into several files.'),
  );

export const tooDeep = (place: Place): FaultError =>
  new FaultError(
    errorAt(
      place,
      `Quotes, lists, styles or tags are nested more than ${MAX_DEPTH} levels deep.`,
      'Take some of the levels away.',
    ),
  );

export const tooWide = (place: Place): FaultError =>
  new FaultError(
    errorAt(
      place,
      `A table has more than ${MAX_COLUMNS} columns.`,
      'Split it into several tables.',
    ),
  );
