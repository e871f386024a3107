// Astro 5 takes a component's path to be relative to its root unless the two share a top folder.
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
      const load = compiler?.load;
      // Astro 7 has another form of hook, and not the fault.
      if (!compiler || typeof load !== 'function') return;
      compiler.load = function (id, options) {
        return load.call(this, id.startsWith(dir + sep) ? `/@fs${id}` : id, options);
      };
    },
  };
}
