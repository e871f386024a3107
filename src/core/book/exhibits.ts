import { exhibitLabel } from '../edition/exhibit-label.ts';
import type { Attachment, Block, BlockOf, Image, Recording } from '../edition/prose.ts';
import type { Manuscript } from './manuscript.ts';

interface ExhibitContext {
  book: Manuscript;
  /** The label of the piece of evidence that is being written. */
  exhibit?: string;
}

function numbered({ book: { exhibits, words } }: ExhibitContext, key: string | Block): string {
  if (!exhibits.has(key)) exhibits.set(key, exhibits.size + 1);
  return words.say('prose.exhibit', { label: exhibits.get(key) });
}

/** A picture or recording keeps one number wherever it is shown. */
export const fileLabel = (context: ExhibitContext, { id }: Attachment): string =>
  context.exhibit ?? numbered(context, id);

/** As a player shows it: 0:07, 12:30 or 1:02:03. */
function clockTime(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, whole % 60];
  return parts.map((part, at) => `${part}`.padStart(at > 0 ? 2 : 1, '0')).join(':');
}

export const recordingLabel = (context: ExhibitContext, of: Recording): string =>
  context.book.words.say('book.recording', { label: fileLabel(context, of), kind: of.kind }) +
  (of.seconds ? ` · ${clockTime(of.seconds)}` : '');

/** What the writer said of a recording. Its file's name stands in if they said nothing. */
export function recordingCaption({ alt, caption }: BlockOf<'embed'>, of: Recording): string[] {
  const said = [...new Set([alt, caption ?? ''])].filter(Boolean);
  return said.length > 0 ? said : [of.name];
}

/** The address of an entry's page, if the site has one. */
export function pageUrl({ siteUrl, kase }: Manuscript, path: string): string | undefined {
  if (!siteUrl) return undefined;
  const { origin, pathname } = new URL(siteUrl);
  const page = `${kase.slug}/${path}`.split('/').map(encodeURIComponent).join('/');
  return `${origin}${pathname.replace(/\/?$/, '/')}${page}/`;
}

export const threadTitle = ({ words }: Manuscript, node: BlockOf<'messages'>): string =>
  [words.say('prose.messages'), node.with].filter(Boolean).join(' · ');

export const evidenceLabel = (context: ExhibitContext, node: BlockOf<'evidence'>): string =>
  node.label === undefined ? numbered(context, node) : exhibitLabel(node.label, context.book.words);

/** The lines at the top of a letter. */
export const letterHead = ({ words }: Manuscript, node: BlockOf<'letter'>): string[] =>
  (['from', 'to', 'date'] as const).flatMap((field) =>
    node[field] ? words.say(`book.letter.${field}`, { value: node[field] }) : [],
  );

/** Whether some part of the edition shows a file or a piece of evidence. */
export function hasExhibits(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const type = 'type' in node ? node.type : undefined;
  if (type === 'embed' || type === 'evidence') return true;
  return type !== 'paragraph' && Object.values(node).some(hasExhibits);
}

/** Every image that some part of the edition shows, in order. */
export function imagesIn(node: unknown, found: Image[] = []): Image[] {
  if (typeof node !== 'object' || node === null) return found;
  if ('kind' in node && node.kind === 'image') found.push(node as Image);
  else if (!('type' in node && node.type === 'paragraph')) {
    for (const child of Object.values(node)) imagesIn(child, found);
  }
  return found;
}
