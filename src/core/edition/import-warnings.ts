import { isHomebrewery, isLogseqDay, isNotionPage } from '../journal/exports.ts';
import { type Fault, warningAt } from '../journal/fault.ts';
import type { Loading } from './loading.ts';
import { documentAt } from './tool-holds.ts';

/** One warning for each tool whose files would read better imported, at the first of them. */
export function importWarnings(loading: Loading, published: string[]): Fault[] {
  const { withheld } = loading;
  const isBrew = (file: string) => isHomebrewery(documentAt(loading, file).body);
  const found: [file: string | undefined, cause: string, what: string][] = [
    [
      withheld.find(({ what }) => what === 'a Word document')?.file,
      'A Word document is not read where it lies.',
      'it',
    ],
    [published.find(isNotionPage), 'This is from Notion, so its ids show.', 'the whole export'],
    [published.find(isLogseqDay), 'This is from Logseq, so its bookkeeping shows.', 'the graph'],
    [published.find(isBrew), 'This is from Homebrewery, so its layout marks show.', 'it'],
  ];
  return found.flatMap(([file, cause, what]) => {
    const then = 'and then move the original out of the content folder.';
    const fix = `Give ${what} to "import", ${then}`;
    const deskFix = `Import ${what} from the shelf, ${then}`;
    return file ? { ...warningAt({ file }, cause, fix), deskFix } : [];
  });
}
