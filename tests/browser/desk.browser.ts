import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { folder, root } from '../support/casefile.ts';
import { deskIn } from '../support/desk.ts';
import { phonePhoto } from '../support/pictures.ts';
import { atTheDesk, expectUsable, inkOnProof, PHONE, serverTest } from './at-the-desk.ts';

const visit = atTheDesk();
const editorOn = (page: Page) => page.getByRole('textbox', { name: 'The text' });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const EVERY_MARK = `---
title: Every mark, under a title that is long enough to wrap
publish: false
---
%% A comment %% and <Secret>a secret</Secret> of <Redacted>Tom</Redacted>, *slanted*, [[Cawsby|here]].

## <Card value="7D" /> <Roll dice="3, 4" />

![A lamp](../exhibits/swan-neck.svg)

<Letter from="Mara">Come.[^1]</Letter>

[^1]: Soon.
`;

describe('every page', () => {
  let desk: Awaited<ReturnType<typeof deskIn>>;
  beforeAll(async () => {
    const project = folder({ 'content/the-lamplighter/notes/marks.md': EVERY_MARK });
    cpSync(join(root, 'content'), join(project, 'content'), { recursive: true });
    desk = await deskIn(project);
  });

  test.each([
    ['a desktop', {}],
    ['a phone, by night', { ...PHONE, colorScheme: 'dark' }],
  ])('passes axe and fits %s', async (_, options) => {
    const page = await visit(desk.url, '', options);
    const check = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      await expectUsable(page);
    };
    await check('.shelf li');
    await page.getByRole('link', { name: 'The Lamplighter' }).click();
    await check('.entry-list');
    await page.getByRole('link', { name: 'Every mark' }).click();
    await page.getByText('Its header or a tag keeps this file from readers.').waitFor();
    await check('.embedded img');
    await press(page, 'As readers see it');
    await check('.prose');
    await page.goto('#/write/sundry-effects/sessions/001.mdx');
    await check('.cm-line');
    await page.getByRole('link', { name: 'Publish' }).click();
    await check('.verdict');
  });
});

describe('writing', () => {
  let desk: Awaited<ReturnType<typeof deskIn>>;
  beforeAll(async () => {
    const files = {
      'content/c/case.yaml': 'title: C\n',
      'content/c/notes/m.md': '---\ntitle: Mára Voss\n---\nHer.',
    };
    desk = await deskIn(folder(files));
  });
  let count = 0;
  async function blankPage(options = {}) {
    const path = `c/notes/page-${++count}.md`;
    writeFileSync(desk.file(path), '');
    const page = await visit(desk.url, `#/write/${path}`, options);
    await page.getByRole('link', { name: 'C', exact: true }).waitFor();
    await editorOn(page).focus();
    const attached = () => desk.file(join('c/notes', /\((.*)\)/.exec(desk.read(path))[1]));
    return { page, saved: () => desk.read(path), attached };
  }

  test('a note is started, filled in and read with the keyboard alone', async () => {
    const page = await visit(desk.url);
    const tabTo = async (target, key = 'Tab') => {
      await target.waitFor();
      for (
        let presses = 0;
        !(await target.evaluate((one) => one === document.activeElement));
        presses++
      ) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press(key);
      }
    };
    const { keyboard } = page;
    await tabTo(page.getByRole('link', { name: 'C', exact: true }));
    await keyboard.press('Enter');
    await tabTo(page.getByLabel('Title'));
    await keyboard.type('The key\n');
    await tabTo(page.getByLabel('Story date'));
    await keyboard.type('9 May');
    for (const key of ['Tab', 'Space', 'Tab']) await keyboard.press(key);
    await keyboard.type('fire, deep water');
    await tabTo(editorOn(page));
    await keyboard.type('Under the mat');
    await keyboard.press('Control+Shift+ArrowLeft');
    await tabTo(page.getByRole('button', { name: 'Italic' }), 'Shift+Tab');
    await tabTo(page.getByRole('button', { name: 'Redact' }), 'ArrowDown');
    await keyboard.press('Enter');
    await tabTo(page.getByRole('button', { name: 'As readers see it' }), 'Shift+Tab');
    await keyboard.press('Space');
    expect(await page.locator('.prose').innerText()).toMatch(/^Under the $/);
    expect(await page.locator('.prose .redacted').isVisible()).toBe(true);
    expect(desk.read('c/notes/the-key.mdx')).toBe(
      '---\ntitle: The key\ndate: 9 May\ndraft: true\nwarnings: [fire, deep water]\n---\n\nUnder the <Redacted>mat</Redacted>',
    );
  });

  test('[[ completes a note, and makes a new one as a draft', async () => {
    const { page, saved } = await blankPage();
    expect(await editorOn(page).evaluate((one) => one.spellcheck)).toBe(true);
    await page.keyboard.type('[[mara');
    await page.getByRole('option', { name: 'Mára Voss' }).click();
    await page.keyboard.type(' met [[Old Tom');
    await page.getByRole('option', { name: /Old Tom.*New note/ }).click();
    await expect.poll(saved).toBe('[[m|Mára Voss]] met [[Old Tom]]');
    expect(desk.read('c/notes/old-tom.mdx')).toBe('---\ntitle: Old Tom\ndraft: true\n---\n\n');
  });

  test('a button wraps the selection, and never replaces it', async () => {
    const { page, saved } = await blankPage();
    await page.keyboard.type('Come at once.');
    await page.keyboard.press('Control+a');
    for (const [key, stars] of Object.entries({ b: '**', i: '***', B: '*', I: '' })) {
      await page.keyboard.press(`Control+${key.toLowerCase()}`);
      expect(await editorOn(page).innerText()).toBe(`${stars}Come at once.${stars}`);
    }
    await press(page, 'Secret');
    expect(await page.locator('.is-secret').innerText()).toBe('<Secret>Come at once.</Secret>');
    await page.keyboard.press('Control+z');
    await press(page, 'Letter');
    for (const blank of ['Mara', 'Rowe', '9 May']) {
      await page.keyboard.type(blank);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Control+End');
    await press(page, 'Card');
    await page.keyboard.type('QS');
    await expect
      .poll(saved)
      .toBe(
        '<Letter from="Mara" to="Rowe" date="9 May">\nCome at once.\n</Letter>\n\n<Card value="QS" />',
      );
  });

  test('a private button acts on the title when the selection is there', async () => {
    const { page, saved } = await blankPage();
    const { keyboard } = page;
    await keyboard.type('Story.');
    await page.getByLabel('Title').fill('Ask Tom');
    await keyboard.press('Control+Shift+ArrowLeft');
    await press(page, 'Redact');
    await expect.poll(saved).toBe('---\ntitle: Ask <Redacted>Tom</Redacted>\n---\n\nStory.');

    await keyboard.press('Control+Home');
    await keyboard.press('Control+Shift+ArrowRight');
    await page.getByRole('button', { name: 'Secret' }).press('Enter');
    await expect.poll(saved).toContain('title: <Secret>Ask</Secret> <Redacted>Tom</Redacted>\n');

    await editorOn(page).focus();
    await keyboard.press('Control+End');
    await keyboard.type(' %% open');
    await press(page, 'Comment');
    await page.getByRole('alert').getByText('Nothing was made private').waitFor();
    await expect.poll(saved).toMatch(/\nStory\. %% open$/);
  });

  test.each(['paste', 'drop'])('a picture arrives whole by %s, and readers get it', async (how) => {
    const { page, saved, attached } = await blankPage();
    const photo = await phonePhoto('At home');
    await editorOn(page).evaluate(
      (editor, [how, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], 'My photo (1).JPG'));
        const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        editor.dispatchEvent(
          how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init),
        );
      },
      [how, [...photo]],
    );
    await expect.poll(saved).toMatch(/^!\[\]\(\.\.\/exhibits\/my-photo-1-\w+\.jpg\)\n\n$/);
    await expect
      .poll(() => page.locator('.embedded img').evaluate((one) => one.naturalHeight))
      .toBe(40);
    expect(readFileSync(attached())).toEqual(photo);
    await press(page, 'As readers see it');
    await expect
      .poll(() => page.locator('.prose img').evaluate((one) => one.naturalHeight))
      .toBe(40);
  });

  test('a damaged picture is refused with its cause, and can be left out', async () => {
    const { page, saved } = await blankPage();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Picture')]);
    await chooser.setFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
    await page.getByText('This picture is damaged').waitFor();
    await expect.poll(saved).toContain('.png');
    await press(page, 'Leave it out');
    await expect.poll(saved).toBe('');
  });

  serverTest('a recording that could not be sent stays in sight, and is sent again', async () => {
    const { page } = await blankPage(PHONE);
    await page.route('**/api/media?path=*', (route) => route.abort());
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Voice')]);
    await chooser.setFiles({ name: 'late.m4a', mimeType: '', buffer: Buffer.from('sound') });
    await page.getByRole('link', { name: 'The desk' }).click();
    await page.getByText('late.m4a is not saved').waitFor();
    await page.unrouteAll();
    await page.getByText('late.m4a').waitFor({ state: 'detached' });
    expect(readdirSync(desk.file('c/exhibits')).join()).toMatch(/late-\w+\.m4a/);
  });

  test.each([
    ['Voice', 'audio'],
    ['Video', 'video'],
  ])('%s records a message that plays, and that readers get', async (button, medium) => {
    const { page } = await blankPage();
    await press(page, button);
    await page
      .getByRole('timer')
      .getByText(/0:0[1-9]/)
      .waitFor();
    await press(page, 'Stop and keep');
    await expect
      .poll(() => page.locator(`.embedded ${medium}`).evaluate((one) => one.readyState))
      .toBeGreaterThan(0);
    await press(page, 'As readers see it');
    await page.locator('.prose .recording').waitFor();
    expect(await page.locator('.faults').count()).toBe(0);
  });

  test('a phone records through the file input’s capture', async () => {
    const { page, saved } = await blankPage(PHONE);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Voice')]);
    const input = await chooser
      .element()
      .evaluate((one) => [one.accept, one.hasAttribute('capture')]);
    expect(input).toEqual(['audio/*', true]);
    await chooser.setFiles({
      name: 'Memo.m4a',
      mimeType: 'audio/mp4',
      buffer: Buffer.from('sound'),
    });
    await expect.poll(saved).toMatch(/exhibits\/memo-\w+\.m4a/);
    await expect.poll(() => readdirSync(desk.file('c/exhibits')).join()).toMatch(/memo-\w+\.m4a/);
  });
});

describe('publishing', () => {
  const CASE = {
    'content/c/case.yaml': 'title: C\n',
    'content/c/one.md': 'Open. <Secret>hush</Secret>\n',
  };
  async function downloaded(page: Page, name: string) {
    const link = page.getByRole('link', { name: `Download ${name}` });
    await link.waitFor({ timeout: 300_000 });
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    expect(download.suggestedFilename()).toBe(name);
    return readFileSync(await download.path());
  }

  test('each fault leads to its line, in a story or in a header', async () => {
    const desk = await deskIn(
      folder({
        ...CASE,
        'content/c/two.md': '---\ntitle: Two\n---\n\nFirst.\n\n<Secret>Never closed.\n\nLast.',
        'content/c/three.md': '---\ntitle: Three\ndraft: perhaps\n---\n',
      }),
    );
    const page = await visit(desk.url, '#/publish');
    await page.getByRole('link', { name: 'c/two.md, line 7' }).click();
    await page.locator('.cm-focused').waitFor();
    await page.keyboard.press('End');
    await page.keyboard.type('</Secret>');
    await page.getByRole('link', { name: 'Publish' }).click();
    await page.getByRole('link', { name: 'c/three.md, line 3' }).click();
    await page.locator('textarea:focus').waitFor();
    await page.keyboard.type('draft: true');
    await page.getByRole('link', { name: 'Publish' }).click();
    await page.getByText('No faults.').waitFor();
    expect(desk.read('c/three.md')).toBe('---\ntitle: Three\ndraft: true\n---\n');
  });

  serverTest('the books and the site are made with progress, and downloaded', async () => {
    const desk = await deskIn(folder(CASE));
    const page = await visit(desk.url, '#/publish');
    await page.getByRole('button', { name: 'Make the book' }).dblclick();
    expect((await downloaded(page, 'c.pdf')).toString('latin1', 0, 5)).toBe('%PDF-');
    await page.getByRole('combobox', { name: /^As/ }).selectOption('epub');
    await press(page, 'Make the book');
    expect(Object.keys(unzipSync(await downloaded(page, 'c.epub')))).toContain('mimetype');
    writeFileSync(desk.file('c/one.md'), 'Open. <Secret>hush, hush</Secret>\n');
    await page.getByText('Make it again to download it').waitFor();
    expect(await page.getByRole('link', { name: /^Download/ }).count()).toBe(0);

    await press(page, 'Make the site');
    await page.getByRole('progressbar', { name: /Making the site/ }).waitFor();
    const site = unzipSync(await downloaded(page, 'site.zip'));
    expect(strFromU8(site['c/chapters/one/index.html'])).toContain('Open.');
    const holding = (words: RegExp) =>
      Object.keys(site).filter((name) => words.test(strFromU8(site[name])));
    expect(holding(/hush|casefile-draft|cm-editor|desk-edge|\/api\/file/)).toEqual([]);
  });

  test('a proof beside the settings shows the real pages, until a file changes', async () => {
    const desk = await deskIn(folder({ 'content/c/one.md': 'The tide came in. '.repeat(60) }));
    const page = await visit(desk.url, '#/settings/c');
    await page.getByRole('combobox', { name: /^As/ }).selectOption('booklet');
    async function inkOfStory() {
      await press(page, 'Make the book');
      await press(page, 'Leaf through it');
      expect(await inkOnProof(page, 1)).toBeGreaterThan(0);
      await page.keyboard.press('ArrowRight');
      // The inside of the cover is blank, and faces the title.
      expect(await inkOnProof(page, 2)).toBe(0);
      expect(await inkOnProof(page, 3)).toBeGreaterThan(0);
      await press(page, 'Next');
      await page.getByText('4–5 of 8').waitFor();
      return inkOnProof(page, 5);
    }
    const usual = await inkOfStory();

    await expectUsable(page);
    await press(page, 'Close');

    await page.getByLabel('Text size').fill('13');
    await press(page, 'Save');
    await page.getByText('Make it again to download it').waitFor();
    expect(await inkOfStory()).toBeGreaterThan(usual * 1.3);
    await page.setViewportSize(PHONE.viewport);
    await page.getByText('5 of 8', { exact: true }).waitFor();

    writeFileSync(desk.file('c/one.md'), '<Secret>The tide came in.</Secret> Or not.\n');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  serverTest('deploy shows what goes out, and sends only what was shown', async () => {
    const remote = folder();
    const git = (...args: string[]) =>
      execFileSync('git', ['-C', remote, ...args], { encoding: 'utf8' });
    git('init', '--bare', '--quiet');
    const desk = await deskIn(folder(CASE));
    expect((await desk.ask('/api/job', { kind: 'deploy', remote })).status).toBe(409);

    const page = await visit(desk.url, '#/publish');
    page.setDefaultTimeout(300_000);
    await page.getByLabel('Remote').fill(remote);
    await press(page, 'Show what goes out');
    const review = page.locator('.outcome', { hasText: 'What stays here' });
    expect(await review.innerText()).toMatch(/What goes out\s+C .*What stays here/is);
    await page.getByLabel('Remote').fill(folder());
    await page.getByRole('button', { name: 'Publish it' }).waitFor({ state: 'detached' });
    await page.getByLabel('Remote').fill(remote);
    writeFileSync(desk.file('c/two.md'), 'Written since.');
    await page.getByText('2 pages').waitFor();
    await press(page, 'Publish it');
    await page.getByText('not the ones that you were shown').waitFor();
    expect(git('branch')).toBe('');

    await press(page, 'Show what goes out');
    await press(page, 'Publish it');
    await page.getByText(/\bPublished\./).waitFor();
    expect(git('show', 'gh-pages:c/chapters/two/index.html')).toContain('Written since.');
  });
});
