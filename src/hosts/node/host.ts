import { readFileSync } from 'node:fs';
import type { Host } from '../../core/host.ts';
import { diskFiles } from './files.ts';
import { withLock } from './lock.ts';
import { packageFile } from './package-files.ts';
import { sharpPictures } from './pictures.ts';
import { startThread } from './thread.ts';

function bundled(name: string): Uint8Array | undefined {
  const file = packageFile(name);
  return file === undefined ? undefined : new Uint8Array(readFileSync(file));
}

/** This computer. */
export const nodeHost: Host = {
  files: diskFiles,
  lock: withLock,
  bundled,
  pictures: sharpPictures,
  startThread,
  // These modules load when they are first used, which for a turn is never.
  sha256: () => process.getBuiltinModule('node:crypto').createHash('sha256'),
  deflate: (bytes) =>
    new Promise((resolve, reject) =>
      process
        .getBuiltinModule('node:zlib')
        .deflate(bytes, (error, deflated) => (error ? reject(error) : resolve(deflated))),
    ),
};
