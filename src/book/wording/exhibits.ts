import { exhibitLabel } from '../../edition/exhibit-label.ts';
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

export const evidenceLabel = (place: Place, node: Block & { type: 'evidence' }): string =>
  node.label === undefined ? numbered(place, node) : exhibitLabel(node.label);
