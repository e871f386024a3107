#!/usr/bin/env node
import { prepare } from './launcher/prepare.mjs';

await prepare();
const { main } = await import(new URL('../.build/js/main.js', import.meta.url).href);
process.exitCode = await main(process.argv.slice(2));
