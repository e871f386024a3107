import type { Moment } from '../../core/games/catch-the-devil/telling.ts';
import { FaultError } from '../../core/journal/fault.ts';
import {
  type Progress,
  type TableScript,
  tableFlow,
} from '../../core/play/catch-the-devil/flow.ts';
import type { Venue } from '../../core/play/catch-the-devil/game.ts';
import type { Report, TableQuestion } from '../../core/play/catch-the-devil/questions.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { chooseCase } from '../choose-case.ts';
import type { Context } from '../command.ts';
import { runFlow } from '../run-flow.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { askAtTable } from './asking.ts';
import { showReport } from './show.ts';

export async function chooseVenue(context: Context, writes = true): Promise<Venue> {
  return { ...context, kase: await chooseCase(context, { game: 'catch-the-devil', writes }) };
}

/** Runs a script in the terminal, and gives the reports of what it saved. */
export async function perform(
  terminal: Terminal,
  venue: Venue,
  script: TableScript,
): Promise<Report[]> {
  const saved: Report[] = [];
  const typed: string[] = [];
  let shown = 0;
  const catchUp = ({ reports }: Progress): void => {
    for (const report of reports.slice(shown)) showReport(terminal, report);
    shown = reports.length;
  };
  const { replies } = await runFlow(terminal, tableFlow(venue, script), {
    async ask(_, progress) {
      const question = progress.question as TableQuestion;
      catchUp(progress);
      try {
        const value = await askAtTable(terminal, question);
        if (question.kind === 'text' && value) typed.push(String(value));
        return { key: question.key, value };
      } catch (error) {
        if (error instanceof Cancelled && question.canStop) return { key: 'stop', value: true };
        throw error;
      }
    },
    show(report, progress) {
      catchUp(progress);
      showReport(terminal, report);
      saved.push(report);
    },
  }).catch((error) => {
    if (error instanceof FaultError && typed.length > 0)
      terminal.warn(`\nThis was not saved: ${typed.join(' · ')}`);
    throw error;
  });
  if (replies.at(-1)?.key !== 'stop') return saved;
  throw new Cancelled(saved.length > 0 ? 'Saved so far. Run it again to go on.' : undefined);
}

/** `perform` for a command that records one event, which it gives as JSON when that is asked for. */
export async function recordOne(
  call: Context,
  script: TableScript,
  more?: (moment: Moment) => object | undefined,
): Promise<void> {
  const { terminal } = call;
  const saved = await perform(terminal, await chooseVenue(call), script);
  const report = saved.find((one) => one.type === 'event');
  if (!report) throw new Cancelled();
  const { session, moment } = report;
  if (terminal.wantsJson) terminal.json({ session, ...moment.event, ...more?.(moment) });
}
