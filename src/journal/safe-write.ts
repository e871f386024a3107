// A file is written in full under a hidden name and then given its real one, so that a kill or a
// full disk leaves the old file or the new one, and never half of either.
import {
  appendFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { errorAt, FaultError } from './fault.ts';

type Contents = string | Uint8Array;

function viaDraft(file: string, contents: Contents, commit: (draft: string) => void): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = join(dirname(file), `.${process.pid}.tmp`);
  try {
    writeFileSync(draft, contents, { flush: true });
    commit(draft);
  } catch (error) {
    throw Object.assign(error as Error, { path: file });
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes over a file that is the program's own. */
export function replaceFile(file: string, contents: Contents): void {
  viaDraft(file, contents, (draft) => renameSync(draft, file));
}

/** Writes a new file, and refuses to touch one that is already there. */
export function createFile(file: string, contents: Contents): void {
  viaDraft(file, contents, (draft) => {
    try {
      linkSync(draft, file);
    } catch {
      if (existsSync(file)) {
        throw new FaultError(
          errorAt(
            { file },
            'This file is already there, and Casefile never writes over your words.',
            'Rename it or move it away, and run the command again.',
          ),
        );
      }
      // Memory sticks and some synced folders have no hard links.
      renameSync(draft, file);
    }
  });
}

/** The path of `name` in `dir`, or of `name-2`, `name-3` and so on when that is taken. */
export function freePath(dir: string, name: string): string {
  const extension = extname(name);
  let path = join(dir, name);
  for (let copy = 2; existsSync(path); copy++) {
    path = join(dir, `${basename(name, extension)}-${copy}${extension}`);
  }
  return path;
}

export const trashOf = (caseDir: string): string => join(caseDir, '.trash');

/** Puts a `.gitignore` in the folder, so that the pattern holds wherever the content is kept. */
export function keepOutOfGit(dir: string, pattern: string): void {
  const file = join(dir, '.gitignore');
  mkdirSync(dir, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : [];
  if (!lines.includes(pattern)) appendFileSync(file, `${lines.at(-1) ? '\n' : ''}${pattern}\n`);
}

/** Moves a file to the case's `.trash`, beside any earlier one of its name, and says where. */
export function moveToTrash(caseDir: string, file: string, name: string = basename(file)): string {
  const trash = trashOf(caseDir);
  keepOutOfGit(trash, '*');
  const kept = freePath(trash, name);
  renameSync(file, kept);
  return kept;
}
