import type { Host } from '../host.ts';
import { refuseMergeConflict } from './conflicts.ts';
import { caughtFaults, type Fault, type Place, stopAt } from './fault.ts';
import { findFences } from './header/fences.ts';
import { type Field, fieldAt, type KeyPath, lineIn, mapping } from './header/field.ts';
import { readScript } from './header/script.ts';
import { readToml } from './header/toml.ts';
import { readYaml } from './header/yaml.ts';
import { LIMITS } from './limits.ts';
import { gameData, readText } from './text-file.ts';

/**
 * A Markdown file with its header, or a YAML file, which is all header. Reading never throws: a
 * file that cannot be read has `faults`, and neither header nor body, so none of it can get out.
 */
export interface Document {
  file: string;
  /** Plain YAML values, blanks left out. `readFields` reads them by a schema, and forgives more. */
  header: Record<string, unknown>;
  root: Field;
  /** The line of a key, or else of the nearest thing around it. */
  lineOf(path: KeyPath): number;
  /** The file and that line, for a fault. */
  placeOf(path: KeyPath): Place;
  /** A value read as words, as typed. The keys match in any letter case. */
  textOf(path: KeyPath): string | undefined;
  body: string;
  bodyLine: number;
  faults: Fault[];
}

type Parsed = Pick<Document, 'root' | 'body' | 'bodyLine'>;

const noHeader = (): Field => mapping(1, new Map());

function assemble(file: string, read: () => Parsed): Document {
  let parts: Parsed = { root: noHeader(), body: '', bodyLine: 1 };
  let faults: Fault[] = [];
  try {
    parts = read();
  } catch (error) {
    faults = caughtFaults(error);
  }
  const { root, body, bodyLine } = parts;
  return {
    root,
    body,
    bodyLine,
    file,
    faults,
    header: root.keys ? (root.value as Document['header']) : {},
    lineOf: (path) => lineIn(root, path),
    placeOf: (path) => ({ file, line: lineIn(root, path) }),
    textOf: (path) => fieldAt(root, path)?.text,
  };
}

function split(text: string, file: string): Parsed {
  refuseMergeConflict(text, file);
  const lines = text.split('\n');
  const fences = findFences(lines, file);
  if (!fences) return { root: noHeader(), body: text, bodyLine: 1 };
  const source = `${lines.slice(fences.from, fences.to).join('\n')}\n`;
  const place = { file, line: fences.from + 1 };
  if (source.length > LIMITS.headerBytes) {
    const cause = `This header is over the limit of ${LIMITS.headerBytes / 1000} kB.`;
    throw stopAt(place, cause, 'Close it with --- before the story starts.');
  }
  const read = { yaml: readYaml, toml: readToml, script: readScript }[fences.syntax];
  const root = read(source, file, place.line);
  if (!root.keys && root.value !== undefined) {
    const fix = 'Write one key a line, such as "title: The gift".';
    throw stopAt(place, 'This header is not made of "key: value" lines.', fix);
  }
  return {
    root: root.keys ? root : noHeader(),
    body: lines.slice(fences.bodyFrom).join('\n'),
    bodyLine: fences.bodyFrom + 1,
  };
}

/** `text` is clean, as `readText` gives it. */
export const parseDocument = (text: string, file: string): Document =>
  assemble(file, () => split(text, file));

export const readDocument = (host: Host, file: string): Document =>
  assemble(file, () => split(readText(host, file), file));

function wholeYaml(text: string, file: string): Parsed {
  // A closing ---, or the ``` lines around an example that was copied whole.
  const source = text.replace(/\n---\s*$/, '\n').replace(/^```\w*$/gm, '');
  refuseMergeConflict(source, file);
  const root = readYaml(source, file, 1);
  return { root: root.value === undefined ? noHeader() : root, body: '', bodyLine: 1 };
}

/** The whole file as a header. When it holds a list, that is in `root`, where `readFields` looks. */
export const readYamlFile = (host: Host, file: string): Document =>
  assemble(file, () => wholeYaml(readText(host, file), file));

export const parseYamlFile = (text: string, file: string): Document =>
  assemble(file, () => wholeYaml(text, file));

/** The same for a data file that comes with Casefile, if there is one at this path. */
export function readGameData(host: Host, path: string): Document | undefined {
  const text = gameData(host, path);
  return text === undefined ? undefined : assemble(path, () => wholeYaml(text, path));
}

/** Another tool's settings, in YAML, JSON or TOML. */
export const readSettingsFile = (host: Host, file: string): Document =>
  file.endsWith('.toml')
    ? assemble(file, () => ({
        root: readToml(readText(host, file), file, 1),
        body: '',
        bodyLine: 1,
      }))
    : readYamlFile(host, file);
