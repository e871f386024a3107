import type { Command } from './command.ts';

export interface Listing {
  summary: string;
  /** Commands load on demand, so that a turn never waits for Astro or pdfkit. */
  load(): Promise<{ default: Command }>;
}

export const COMMAND_GROUPS: Record<string, Record<string, Listing>> = {
  'Any case': {},

  'Catch Me': {},

  'Catch the Devil': {},

  Publishing: {},
};

export const COMMANDS: ReadonlyMap<string, Listing> = new Map(
  Object.values(COMMAND_GROUPS).flatMap(Object.entries),
);
