import { getEntry, render } from 'astro:content';
import { stagedEntryPath } from './staged.ts';

/** The component that renders an entry's staged MDX. For Astro's side only. */
export async function contentOf(id: string) {
  // A preview goes to the file itself. Astro's collection learns of a new one half a second late,
  // and on a busy machine may never learn of it.
  if (import.meta.env.DEV) {
    const file = `/${stagedEntryPath(id)}`;
    return (await import(/* @vite-ignore */ file)).Content;
  }
  const collected = await getEntry('entries', id);
  if (!collected) throw new Error(`${id} was staged, but not collected.`);
  return (await render(collected)).Content;
}
