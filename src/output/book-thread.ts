// The entry of the thread that the Node host starts for a long book.
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { secondThread } from '../core/book/second-thread.ts';
import { nodeHost } from '../hosts/node/host.ts';

const { book, port } = workerData;
expose(await secondThread(nodeHost, book.kase, book.options), port);
