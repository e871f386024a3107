// The part `site` builds prose alone, as its peers do. This adds the cards, towers, odds and replays.
import { afresh, playTen, project } from '../journals.mjs';
import { race } from '../measure.mjs';
import { cell, count, table } from '../report.mjs';

/** @param {import('../main.mjs').Bench} bench */
export default async function played({ dir, runs }) {
  const entries = playTen(project(dir));
  const { site, whole } = await race(runs, {
    site: afresh(dir, 'build', '--no-books'),
    whole: afresh(dir, 'build'),
  });
  table(
    'Ten finished games of Catch Me',
    ['Entries', '`build --no-books`', '`build`, with books'],
    [[count(entries), cell(site), cell(whole)]],
  );
}
