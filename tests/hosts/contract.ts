// What `core/host.ts` promises. Every host runs these. `open` gives a host and an empty folder of it.
import { unzlibSync } from 'fflate';
import { expect, test } from 'vitest';

const text = (bytes) => new TextDecoder().decode(bytes);
const failure = (code, path) => expect.objectContaining({ code, path });

async function* piecesOf(...texts) {
  for (const one of texts) yield new TextEncoder().encode(one);
}

export function hostContract(open) {
  test('a write makes its folders, and is read back whole or by range', async () => {
    const { host, dir } = await open();
    const file = `${dir}/été/notes/one.md`;
    host.files.create(file, 'Mara’s key');
    expect(text(host.files.read(file))).toBe('Mara’s key');
    expect(
      [
        [1, 4],
        [9, 99],
        [99, 100],
      ].map((range) => text(host.files.read(file, ...range))),
    ).toEqual(['ara', 'key', '']);
    expect(host.files.info(file)).toMatchObject({ kind: 'file', size: 12 });
    expect(host.files.info(`${dir}/été`)?.kind).toBe('folder');
    expect(host.files.list(`${dir}/été`)).toEqual([{ name: 'notes', kind: 'folder' }]);
    expect(host.files.list(`${dir}/été/notes`)).toEqual([{ name: 'one.md', kind: 'file' }]);
    expect(host.files.realPath(`${dir}/été/../été/notes`)).toBe(
      host.files.realPath(`${dir}/été/notes`),
    );
  });

  test('neither the bytes given nor the bytes read are the file itself', async () => {
    const { host, dir } = await open();
    const bytes = Uint8Array.of(1, 2);
    host.files.create(`${dir}/a`, bytes);
    bytes.fill(0);
    host.files.read(`${dir}/a`).fill(0);
    expect(host.files.read(`${dir}/a`)).toStrictEqual(Uint8Array.of(1, 2));
  });

  test('what is missing, or of the wrong kind, fails with a code', async () => {
    const { host, dir } = await open();
    const { files } = host;
    const [file, gone] = [`${dir}/a`, `${dir}/gone`];
    files.create(file, 'a');
    expect([files.info(gone), files.info(`${file}/under`)]).toEqual([undefined, undefined]);
    expect([gone, file, `${file}/under`].filter((path) => files.isLink(path))).toEqual([]);
    expect(() => files.read(gone)).toThrow(failure('ENOENT', gone));
    expect(() => files.list(gone)).toThrow(failure('ENOENT', gone));
    expect(() => files.realPath(gone)).toThrow(failure('ENOENT', gone));
    expect(() => files.move(gone, `${dir}/b/c`)).toThrow(failure('ENOENT', gone));
    expect(() => files.list(file)).toThrow(failure('ENOTDIR', file));
    expect(() => files.makeFolder(file)).toThrow(failure('EEXIST', file));
    expect(files.list(dir)).toEqual([{ name: 'a', kind: 'file' }]);
  });

  test('create never touches a file that is there, and replace changes its stamp', async () => {
    const { host, dir } = await open();
    const file = `${dir}/a.md`;
    host.files.create(file, 'first');
    const { stamp } = host.files.info(file);
    expect(() => host.files.create(file, 'second')).toThrow(failure('EEXIST', file));
    await expect(host.files.createFrom(file, piecesOf('third'))).rejects.toEqual(
      failure('EEXIST', file),
    );
    expect(text(host.files.read(file))).toBe('first');
    const before = host.files.info(file).stamp;
    host.files.replace(file, 'first');
    expect([stamp, before]).not.toContain(host.files.info(file).stamp);
    expect(host.files.list(dir)).toHaveLength(1);
  });

  test('replaceUnchanged leaves a file that has changed', async () => {
    const { host, dir } = await open();
    const [file, bytes] = [`${dir}/a.md`, (words) => new TextEncoder().encode(words)];
    host.files.create(file, 'first');
    host.files.replaceUnchanged(file, bytes('first'), bytes('second'));
    expect(() => host.files.replaceUnchanged(file, bytes('first'), bytes('third'))).toThrow(
      failure('ESTALE', file),
    );
    expect([text(host.files.read(file)), host.files.list(dir).length]).toEqual(['second', 1]);
  });

  test('a file in pieces is there only once its check has passed', async () => {
    const { host, dir } = await open();
    const seen = [];
    const refuse = async (written) => {
      seen.push(text(host.files.read(written)), host.files.info(`${dir}/a`));
      throw new Error('No');
    };
    await expect(host.files.createFrom(`${dir}/a`, piecesOf('x', 'y'), refuse)).rejects.toThrow(
      'No',
    );
    expect([seen, host.files.list(dir)]).toEqual([['xy', undefined], []]);
    await host.files.createFrom(`${dir}/a`, piecesOf('x', 'y'));
    expect(text(host.files.read(`${dir}/a`))).toBe('xy');
  });

  test('a folder is moved and removed with all that is in it', async () => {
    const { host, dir } = await open();
    host.files.create(`${dir}/a/b/c.md`, 'c');
    host.files.move(`${dir}/a`, `${dir}/x/y`);
    expect([text(host.files.read(`${dir}/x/y/b/c.md`)), host.files.info(`${dir}/a`)]).toEqual([
      'c',
      undefined,
    ]);
    host.files.remove(`${dir}/x`);
    host.files.remove(`${dir}/x`);
    expect(host.files.list(dir)).toEqual([]);
  });

  test('a lock admits one at a time, also after a failure', async () => {
    const { host, dir } = await open();
    const steps = [];
    const work = (name) =>
      host.lock(dir, async () => {
        steps.push(name);
        await new Promise((done) => setTimeout(done, 5));
        steps.push(name);
        if (name === 'a') throw new Error('No');
        return name;
      });
    const outcomes = await Promise.allSettled(['a', 'b', 'c'].map(work));
    expect(outcomes.map(({ value }) => value)).toEqual([undefined, 'b', 'c']);
    expect(steps.join('')).toMatch(/^(?:(.)\1){3}$/);
  });

  test('bundled files are found by name', async () => {
    const { host } = await open();
    const rulesets = 'casefile/src/core/games/rulesets';
    expect(text(host.bundled(`${rulesets}/wretched.yaml`))).toContain('title:');
    expect(host.bundled('dejavu-fonts-ttf/ttf/DejaVuSans.ttf').length).toBeGreaterThan(1e5);
    expect(host.bundled(`${rulesets}/wretched.xx.yaml`)).toBeUndefined();
  });

  test('a hash is SHA-256, however its bytes are divided', async () => {
    const hash = (await open()).host.sha256();
    for await (const piece of piecesOf('a', 'bc')) hash.update(piece);
    expect([...hash.digest()].slice(0, 4)).toEqual([0xba, 0x78, 0x16, 0xbf]);
  });

  test('what is deflated is smaller, and is in zlib’s format', async () => {
    const words = 'again and '.repeat(100);
    const packed = await (await open()).host.deflate(new TextEncoder().encode(words));
    expect([packed.length < 100, text(unzlibSync(packed))]).toEqual([true, words]);
  });

  test('a picture is inspected, drawn to pixels, resized and encoded', async () => {
    const { pictures } = (await open()).host;
    const svg = new TextEncoder().encode(
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle r="15"/></svg>',
    );
    expect(await pictures.inspect(svg)).toMatchObject({ format: 'svg', width: 40, height: 20 });
    const made = async (bytes, to) => pictures.inspect((await pictures.convert(bytes, to)).bytes);
    const within = { width: 400, height: 100 };
    const png = await pictures.convert(svg, {
      format: 'png',
      within: { ...within, enlarge: true },
    });
    expect(png).toMatchObject({ width: 200, height: 100 });
    expect(await made(png.bytes, { format: 'webp', within: { width: 900, height: 900 } })).toEqual({
      format: 'webp',
      width: 200,
      height: 100,
      frames: 1,
      hasAlpha: true,
      hasMetadata: false,
    });
    expect(
      await made(png.bytes, { format: 'jpeg', onWhite: true, within: { width: 50, height: 50 } }),
    ).toMatchObject({ format: 'jpeg', width: 50, height: 25, hasAlpha: false });
    await pictures.verify(png.bytes);
    await expect(pictures.verify(png.bytes.slice(0, png.bytes.length / 2))).rejects.toThrow();
    await expect(pictures.inspect(Uint8Array.of(1, 2, 3))).rejects.toThrow();
  });
}
