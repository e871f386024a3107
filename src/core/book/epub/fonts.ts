// Each font goes in cut down to the characters that the book uses, and a fallback only when it has
// one that the others lack.

import type { Case } from '../../edition/edition.ts';
import type { Host } from '../../host.ts';
import { bundledFont, type Family, type Font, ownFont, typefaceCut } from '../type/fonts.ts';
import { subsetFont } from './subset.ts';

export interface EmbeddedFonts {
  files: Map<string, Uint8Array>;
  /** Their `@font-face` rules. */
  css: string;
}

const REGULAR = [false, false] as const;
const ALL_CUTS = [REGULAR, [false, true], [true, false], [true, true]] as const;

/** By the names that the styles give them. */
const FAMILIES: Record<
  Exclude<Family, 'grid'>,
  { name: string; cuts: readonly (readonly [bold: boolean, italic: boolean])[] }
> = {
  serif: { name: 'Literata', cuts: ALL_CUTS },
  mono: { name: 'Courier Prime', cuts: ALL_CUTS },
  typewriter: { name: 'Special Elite', cuts: [REGULAR] },
  hand: { name: 'Caveat', cuts: [REGULAR] },
};

/** All of ASCII too, for the hyphens and list numbers that a reader adds. */
function charactersOf(pages: string[]): number[] {
  const signs = new Set<string>();
  for (const page of pages) for (const sign of page.match(/[^ -~]/gu) ?? []) signs.add(sign);
  const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  const typed = [...ascii, ...signs].join('');
  return [...new Set(typed + typed.toUpperCase())].map((sign) => sign.codePointAt(0) as number);
}

export function embedFonts(
  host: Host,
  pages: string[],
  { fonts: ownFiles, typeface }: Case,
  hasHandwriting: boolean,
): EmbeddedFonts {
  const fonts: EmbeddedFonts = { files: new Map(), css: '' };
  const embed = (
    name: string,
    font: Font,
    characters: number[],
    [bold, italic] = [font.bold, font.italic],
  ): void => {
    const held = characters.filter((code) => font.shaper.glyph(code));
    const bytes = held.length > 0 && subsetFont(host, font.bytes, held);
    if (!bytes) return;
    const isCff = String.fromCharCode(...bytes.subarray(0, 4)) === 'OTTO';
    const path = `fonts/${fonts.files.size + 1}.${isCff ? 'otf' : 'ttf'}`;
    fonts.files.set(path, bytes);
    fonts.css += `@font-face { font-family: "${name}"; font-weight: ${bold ? 'bold' : 'normal'}; font-style: ${italic ? 'italic' : 'normal'}; src: url("${path}"); }\n`;
  };

  const characters = charactersOf(pages);
  const own = ownFiles.map((file) => ownFont(host, file));
  // The styles put this name first, so a cut that the typeface lacks needs a stand-in under it.
  for (const [bold, italic] of typeface === undefined ? [] : ALL_CUTS) {
    const font =
      typefaceCut(own, typeface, bold, italic) ?? bundledFont(host, 'serif', bold, italic);
    embed('Case Text', font, characters, [bold, italic]);
  }
  for (const [family, { name, cuts }] of Object.entries(FAMILIES)) {
    if (family === 'hand' && !hasHandwriting) continue;
    for (const cut of cuts)
      embed(name, bundledFont(host, family as keyof typeof FAMILIES, ...cut), characters, [...cut]);
  }

  let lacking = characters.filter(
    (code) => code > 32 && !bundledFont(host, 'serif').shaper.glyph(code),
  );
  const fallbacks: [string, () => Font[]][] = [
    ['Case', () => own],
    ['DejaVu Sans', () => [bundledFont(host, 'symbols')]],
    ['Noto Emoji', () => [bundledFont(host, 'emoji')]],
  ];
  for (const [name, open] of fallbacks) {
    const files = lacking.length > 0 ? open() : [];
    // With the space, a run of words stays in one font, and Arabic and Hebrew keep their rhythm.
    const needed = lacking.some((code) => files.some((font) => font.shaper.glyph(code)));
    for (const font of needed ? files : []) embed(name, font, [32, ...lacking]);
    lacking = lacking.filter((code) => !files.some((font) => font.shaper.glyph(code)));
  }
  return fonts;
}
