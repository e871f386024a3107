#!/usr/bin/env node
import module from 'node:module';
import { prepare } from './launcher/prepare.mjs';

module.enableCompileCache?.();
await prepare();
const { main } = await import(new URL('../.build/js/main.js', import.meta.url).href);
process.exitCode = await main(process.argv.slice(2));
