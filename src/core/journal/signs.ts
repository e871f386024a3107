// Plain signs that a file is private or unfinished: a header key, a tag, or the name of a folder.
// Unlike `draft: true`, a sign may have been meant otherwise, so `publish: true` overrides it.

import { basename, dirname, sep } from 'pathe';
import { relativePath } from '../common/paths.ts';
import type { Document } from './document.ts';
import { parseFlag } from './fields.ts';
import { childOf, type Field, loosely } from './header/field.ts';
import { privacyOfName } from './prose/private-classes.ts';

/** What the writer is told of a file that a sign holds back. */
export interface Sign {
  line?: number;
  what: string;
  fix: string;
}

const FIX = 'To publish it, put "publish: true" in its header.';

const DRAFT =
  /^(?:(?:my|first|rough|early|old) )?(?:drafts?|wip|work in progress|unpublished|entw[uü]rfe?|brouillons?|borrador(?:es)?|bozz[ae]|rascunhos?)(?: (?:v?\d+|notes|posts|chapters))?$/;
const PRIVATE =
  /^(?:(?:top )?secrets?|unlisted|confidential|(?:do ?n[o'’]?t|no|not for) ?(?:publish|share|players)|not public|keeper only|geheim|privat[eo]?|privé|privado|se[cg]reto)$/;
/** Names of games without a GM, and titles such as "The Secret". */
const OTHER_MEANING = /\b[dg]m ?(?:less|emulator|full?)\b|\bno [dg]m\b|^the (?![dg]m)/;

/** Whether a tag, a status or a folder's name says only that something is private or a draft. */
function isClassed(typed: string): boolean {
  // Folders are often numbered or given an emoji, as in "05 - GM notes".
  const name = typed.normalize('NFC').replace(/^\P{L}+|[^\p{L}\d]+$/gu, '');
  const words = name.toLowerCase().replace(/[\s_-]+/g, ' ');
  if (OTHER_MEANING.test(words)) return false;
  return DRAFT.test(words) || PRIVATE.test(words) || privacyOfName(name) === 'private';
}

/** A tag may be nested, as in `status/draft`. */
const isClassedTag = (tag: string): boolean => tag.split('/').some(isClassed);

const TAG_KEYS = /^(?:tags?|categor(?:y|ies))$/;
const STATUS_KEYS = /^(?:(?:post|publish|publication)?status|visibility|access|audience|privacy)$/;

function valuesOf({ items, hashed = [], text = '' }: Field, separator: RegExp): string[] {
  const values = items?.flatMap((item) => valuesOf(item, separator)) ?? text.split(separator);
  return [...values, ...hashed];
}

function signInKey(typed: string, field: Field): string | undefined {
  const key = loosely(typed);
  if (TAG_KEYS.test(key)) {
    // Jekyll parts tags with spaces, unless they are in a list or the key is singular.
    const hasSpaces = key.endsWith('s') && !field.items && !field.text?.includes(',');
    const tags = [...valuesOf(field, /,/), ...(hasSpaces ? valuesOf(field, / /) : [])];
    const tag = tags.find(isClassedTag);
    return tag && `a file with the tag "${tag.trim()}"`;
  }
  const saying = (value = field.text) => `a file with "${typed}: ${value?.trim()}"`;
  if (STATUS_KEYS.test(key)) {
    const status = valuesOf(field, /,/).find(isClassedTag);
    return status && saying(status);
  }
  const flag = parseFlag(field.value);
  if (key === 'visible') return flag === false ? saying() : undefined;
  // `gm: Alice` names a person, and `secret: He has a twin` is a fact about a character.
  const isSet = flag ?? /^(?:[dg]m|keeper)[ -]only$/i.test(field.text ?? '');
  // `secrets: 1` is a count.
  if (!isSet || (key.endsWith('s') && typeof field.value === 'number')) return undefined;
  return /^(?:dg)?hide$/.test(key) || isClassed(typed) ? saying() : undefined;
}

/** Backticks, and a fence with a label, print a tag as they print any other mark. */
const CODE_OR_TAG =
  /^[ \t>]*(`{3,}|~{3,})[ \t]*[{\w][^`\n]*\n[\s\S]*?^[ \t>]*\1|`[^`\n]+`|#(?<=(?:^|[\s>,%])[*_=]{0,3}#)(?:\[\[([^[\]\n]{1,60})\]\]|([\w/\u00C0-\u024F-]{2,60}))/gm;

function signInText({ body, bodyLine }: Document): Sign | undefined {
  if (!/#[^\s#]/.test(body)) return undefined;
  for (const { 2: bracketed, 3: bare, index } of body.matchAll(CODE_OR_TAG)) {
    const tag = bracketed ?? bare;
    if (!tag || !isClassedTag(tag)) continue;
    const line = bodyLine + body.slice(0, index).split('\n').length - 1;
    return { line, what: `a file with the tag "#${tag}"`, fix: FIX };
  }
  return undefined;
}

const overridesSigns = (document?: Document): boolean =>
  parseFlag(childOf(document?.root, 'publish')?.value) === true;

/** The sign among a file's keys, or else among the tags in its text. */
export function signIn(document: Document, keys: [string, Field][]): Sign | undefined {
  if (overridesSigns(document)) return undefined;
  for (const [key, field] of keys) {
    // YAML takes `tags: #private` for a blank and a comment.
    const what = (field.value !== undefined || field.text) && signInKey(key, field);
    if (what) return { line: field.line, what, fix: FIX };
  }
  return signInText(document);
}

/** The folders on a path whose names are signs. The last part of the path is not looked at. */
export const classedFoldersIn = (path: string): string[] =>
  path.split(/[\\/]/).slice(0, -1).filter(isClassed);

/** In "Secrets/index.md" or "Secrets/Secrets.md", the folder's name is the title of a chapter. */
function isChapterFolder(file: string): boolean {
  const folder = basename(dirname(file));
  const name = basename(file).replace(/\.\w+$/, '');
  return /^[\d\W_]*(?:secrets?|hidden)$/i.test(folder) && [folder, 'index'].includes(name);
}

/** The sign among the folders that lie between `top` and a file or a case. */
export function folderSign(top: string, path: string, document?: Document): Sign | undefined {
  if (overridesSigns(document)) return undefined;
  const steps = relativePath(top, path).split(sep);
  const [folder] = classedFoldersIn(
    steps.slice(0, isChapterFolder(path) ? -1 : undefined).join('/'),
  );
  if (!folder) return undefined;
  return {
    what: `a file in the folder "${folder}"`,
    fix: 'To publish it, rename the folder, or put "publish: true" in its header.',
  };
}
