#!/usr/bin/env node
import { prepare } from './launcher/prepare.mjs';
import { loadTurn } from './launcher/quick-turn.mjs';

await prepare();
const argv = process.argv.slice(2);
const { main } =
  argv[0] === 'turn'
    ? loadTurn()
    : await import(new URL('../.build/js/main.js', import.meta.url).href);
process.exitCode = await main(argv);
