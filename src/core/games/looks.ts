/** The stationery: a manila folder, a photocopied report, or a cloth-bound notebook. */
export type Look = 'folder' | 'report' | 'logbook';

/** Each look's name in `theme:`, and in the `data-theme` that writers' stylesheets select by. */
export const THEME_OF = {
  folder: 'catch-me',
  report: 'catch-the-devil',
  logbook: 'logbook',
} as const satisfies Record<Look, string>;

export type Theme = (typeof THEME_OF)[Look];

export const THEMES = Object.values(THEME_OF);

export const lookNamed = (theme?: string): Look | undefined =>
  (Object.keys(THEME_OF) as Look[]).find((look) => THEME_OF[look] === theme);

/** How much of the game a book shows. */
export const MECHANICS = ['full', 'light', 'none'] as const;
