// The integration hands the collection's entries to its loader. Vite gives the loader its own copy
// of every module, so they meet in a global.

export type Collected = { id: string; data: Record<string, unknown> } & (
  | { rendered: { html: string } }
  | { filePath: string; deferredRender: true }
);

export const handedOver = globalThis as { casefileEntries?: Collected[] };
