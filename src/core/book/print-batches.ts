// Sets and paints a book's stretches in order, on one thread or two.
import { type Remote, wrap } from 'comlink';
import type { Thread } from '../host.ts';
import type { Batch } from './batches.ts';
import type { Binder } from './binder.ts';
import type { Press } from './paint/press.ts';
import type { PaintedBatch, SecondThread } from './second-thread.ts';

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
  /** The calls that the second thread has not been waited for. The last may give pages. */
  const calls: Promise<unknown>[] = [];
  const ask = <Answer>(call: Promise<Answer>): Promise<Answer> => {
    // A failure is thrown where the call is waited for.
    call.catch(() => {});
    calls.push(call);
    return call;
  };
  let painting: Promise<PaintedBatch> | undefined;
  async function catchUp(): Promise<void> {
    if (!painting || !thread) return;
    await Promise.race([thread.failed, Promise.all(calls.splice(0, calls.indexOf(painting) + 1))]);
    await takeIn(binder, press, await painting);
    painting = undefined;
  }

  if (second) ask(second.begin({ edition, geometry }));
  for (const [at, { stretches, isFree, isShared }] of batches.entries()) {
    onProgress(at / batches.length);
    if (second && isShared) {
      painting = ask(second.paint(binder.pages.length, press.painter.names));
      continue;
    }
    if (second && batches[at + 1]?.isShared) ask(second.set(at + 1));
    if (!isFree) await catchUp();
    const galleys = stretches.map((stretch) => binder.set(stretch));
    await catchUp();
    for (const galley of galleys)
      for (const page of binder.add(galley)) await press.print(press.painter.paint(page));
  }
  await catchUp();
}
