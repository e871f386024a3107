import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';

/** The content config of every run: the staged MDX, each file under the `id` in its header. */
export const collections = {
  entries: defineCollection({
    loader: glob({
      base: './entries',
      pattern: '*.mdx',
      generateId: ({ data }) => String(data.id),
      retainBody: false,
    }),
  }),
};
