// Everything that a curious reader could get out of a published folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { filesUnder } from '../../src/site/site-files.ts';
import { getDocument } from '../support/pdfjs.ts';

async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const { info, metadata } = await pdf.getMetadata();
  const [text, structure] = [[], [await pdf.getOutline(), await pdf.getDestinations()]];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    text.push(...(await page.getTextContent()).items.map(({ str }) => str));
    structure.push(await page.getStructTree(), await page.getAnnotations());
  }
  await pdf.destroy();
  const streams = [...bytes.toString('latin1').matchAll(/\/FlateDecode[\s\S]*?stream\r?\n/g)].map(
    (match) => inflateSync(bytes.subarray(match.index + match[0].length)).toString('latin1'),
  );
  return {
    'pdf text': text.join(' '),
    'pdf metadata': JSON.stringify(info) + metadata?.getRaw(),
    'pdf structure': JSON.stringify(structure),
    'pdf streams': streams.join('\n'),
  };
}

async function layersOf(name, bytes) {
  const layers = { name, bytes: bytes.toString('latin1') };
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    layers[name.endsWith('.pf_fragment') ? 'search excerpts' : 'search index'] =
      gunzipSync(bytes).toString('latin1');
  }
  if (/\.(png|jpe?g|webp|gif|avif)$/.test(name)) {
    const { exif, xmp, iptc, comments } = await sharp(bytes).metadata();
    layers['image metadata'] = [exif, xmp, iptc, JSON.stringify(comments)].join('\n');
  }
  if (name.endsWith('.html')) {
    const held = layers.bytes.match(/(?<=data:image\/[\w+]+;base64,)[\w+/]+/g) ?? [];
    layers['held pictures'] = held
      .map((one) => Buffer.from(one, 'base64').toString('latin1'))
      .join('\n');
  }
  if (name.endsWith('.pdf')) Object.assign(layers, await readPdf(bytes));
  if (name.endsWith('.epub')) {
    const parts = Object.entries(unzipSync(bytes)).map(([part, inner]) =>
      layersOf(part, Buffer.from(inner)),
    );
    layers.epub = (await Promise.all(parts)).flatMap(Object.values).join('\n');
  }
  return layers;
}

/**
 * Returns a search of every layer of every file, which gives "layer: file" for each find. It sees
 * through letter case, UTF-16, and a word broken over two lines.
 */
export async function searchIn(dir) {
  const layers = [];
  for (const file of filesUnder(dir)) {
    for (const [layer, text] of Object.entries(
      await layersOf(file, readFileSync(join(dir, file))),
    )) {
      layers.push({ place: `${layer}: ${file}`, text: text.toLowerCase().replace(/[^a-z]/g, '') });
    }
  }
  return (marker) =>
    layers.flatMap(({ place, text }) => {
      const at = text.indexOf(marker);
      return at < 0 ? [] : `${place} (${text.slice(at, at + 30)})`;
    });
}
