import { runsIn } from '../../common/lists.ts';
import { inlinesOf } from '../../edition/panel-prose.ts';
import type { Inline } from '../../edition/prose.ts';
import type { Fact, PanelOf, Text } from '../../games/panels.ts';
import {
  display,
  labelType,
  retyped,
  setSpans,
  spanOf,
  typed,
  widthOf,
  within,
} from '../layout/column.ts';
import { type Mark, rect } from '../layout/page.ts';
import { type Row, spaced } from '../layout/rows.ts';
import { beside } from '../layout/stack.ts';
import { factValue, plainOf } from '../manuscript.ts';
import type { ProseColumn } from '../prose/flow.ts';
import { spansOf } from '../prose/inline.ts';

/** A paragraph of a panel. `note` follows it in small print. */
export function setPanelText(
  flow: ProseColumn,
  text: Text,
  { note, secret }: { note?: string; secret?: boolean } = {},
): Row[] {
  const line = within(flow, 'P');
  const { red, faint } = flow.look.inks;
  return setSpans(line, [
    spanOf(labelType(line, red), secret ? `${flow.book.words.say('book.secret')} ` : ''),
    ...spansOf(line, inlinesOf(flow.book, text)),
    spanOf(typed(line, 0.74), note ? ` (${note})` : '', { colour: faint }),
  ]);
}

/** The ruled lines of a form, filled in with the flow's own type. */
export function setLines(flow: ProseColumn, facts: Fact[], padding: number): Row[] {
  const { width, look, book, leading } = flow;
  const widest = Math.max(
    ...facts.map(({ label }) => widthOf(labelType(flow), plainOf(book, label))),
  );
  const labelWidth = Math.min(width * 0.42, Math.max(book.geometry.size * 8.2, widest + 10));
  const labels = { ...labelType(flow), width: labelWidth - 8, leading };
  const values: ProseColumn = { ...flow, width: width - labelWidth, align: 'start' };
  const behind = (height: number): Mark[] => [
    rect(0, height, width, 0, { stroke: look.line, dash: [0.4, 2] }),
  ];
  return facts.map((fact) => ({
    ...beside(
      [
        { x: 0, rows: setPanelText(labels, fact.label) },
        { x: labelWidth, rows: setPanelText(values, factValue(book, fact), fact) },
      ],
      { padding, behind },
    ),
    growth: padding,
  }));
}

const MOST_FIGURES = 6;

/** Large numbers in a row of boxes, or in several rows of equal length. */
function setFigures(flow: ProseColumn, facts: Fact[]): Row[] {
  const across = Math.ceil(facts.length / Math.ceil(facts.length / MOST_FIGURES));
  const box: ProseColumn = { ...flow, width: flow.width / across };
  const paint = { stroke: flow.look.inks.ink, strokeWidth: 0.7 };
  return runsIn(facts, ({ length }) => length < across).map((line) => {
    const columns = line.map((fact, at) => ({
      x: at * box.width,
      rows: [
        ...setPanelText({ ...labelType(box), align: 'center' }, fact.label),
        ...setPanelText({ ...display(box, 1.45), align: 'center' }, fact.value),
      ],
    }));
    const behind = (height: number): Mark[] =>
      columns.map(({ x }) => rect(x, 0, box.width, height, paint));
    return beside(columns, { padding: 3, behind });
  });
}

/** The least width of a box, in ems of the story's size. */
const BOX = 7.5;

/** A grid of boxes, each with its label over its value. */
function setBoxes(flow: ProseColumn, facts: Fact[]): Row[] {
  const across = Math.floor(flow.width / (flow.book.geometry.size * BOX)) || 1;
  const lines = runsIn(facts, (line, { wide }) => line.length < across && !wide && !line[0].wide);
  return lines.map((line) => {
    const step = flow.width / line.length;
    const box = { ...flow, width: step - 8 };
    const columns = line.map((fact, at) => ({
      x: at * step + 4,
      rows: [
        ...setPanelText(retyped(labelType(box), {}, 0.66, 1.2), fact.label),
        ...setPanelText(box, factValue(flow.book, fact), fact),
      ],
    }));
    const behind = (height: number): Mark[] =>
      columns.map(({ x }) => rect(x - 4, 0, step, height, { stroke: flow.look.line }));
    return beside(columns, { padding: 2.5, behind });
  });
}

/** A label and its value as one paragraph, which takes the least room. */
function setRunIn(flow: ProseColumn, fact: Fact): Row[] {
  const { book } = flow;
  const line = within(retyped(typed(flow), { family: 'serif' }, 0.8, 1.3), 'P');
  const value = inlinesOf(book, factValue(book, fact)).map(
    (node): Inline => (node.type === 'break' ? { type: 'text', value: ' ' } : node),
  );
  const spans = [
    ...spansOf(labelType(line), inlinesOf(book, fact.label)),
    spanOf(line, ' '),
    ...spansOf(line, value),
  ];
  return spaced(setSpans(line, spans, { indent: -line.style.size }), 1);
}

export function setFacts({ form, facts }: PanelOf<'facts'>, flow: ProseColumn): Row[] {
  const { leading, compact } = flow;
  if (form === 'figures') return spaced(setFigures(flow, facts), leading * 0.7, leading * 0.4);
  if (form === 'boxes' && facts.length > 2) {
    const type = retyped(typed(flow), compact ? { family: 'serif' } : {}, 0.8, 1.2);
    return spaced(setBoxes(type, facts), 0, leading * 0.7);
  }
  if (!compact) return spaced(setLines(typed(flow, 0.84), facts, 2.5), 0, leading * 0.9);
  const runIn = facts.flatMap((fact) => setRunIn(flow, fact));
  return spaced(runIn, 0, leading * 0.6);
}
