// sessions/NNN.yaml: a game session's events. Only the program writes it, and it never writes the
// recap beside it again, so the GM's editor and the table cannot overwrite each other.

import { dequal } from 'dequal';
import * as z from 'zod';
import { EVENT_SCHEMAS, optionalText, type TableEvent } from '../../games/catch-the-devil/log.ts';
import type { Host } from '../../host.ts';
import type { FoundCase } from '../cases.ts';
import { type Document, readYamlFile } from '../document.ts';
import type { Fault } from '../fault.ts';
import { readFields } from '../fields.ts';
import { infoOf } from '../files.ts';
import { childOf, isKeys } from '../header/field.ts';
import { LIMITS } from '../limits.ts';
import { raiseFormat } from '../new-case.ts';
import { writeToTrash } from '../safe-write.ts';
import { readText } from '../text-file.ts';
import { yamlText } from './yaml-text.ts';

const headingSchema = z.object({
  session: z.int().min(0),
  /** YYYY-MM-DD. */
  played: optionalText,
  /** The `id` of each character who was there at the start. */
  present: z.array(z.string()).default([]),
  /** How many events were taken out from before the last. Virtual dice count them too. */
  removed: z.int().min(0).optional(),
  events: z.array(z.custom(isKeys, 'Give it "key: value" lines.')).optional(),
});

export type LogHeading = Omit<z.output<typeof headingSchema>, 'events'>;

export interface SessionLog extends LogHeading {
  events: TableEvent[];
  document: Document;
}

interface LogReading {
  log?: SessionLog;
  faults: readonly Fault[];
}

const KINDS = Object.keys(EVENT_SCHEMAS) as (keyof typeof EVENT_SCHEMAS)[];
const kindSchema = z.object({ event: z.enum(KINDS) });

function parseLog(host: Host, file: string): LogReading {
  const document = readYamlFile(host, file);
  const { value: heading, faults } = readFields(document, headingSchema);
  if (!heading) return { faults };
  const listed = childOf(document.root, 'events');
  const events = (listed?.items ?? (listed?.keys ? [listed] : [])).flatMap((root) => {
    const read = <Schema extends z.ZodType>(schema: Schema) => {
      const fields = readFields({ root, faults: [], placeOf: document.placeOf }, schema);
      faults.push(...fields.faults);
      return fields.value;
    };
    const kind =
      KINDS.find((one) => one === root.keys?.get('event')?.value) ?? read(kindSchema)?.event;
    return (kind && read(EVENT_SCHEMAS[kind])) ?? [];
  });
  return { log: faults.length > 0 ? undefined : { ...heading, events, document }, faults };
}

const readings = new Map<string, { bytes: Uint8Array; reading: LogReading }>();

/** The table reads every log again at each key press, so an unchanged one is parsed only once. */
export function readLog(host: Host, file: string): LogReading {
  const size = infoOf(host, file)?.size ?? Number.POSITIVE_INFINITY;
  if (size > LIMITS.textBytes) return parseLog(host, file);
  // The bytes are compared, since two quick writes may leave a file with the same stamp.
  const bytes = host.files.read(file);
  const known = readings.get(file);
  if (known && dequal(known.bytes, bytes)) return known.reading;
  const reading = parseLog(host, file);
  readings.set(file, { bytes, reading });
  return reading;
}

function eventText(event: TableEvent, indent: string): string {
  return yamlText([event]).replace(/^(?=.)/gm, indent);
}

export function logText(heading: LogHeading, events: readonly TableEvent[]): string {
  const { session, played, present, removed } = heading;
  return [
    '# What happened at the table, kept by Casefile. The story goes in the recap beside it.\n',
    yamlText({ session, played, present, removed }),
    'events:\n',
    ...events.map((event) => eventText(event, '  ')),
  ].join('');
}

/**
 * The file's text, cut before each event, when it still ends with its events one under another.
 * A file that an editor has restyled beyond that is written afresh.
 */
function piecesOf(host: Host, { document, events }: SessionLog) {
  const lines = readText(host, document.file).trimEnd().split('\n');
  const starts = events.map((_, at) => document.lineOf(['events', at]) - 1);
  const key = lines.findIndex((line) => /^events:\s*$/.test(line));
  const isList = key >= 0 && starts.every((start) => /^ *- /.test(lines[start] ?? ''));
  if (!isList || !lines.slice(key + 1).every((line) => /^(\s|#|- |$)/.test(line))) return undefined;
  const text = (from: number, to?: number) => `${lines.slice(from, to).join('\n')}\n`;
  return {
    head: text(0, starts[0]),
    events: starts.map((start, at) => text(start, starts[at + 1])),
    indent: /^ *(?=- )/.exec(lines[starts[0] ?? -1] ?? '')?.[0] ?? '  ',
  };
}

const FORMAT_2_KEYS = ['bonus', 'outcome', 'asRolled'];

const needsFormat2 = (event: TableEvent): boolean =>
  event.event === 'adjust' ||
  Object.entries(event).some(([key, value]) => value !== undefined && FORMAT_2_KEYS.includes(key));

/**
 * Makes these the log's events. Those that it already had keep their text, comments included.
 * `log` must have been read under the case's lock.
 */
export function writeEvents(
  kase: FoundCase,
  log: SessionLog,
  events: readonly TableEvent[],
  removed = log.removed,
): void {
  if (removed !== log.removed || events.some(needsFormat2)) raiseFormat(kase);
  const old = piecesOf(kase.host, log);
  if (!old) {
    kase.host.files.replace(log.document.file, logText({ ...log, removed }, events));
    return;
  }
  const head =
    removed === log.removed
      ? old.head
      : old.head.replace(/^removed:.*\n/m, '').replace(/^events:/m, `removed: ${removed}\n$&`);
  const texts = events.map(
    (event) => old.events[log.events.indexOf(event)] ?? eventText(event, old.indent),
  );
  kase.host.files.replace(log.document.file, head + texts.join(''));
}

/** Keeps a copy of an event in the case's `.trash`, since it may hold typed words. Says where. */
export function trashEvent(host: Host, caseDir: string, log: SessionLog, index: number): string {
  const text = piecesOf(host, log)?.events[index] ?? yamlText(log.events.slice(index, index + 1));
  return writeToTrash(host, caseDir, `session-${log.session}-event-${index + 1}.yaml`, text);
}
