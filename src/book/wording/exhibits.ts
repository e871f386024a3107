import type { Attachment, Block } from '../../edition/prose.ts';

/** The number of each exhibit so far: a file by its id, and a piece of evidence by its node. */
export type Exhibits = Map<string | Block, number>;

interface Place {
  book: { exhibits: Exhibits };
  /** The label of the piece of evidence that this place is inside. */
  exhibit?: string;
}

function numbered({ book: { exhibits } }: Place, key: string | Block): string {
  if (!exhibits.has(key)) exhibits.set(key, exhibits.size + 1);
  return `Exhibit ${exhibits.get(key)}`;
}

/** A picture or recording keeps one number wherever it is shown. */
export const fileLabel = (place: Place, { id }: Attachment): string =>
  place.exhibit ?? numbered(place, id);

/** A label such as `B` or `12a` is a mark, and a longer one stands as it was typed. */
export function evidenceLabel(place: Place, node: Block & { type: 'evidence' }): string {
  if (node.label === undefined) return numbered(place, node);
  return /^(\p{L}{0,2}-?\d+\p{L}?|\p{L})$/u.test(node.label) ? `Exhibit ${node.label}` : node.label;
}
