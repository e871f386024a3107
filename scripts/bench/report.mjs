// All that the benchmark prints is Markdown, ready for docs/performance.md.

/** @typedef {import('./measure.mjs').Figures} Figures */
/** @typedef {(value: number) => string} Unit */

/** @type {Unit} */
export const count = (value) => value.toLocaleString('en');
/** @type {Unit} */
export const times = (value) => `${value.toFixed(2)}×`;
/** @type {Unit} */
export const duration = (seconds) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
/** @type {Unit} */
export const megabytes = (bytes) =>
  `${bytes < 1e7 ? (bytes / 1e6).toFixed(1) : count(Math.round(bytes / 1e6))} MB`;

/** @type {(figures?: Figures) => string} */
export const cell = (figures) =>
  figures
    ? duration(figures.seconds) + (figures.bytes ? `, ${megabytes(figures.bytes)}` : '')
    : 'not run';

/** @type {(ours?: Figures, theirs?: Figures) => number | undefined} */
export const ratio = (ours, theirs) => ours && theirs && ours.seconds / theirs.seconds;

/** @type {(title: string, head: string[], rows: string[][]) => void} */
export function table(title, head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}\n`);
}

/** @type {(what: string, value: number | undefined, most: number, unit: Unit) => void} */
export function target(what, value, most, unit) {
  const outcome = value === undefined ? 'Not measured' : value <= most ? 'Met' : '**Missed**';
  const found = value === undefined ? '' : `: ${unit(value)}`;
  console.log(`- ${outcome}. ${what}${found} (at most ${unit(most)}).`);
}
