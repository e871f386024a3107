import { remembered } from '../../common/lists.ts';
import type { Case } from '../../edition/edition.ts';
import { type Fault, warning } from '../../edition/faults.ts';
import type { Host } from '../../host.ts';
import { type Cut, createFace, type Face } from './face.ts';
import { bundledFile, type Font, ownFont } from './fonts.ts';
import { createHyphenate, type Hyphenate } from './hyphenate.ts';

/** The fonts and the language of one book. */
export interface Typesetter {
  face(cut: Cut): Face;
  hyphenate: Hyphenate;
  font(key: string): Font;
  /** The signs that could not be printed so far. */
  missing: Set<string>;
}

const NAMED_AT_MOST = 12;

function describe(sign: string): string {
  const codes = [...sign].map((part) => part.codePointAt(0)?.toString(16).padStart(4, '0'));
  return `${sign} (U+${codes.join(' U+').toUpperCase()})`;
}

export function missingWarnings({ missing }: Typesetter): Fault[] {
  if (missing.size === 0) return [];
  const signs = [...missing].sort();
  const more = signs.length - NAMED_AT_MOST;
  const named = signs.slice(0, NAMED_AT_MOST).map(describe).join(', ');
  return [
    warning(
      `No font has ${named}${more > 0 ? ` or ${more} more` : ''}, so the book shows \ufffd there.`,
      'Put a .ttf or .otf font that has them in the case’s folder, and name it in case.yaml: `fonts: [MyFont.ttf]`.',
    ),
  ];
}

export function createTypesetter(
  host: Host,
  { language, fonts, typeface }: Pick<Case, 'language' | 'fonts' | 'typeface'>,
): Typesetter {
  const fallbacks = {
    host,
    language,
    typeface,
    ownFonts: fonts.map((file) => ownFont(host, file)),
    missing: new Set<string>(),
  };
  const faces = new Map<string, Face>();
  return {
    face(cut) {
      const key =
        cut.family + (cut.bold ? 'B' : '') + (cut.italic ? 'I' : '') + (cut.capitals ? 'C' : '');
      return remembered(faces, key, () => createFace(cut, fallbacks));
    },
    hyphenate: createHyphenate(host, language),
    font: (key) => fallbacks.ownFonts.find((font) => font.key === key) ?? bundledFile(host, key),
    missing: fallbacks.missing,
  };
}
