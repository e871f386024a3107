// Astro takes a component's path to be relative to its root unless the two share a top folder.
// With Casefile under /opt and a journal under /home, it then cannot find the component's styles
// and scripts. Vite's /@fs prefix tells it that the path is whole.
import { sep } from 'node:path';
import type { AstroUserConfig } from 'astro';

type Plugin = Extract<
  NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>[number],
  { name: string }
>;

/** A Vite plugin that lets the components in `dir` be used from a project anywhere on the disk. */
export function farComponents(dir: string): Plugin {
  return {
    name: 'casefile:far-components',
    configResolved({ plugins }) {
      const compiler = plugins.find(({ name }) => name === 'astro:build');
      if (!compiler?.load) return;
      // Astro 5 gives the hook as a function, and Astro 7 with a filter.
      const hook = typeof compiler.load === 'function' ? { handler: compiler.load } : compiler.load;
      compiler.load = {
        ...hook,
        handler(id, options) {
          return hook.handler.call(this, id.startsWith(dir + sep) ? `/@fs${id}` : id, options);
        },
      };
    },
  };
}
