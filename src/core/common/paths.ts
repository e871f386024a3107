import { relative } from 'pathe';

const UNTIDY = /\\|\/\/|\/\.|\/$/;

/** As pathe's `relative`, which resolves both paths again each time: a tenth of a vault's load. */
export const relativePath = (dir: string, path: string): string =>
  path.startsWith(`${dir}/`) && !UNTIDY.test(path.slice(dir.length))
    ? path.slice(dir.length + 1)
    : relative(dir, path);

/** As `join`, for a tidy path and one name from its listing. */
export const pathIn = (dir: string, name: string): string =>
  dir.endsWith('/') ? dir + name : `${dir}/${name}`;
