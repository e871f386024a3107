import pLimit, { type LimitFunction } from 'p-limit';
import { remembered } from '../../core/common/lists.ts';
import type { Contents, Host } from '../../core/host.ts';
import { MemoryFiles } from './files.ts';

/** A host whose files are in memory, given by their paths. All else comes from another host. */
export function memoryHost(
  others: Omit<Host, 'files' | 'lock'>,
  contents: Record<string, Contents> = {},
): Host {
  const files = new MemoryFiles();
  for (const [file, bytes] of Object.entries(contents)) files.create(file, bytes);
  const locks = new Map<string, LimitFunction>();
  return {
    ...others,
    files,
    // No other thread could read these files.
    startThread: undefined,
    lock: (dir, work) => remembered(locks, dir, () => pLimit(1))(work),
  };
}
