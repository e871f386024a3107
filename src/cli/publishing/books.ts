import type { Books } from '../../site/build.ts';

export const NO_BOOKS: Books = { formats: [], async *set() {} };
