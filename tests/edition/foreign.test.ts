// Journals kept with other tools, read where they lie. Each is fiction, written for these tests.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../support/casefile.ts';
import { editionOf } from '../support/edition.ts';

async function journal(path, options) {
  const loaded = await editionOf(join(root, 'tests/fixtures/foreign', path), options);
  expect(loaded.told).toEqual([]);
  expect(JSON.stringify(loaded.edition)).not.toContain('PRIVATE');
  return loaded;
}

it('reads an Obsidian vault, with links between its folders', async () => {
  const { titles, links, embeds, text } = await journal('obsidian');
  expect(titles).toEqual(['Yrsa', 'Ёлка и 狐', 'Home', 'Session 2', 'Session 10']);
  expect(links('obsidian/chapters/home')).toEqual([
    'sessions/chapters/session-2',
    'npcs/chapters/yrsa',
  ]);
  expect(links('npcs/chapters/ёлка-и-狐')).toEqual(['npcs/chapters/yrsa']);
  expect(embeds('sessions/chapters/session-2')).toMatchObject([{ kind: 'image', width: 80 }]);
  expect(text('sessions/chapters/session-10')).toBe(
    'Debts\nOwes the river a boat.\nShe asked for {nothing}.',
  );
});

it('gives one folder of a vault the same words alone as among the rest', async () => {
  const [all, one] = [await journal('obsidian'), await journal('obsidian', { slug: 'sessions' })];
  // Built alone, it has no pages elsewhere for backlinks to lead to.
  for (const entry of Object.values(all.entries)) entry.backlinksElsewhere = undefined;
  expect(one.edition.cases).toEqual([all.edition.cases.find(({ slug }) => slug === 'sessions')]);
});

it('reads a Jekyll site', async () => {
  const { entries, titles, links, embeds } = await journal('jekyll');
  const [first, second] = [
    'posts/chapters/2024-03-01-setting-out',
    'posts/chapters/2024-03-09-the-ferry',
  ];
  expect(titles).toEqual(['About', 'Day 1: Setting out', 'The ferry']);
  expect([entries[first].day, entries[second].day]).toEqual(['2024-03-01', '2024-03-09']);
  expect([links(first), links(second)]).toEqual([['jekyll/chapters/about'], [first]]);
  expect(embeds(first)).toMatchObject([{ kind: 'image' }]);
});

it('reads a Hugo site', async () => {
  const { entries, titles, links, embeds } = await journal('hugo');
  expect(titles).toEqual(['The log', 'Setting out', 'The ferry']);
  expect(entries['log/chapters/day-1'].date).toBe('1 March 2024');
  expect(links('log/chapters/day-1')).toEqual(['log/chapters/day-2']);
  expect(embeds('log/chapters/day-1')).toMatchObject([{ kind: 'image' }]);
});

it.each(['quartz', 'quartz/content'])('reads a Quartz site from %s', async (path) => {
  const { titles, links } = await journal(path);
  expect(titles).toEqual(['The salt road', 'Day 1']);
  expect(links('journal/chapters/index')).toEqual(['log/chapters/day-1']);
});

it('never takes story time for the day on which an entry was posted', async () => {
  const { edition } = await editionOf({
    'a/1.md': '---\ndate: 1888-09-30\n---\nFog.',
    'a/1888-10-01.md': 'Rain.',
    'a/2.md': '---\ndate: 1888-10-02T21:30:00\nplayed: 2026-03-04\n---\nSleet.',
    'a/3.md': '---\ndate: 2026-03-05T09:00:00+01:00\n---\nSun.',
  });
  expect(Object.fromEntries(edition.cases[0].entries.map((e) => [e.excerpt, e.day]))).toEqual({
    'Fog.': undefined,
    'Rain.': undefined,
    'Sleet.': '2026-03-04',
    'Sun.': '2026-03-05',
  });
});
