import * as harfbuzz from 'harfbuzzjs';
import { latin1Of, viewOf } from '../../common/bytes.ts';
import { remembered } from '../../common/lists.ts';
import { refusal } from '../../edition/faults.ts';
import { readUnchanged, type SourceFile } from '../../edition/source-file.ts';
import type { Host } from '../../host.ts';
import { type Family, FONT_FILES } from './font-files.ts';

export type { Family };

export interface Font {
  /** The same on every thread: a bundled file's name, or the id of a case's own. */
  key: string;
  bytes: Uint8Array;
  /** The PostScript name of the face to take, when the file is a collection. */
  member?: string;
  /** Scaled so that an em is 1,000 units. */
  shaper: harfbuzz.Font;
  bold: boolean;
  italic: boolean;
}

const isCollection = (bytes: Uint8Array): boolean => latin1Of(bytes.subarray(0, 4)) === 'ttcf';

const [FAMILY_NAME, POSTSCRIPT_NAME] = [1, 6];

function nameIn(face: harfbuzz.Face, id: number): string | undefined {
  const name = face.listNames().find(({ nameId }) => nameId === id);
  return name && face.getName(name.nameId, name.language);
}

function openFont(key: string, bytes: Uint8Array): Font {
  const face = new harfbuzz.Face(new harfbuzz.Blob(bytes));
  const shaper = new harfbuzz.Font(face);
  shaper.setScale(1000, 1000);
  const macStyle = face.referenceTable('head')?.[45] ?? 0;
  return {
    key,
    bytes,
    member: isCollection(bytes) ? nameIn(face, POSTSCRIPT_NAME) : undefined,
    shaper,
    bold: (macStyle & 1) !== 0,
    italic: (macStyle & 2) !== 0,
  };
}

const opened = new Map<string, Font>();

/** A font that comes with Casefile, read when it is first asked for. */
export const bundledFile = (host: Host, file: string): Font =>
  remembered(opened, file, () => {
    const bytes = host.bundled(file);
    if (!bytes) throw new Error(`The font ${file} is missing.`);
    return openFont(file, bytes);
  });

export const bundledFont = (
  host: Host,
  family: keyof typeof FONT_FILES,
  bold = false,
  italic = false,
): Font => bundledFile(host, FONT_FILES[family][(bold ? 2 : 0) + (italic ? 1 : 0)] as string);

/** Whether every table that the font's directory lists lies inside the file. */
function isWhole(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  const start = isCollection(bytes) ? view.getUint32(12) : 0;
  const records = Array.from(
    { length: view.getUint16(start + 4) },
    (_, at) => start + 12 + at * 16,
  );
  return records.every((at) => view.getUint32(at + 8) + view.getUint32(at + 12) <= bytes.length);
}

const familyOf = ({ shaper }: Font): string | undefined => nameIn(shaper.face, FAMILY_NAME);

/** A cut of the case's `typeface`, if its fonts have it. The named file is the regular one. */
export function typefaceCut(
  fonts: Font[],
  typeface: number | undefined,
  bold: boolean,
  italic: boolean,
): Font | undefined {
  const named = typeface === undefined ? undefined : fonts[typeface];
  if (!named || !(bold || italic)) return named;
  return fonts.find(
    (font) => font.bold === bold && font.italic === italic && familyOf(font) === familyOf(named),
  );
}

/** A font file that a case names. */
export function ownFont(host: Host, file: SourceFile): Font {
  const refuse = (cause: string): Error =>
    refusal(file.source, cause, 'Under `fonts` in case.yaml, name a .ttf, .otf or .ttc file.');
  const bytes = readUnchanged(host, file);
  if (latin1Of(bytes.subarray(0, 3)) === 'wOF') {
    throw refuse('This is a web font (WOFF), which a book cannot embed.');
  }
  const font = openFont(file.id, bytes);
  const has = (table: string): boolean => Boolean(font.shaper.face.referenceTable(table)?.length);
  if (!['head', 'cmap', 'hmtx', 'post'].every(has) || !(has('glyf') || has('CFF '))) {
    throw refuse('This is not a font with outlines that a book can embed.');
  }
  if (!isWhole(bytes)) throw refuse('This font file is cut short, as by a download that stopped.');
  return font;
}
