import { chromium } from 'playwright-core';
import { findProgram } from './programs.mjs';

export const findChromium = () =>
  findProgram('Chromium', ['chromium', 'chromium-browser', 'google-chrome']);

/** @param {import('playwright-core').LaunchOptions} [options] */
export const launch = (options = {}) =>
  chromium.launch({ executablePath: findChromium(), ...options });
