// The content config of every run. Each entry of the collection is its data and its sheet, which is
// finished HTML, or else an MDX file if it uses a component.
import type { Loader } from 'astro/loaders';
import { z } from 'astro/zod';
import { type Card, FULL_DECK } from '../core/games/cards.ts';
import { handedOver } from './collected.ts';

const card = z.enum(FULL_DECK as [Card, ...Card[]]);

const draw = z.object({
  card,
  dismissed: z.boolean().optional(),
  title: z.string(),
  prompt: z.string().optional(),
  effects: z.array(z.string()),
});

/** `games/panels.ts` has the rest of each type's fields. */
const panel: z.ZodTypeAny = z.lazy(() =>
  z
    .object({
      type: z.string(),
      draws: z.array(draw).optional(),
      panels: z.array(panel).optional(),
    })
    .catchall(z.unknown()),
);

const schema = z.object({
  kind: z.enum(['update', 'recap', 'chapter', 'character', 'rot', 'note']),
  label: z.string(),
  title: z.string(),
  date: z.string().optional(),
  warnings: z.array(z.string()),
  draft: z.boolean(),
  creep: z.number().min(0).max(1).optional(),
  before: z.array(panel).optional(),
  reference: z.array(panel).optional(),
  after: z.array(panel).optional(),
});

/** Astro's own loaders watch files, and a preview could not tell when they had finished. */
const loader: Loader = {
  name: 'casefile',
  async load({ store, parseData }) {
    store.clear();
    for (const { id, data, ...body } of handedOver.casefileEntries ?? [])
      store.set({ id, data: await parseData({ id, data }), ...body });
  },
};

// `defineCollection` would only add the type, and make Vite read sixty modules first.
export const collections = { entries: { type: 'content_layer', loader, schema } };
