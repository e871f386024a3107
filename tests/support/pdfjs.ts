// On Node 20, PDF.js replaces these two with slow copies of its own, in every test that follows.
const { push } = Array.prototype;
const { parse } = JSON;
export const { getDocument, OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Array.prototype.push = push;
JSON.parse = parse;
