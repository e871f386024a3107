// Syntax that only another tool's plug-in can draw. It is shown as typed, or left out if it is
// a program, and `check` names it.
import type { Reading } from './reading.ts';
import type { SourceText } from './source-text.ts';
import { MARKERS } from './tokens.ts';

interface PlugIn {
  /** What `check` calls it. */
  name: string;
  /** The language of its fence. */
  fence?: RegExp;
  /** The start of its inline code. */
  code?: RegExp;
  /** Its form in running text. */
  text?: RegExp;
  /** What that form always holds, if its pattern is slow to find that a text has none. */
  needs?: string;
  /** Whether Markdown would change that text, by taking its `*` and `_` for emphasis. */
  verbatim?: boolean;
  /** Whether its fence holds a program, which tells a reader nothing. */
  isProgram?: boolean;
}

const PLUG_INS: PlugIn[] = [
  {
    name: 'Dataview queries',
    isProgram: true,
    fence: /^dataview(?:js)?$/,
    code: /^(?:\$=|= ?(?:this\.|\[\[|\w+\())/,
  },
  {
    name: 'Dataview or Logseq fields',
    text: /(?<=^|[[(]|^[\s>*-]{1,9})[\p{L}*_][\p{L}\d *_-]{0,40}:: /gmu,
    needs: '::',
  },
  { name: 'Templater commands', text: /<%[^\n]{1,500}?%>/g, verbatim: true },
  { name: 'Dice Roller rolls', code: /^dice(?:-mod|[+-])?:/ },
  { name: 'Mermaid diagrams', fence: /^\{?mermaid\}?$/ },
  {
    name: 'Maths formulas',
    fence: /^(?:math|latex)$/,
    text: /(?<![\\$\w])(?:\$\$(?=[^$]{0,2000}[\\_^=])[^\s$](?:[^$\n]|\n(?!\n)){0,2000}\$\$|\$\$\n(?:[^$\n]|\n(?!\n)){1,2000}\$\$|\$(?=[^$\n]{0,200}(?:\\[a-z]|\w[_^][\w{]))[^\s$][^$\n]{0,200}(?<!\s)\$(?![\w$]))/g,
    needs: '$',
    verbatim: true,
  },
  { name: 'Shortcodes', text: /\{\{[<%](?! ?\/)[^\n]{1,500}?[>%]\}\}/g },
  {
    name: 'Template tags',
    text: /(?<!\{)\{%(?!-? ?end)[^\n]{1,500}?%\}|\{\{(?![<%])[^{}\n]{1,200}\}\}/g,
  },
  { name: 'Emoji codes', text: /:(?<!\S:)[a-z][a-z\d_+-]{2,30}:(?=$|[\s.,!?])/gm },
  { name: 'Pandoc’s tables', text: /^\+=[=+]{3,}$|^ {0,3}-{4,}(?: +-{4,})+$/gm },
  { name: 'Fenced divs', text: /^:{3,} ?[\w{]/gm },
  {
    name: 'Foundry rolls and links',
    text: /\[\[\/(?:r|roll|[gbsp]m?r|(?:gm|blind|self|public|private)roll|damage|attack|heal|check|save|skill) [^[\]\n]{1,200}\]\]|@(?:UUID|Compendium|Actor|Item|JournalEntry|Check|Damage)\[[^[\]\n]{1,200}\]/g,
    verbatim: true,
  },
  {
    name: "Other plug-ins' programs",
    isProgram: true,
    fence: /^(?:base|query|tasks|leaflet|button|calendarium|meta-bind[\w-]*|table-of-contents)$/,
  },
  {
    name: "Other plug-ins' blocks",
    fence: /^(?:statblock|encounter(?:-table)?|chart|timeline|plantuml)$/,
    code: /^(?:INPUT|VIEW|BUTTON)\[/,
  },
];

export const isProgram = (label: string): boolean =>
  PLUG_INS.some((plugIn) => plugIn.isProgram && plugIn.fence?.test(label));

/** Notes a fence's language, or a piece of inline code, if it is a plug-in's. */
export function notePlugIn(
  form: 'fence' | 'code',
  typed: string,
  line: number,
  reading: Reading,
): void {
  const name = PLUG_INS.find((plugIn) => plugIn[form]?.test(typed))?.name;
  if (name) reading.plugIns.push({ name, line });
}

/** Notes plug-in syntax in running text, and lifts out what must keep every character. */
export function liftPlugIns(source: SourceText, reading: Reading): SourceText {
  for (const { 0: marker, index } of source.text.matchAll(MARKERS)) {
    const typed = reading.tokens.typed(marker);
    if (typed.startsWith('`'))
      notePlugIn('code', typed.replace(/^`+/, ''), source.lineAt(index), reading);
  }
  return PLUG_INS.reduce((done, { name, text, needs = '', verbatim }) => {
    if (!text || !done.text.includes(needs)) return done;
    return done.rewrite(text, ([typed], line) => {
      reading.plugIns.push({ name, line });
      if (!verbatim) return undefined;
      const { tokens } = reading;
      return typed.replace(/.+/g, (value) =>
        tokens.add({ kind: 'text', value: tokens.typed(value), verbatim }, value),
      );
    });
  }, source);
}
