// The files in a run's root by which its processes hand over their work.

export const STAGED_FILE = 'staged.json';
/** The collection's entries, which the integration makes from what is staged. */
export const ENTRIES_FILE = 'entries.json';
