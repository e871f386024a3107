import type { Case, Entry, SiteSettings, Theme } from '../edition/edition.ts';

const OWN_THEMES: Partial<Record<Entry['kind'], Theme>> = {
  recap: 'catch-the-devil',
  character: 'catch-the-devil',
  rot: 'catch-the-devil',
};

/** Catch the Devil keeps its own look inside any case, unless `site.yaml` sets one for all. */
export const themeOf = (site: SiteSettings, kase?: Case, entry?: Entry): Theme =>
  site.theme ?? (entry && OWN_THEMES[entry.kind]) ?? kase?.theme ?? 'catch-me';
