import { getDocument, OPS } from '../support/pdfjs.ts';

const widthsOfPictures = ({ fnArray, argsArray }) =>
  argsArray.filter((_, at) => fnArray[at] === OPS.paintImageXObject).map(([, width]) => width);

/** What a viewer finds in a PDF. */
export async function readPdf(bytes, { pictures = false } = {}) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pageOf = async (dest) =>
    1 +
    (await pdf.getPageIndex((typeof dest === 'string' ? await pdf.getDestination(dest) : dest)[0]));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const links = (await page.getAnnotations()).map(async ({ unsafeUrl, dest, contentsObj }) => ({
      label: contentsObj.str,
      to: unsafeUrl ?? (await pageOf(dest)),
    }));
    pages.push({
      text: items.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join(''),
      size: page.view.slice(2),
      links: await Promise.all(links),
      structure: await page.getStructTree(),
      pictures: pictures && widthsOfPictures(await page.getOperatorList()),
    });
  }
  const outlineOf = (items) =>
    Promise.all(
      (items ?? []).map(async ({ title, dest, items }) => ({
        title,
        page: await pageOf(dest),
        items: await outlineOf(items),
      })),
    );
  const read = {
    pages,
    text: pages.map(({ text }) => text).join('\n'),
    outline: await outlineOf(await pdf.getOutline()),
    labels: await pdf.getPageLabels(),
    ...(await pdf.getMetadata()),
  };
  await pdf.destroy();
  return read;
}

/** The first word of `expected` that `text` lacks after the words before it, if there is one. */
export function firstLost(expected, text) {
  const joined = text.replace(/-?\n/g, '');
  let at = 0;
  for (const word of expected.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? []) {
    const found = joined.indexOf(word, at);
    if (found < 0) return word;
    at = found + word.length;
  }
  return undefined;
}
