import type { Thread } from '../../core/host.ts';
import { ownFile } from './package-files.ts';

export function startThread(book: unknown): Thread | undefined {
  if (process.getBuiltinModule('node:os').availableParallelism() < 2) return undefined;
  const { Worker, MessageChannel } = process.getBuiltinModule('node:worker_threads');
  const { port1, port2: port } = new MessageChannel();
  const worker = new Worker(ownFile('.build', 'js', 'book-thread.js'), {
    workerData: { book, port },
    transferList: [port],
    execArgv: [],
  });
  const failed = new Promise<never>((_, reject) => worker.on('error', reject));
  // It is thrown when the thread is next waited for.
  failed.catch(() => {});
  return { port: port1 as unknown as Thread['port'], failed, stop: () => void worker.terminate() };
}
