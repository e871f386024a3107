// Sets and paints a book's stretches in order, on one thread or two.
import { type Remote, wrap } from 'comlink';
import type { Thread } from '../host.ts';
import type { Batch } from './batches.ts';
import type { Binder } from './binder.ts';
import type { Press } from './paint/press.ts';
import type { PaintedBatch, SecondThread } from './second-thread.ts';

/** Its failure is thrown only where it is waited for. */
function forLater<Result>(promise: Promise<Result>): Promise<Result> {
  promise.catch(() => {});
  return promise;
}

async function takeIn(binder: Binder, press: Press, batch: PaintedBatch): Promise<void> {
  const pages = batch.painted.map(({ sheet }) => sheet.page);
  binder.skipTo(binder.pages.length + pages.length, pages, batch.tags);
  press.painter.names = batch.names;
  for (const sign of batch.missing) binder.book.type.missing.add(sign);
  for (const painted of batch.painted) await press.print(painted);
}

/** `thread` serves a `SecondThread` for the same book. */
export async function printBatches(
  batches: Batch[],
  { binder, press, thread }: { binder: Binder; press: Press; thread?: Thread },
  onProgress: (done: number) => void,
): Promise<void> {
  const second: Remote<SecondThread> | undefined = thread && wrap(thread.port);
  const { edition, geometry } = binder.book;
  let setting = second && forLater<unknown>(second.begin({ edition, geometry }));
  let painting: Promise<[PaintedBatch, unknown]> | undefined;
  async function catchUp(): Promise<void> {
    if (!painting || !thread) return;
    const [batch] = await Promise.race([thread.failed, painting]);
    painting = undefined;
    await takeIn(binder, press, batch);
  }

  for (const [at, { stretches, isFree, isShared }] of batches.entries()) {
    onProgress(at / batches.length);
    if (second && isShared) {
      const pages = second.paint(binder.pages.length, press.painter.names);
      painting = forLater(Promise.all([pages, setting]));
      continue;
    }
    if (second && batches[at + 1]?.isShared)
      setting = forLater(Promise.all([setting, second.set(at + 1)]));
    if (!isFree) await catchUp();
    const galleys = stretches.map((stretch) => binder.set(stretch));
    await catchUp();
    for (const galley of galleys)
      for (const page of binder.add(galley)) await press.print(press.painter.paint(page));
  }
  await catchUp();
}
