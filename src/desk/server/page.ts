// The one page of the desk, and the scripts, styles and fonts that it loads.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';
import { paletteCss } from '../../core/art/svg.ts';
import { THEME_OF } from '../../core/games/looks.ts';
import { dependencyFile, ownFile } from '../../hosts/node/package-files.ts';
import { FONTS_STYLESHEET } from '../../site/asset-paths.ts';
import { fontFiles } from '../../site/stage/fonts.ts';
import type { DeskEnv } from '../routes/context.ts';

/** Read once, so that a new bundle made by another command cannot break a running desk. */
function assets(): Map<string, string | Uint8Array> {
  const bundle = ownFile('.build', 'js', 'desk');
  return new Map([
    ...fontFiles(),
    ...readdirSync(bundle).map((name) => [name, readFileSync(join(bundle, name))] as const),
    ['icon.svg', readFileSync(ownFile('src', 'site', 'stage', 'icon.svg'))],
    ['art.css', paletteCss()],
  ]);
}

/** Its addresses are relative, so the same routes serve the desk and each players' screen. */
export function pageRoutes(): Hono<DeskEnv> {
  const files = assets();
  return new Hono<DeskEnv>()
    .get('/', (c) => {
      return c.html(html`<!doctype html>
<html lang="en" data-theme="${THEME_OF.folder}" data-script data-journal="${c.var.desk.journalId}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>The desk</title>
<link rel="icon" type="image/svg+xml" href="assets/icon.svg">
<link rel="stylesheet" href="assets/${FONTS_STYLESHEET}">
<link rel="stylesheet" href="assets/art.css">
<link rel="stylesheet" href="assets/main.css">
<script type="module" src="assets/main.js" nonce="${c.get('secureHeadersNonce')}"></script>
<body><noscript>The desk needs JavaScript.</noscript></body>
</html>`);
    })
    .get('/assets/:name{.+}', etag(), (c) => {
      const name = c.req.param('name');
      const file =
        name === 'pdfjs.js' ? readFileSync(dependencyFile('unpdf/pdfjs')) : files.get(name);
      if (!file) return c.notFound();
      return c.body(file as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': getMimeType(name) ?? 'text/plain',
        'Cache-Control': 'no-cache',
        'Service-Worker-Allowed': '/',
      });
    })
    .get('/changes', (c) => c.var.desk.changes.stream(c));
}
