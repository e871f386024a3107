// Makes every edition of the samples, and of the fixtures of every form of prose and of short
// entries. qpdf checks them all, and veraPDF holds the screen editions to PDF/UA-1. Either comes
// from conda-forge when it is not on the PATH.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { requireProgram } from './support/conda.mjs';
import { run } from './support/programs.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const CONTENT = ['content', 'tests/fixtures/every-form', 'tests/fixtures/real-player'];
const SCREEN = [['--size=a4'], ['--size=a5', '--story-only'], ['--size=6x9', '--gm']];
const PAPER = [
  ['--edition=print', '--size=letter'],
  ['--edition=booklet'],
  ['--edition=lulu'],
  ['--edition=kdp'],
];

/**
 * Makes each case's book once for each set of flags, and gives the files.
 * @param {string} out
 * @param {string[][]} variants
 */
function makeBooks(out, variants) {
  for (const content of CONTENT) {
    const cases = readdirSync(join(root, content), { recursive: true, encoding: 'utf8' }).flatMap(
      (path) => /^([^\\/]+)[\\/]case\.yaml$/.exec(path)?.[1] ?? [],
    );
    if (cases.length === 0) throw new Error(`There is no case in ${content}.`);
    for (const slug of cases) {
      for (const [at, flags] of variants.entries()) {
        const where = ['--content', content, '--case', slug, '--out', join(out, `${at}`)];
        run({
          argv: [process.execPath, 'scripts/casefile.cjs', 'pdf', ...where, ...flags],
          cwd: root,
        });
      }
    }
  }
  return readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.pdf'))
    .map((path) => join(out, path));
}

/**
 * Reads the QR codes on a book's pages, as a phone would from paper.
 * @type {(file: string, dir: string) => Promise<string[]>}
 */
async function codesIn(file, dir) {
  mkdirSync(dir);
  const env = requireProgram('pdftoppm', 'poppler');
  run({ argv: ['pdftoppm', '-r', '150', '-png', file, 'page'], cwd: dir, env });
  const codes = [];
  for (const page of readdirSync(dir)) {
    const pixels = sharp(join(dir, page)).ensureAlpha().raw();
    const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
    const code = jsQR(new Uint8ClampedArray(data), info.width, info.height);
    if (code?.data) codes.push(code.data);
  }
  return codes;
}

const [qpdf, verapdf] = [requireProgram('qpdf'), requireProgram('verapdf')];
const scratch = mkdtempSync(join(tmpdir(), 'casefile-pdfs-'));
try {
  const screen = makeBooks(join(scratch, 'screen'), SCREEN);
  const all = [...screen, ...makeBooks(join(scratch, 'paper'), PAPER)];
  for (const file of all) run({ argv: ['qpdf', '--check', file], cwd: root, env: qpdf });
  console.log(`qpdf passes all ${all.length} files.`);

  const printed = all.find((file) => file.endsWith('night-bus-print.pdf')) ?? '';
  const codes = await codesIn(printed, join(scratch, 'pages'));
  if (`${codes}` !== 'https://example.org/journal/night-bus/updates/5/')
    throw new Error(`The recording's QR code reads as "${codes}".`);
  console.log('The QR code of a recording leads to its page.');

  const argv = ['verapdf', '--flavour', 'ua1', '--format', 'text', '--verbose', ...screen];
  // The run is too short to repay Java's optimising compiler.
  const env = { ...verapdf, JAVA_OPTS: '-XX:TieredStopAtLevel=1' };
  const report = run({ argv, cwd: root, env });
  if (report.match(/^PASS/gm)?.length !== screen.length) throw new Error(report);
  console.log(`veraPDF passes all ${screen.length} screen editions as PDF/UA-1.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
