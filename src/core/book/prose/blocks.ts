import { runsIn } from '../../common/lists.ts';
import { titledBox } from '../../edition/components.ts';
import { inlineText } from '../../edition/plain-text.ts';
import type { Block, BlockOf, Prose } from '../../edition/prose.ts';
import { mapColumnsOf } from '../../edition/text-map.ts';
import {
  type Column,
  display,
  narrowed,
  retyped,
  setSpans,
  setText,
  spanOf,
  typed,
  within,
} from '../layout/column.ts';
import { boxed } from '../layout/frames.ts';
import { asDecoration, rect } from '../layout/page.ts';
import {
  type Frame,
  framed,
  indented,
  keptWithNext,
  prefixed,
  type Row,
  row,
  spaced,
} from '../layout/rows.ts';
import { setPanels } from '../panels/panels.ts';
import type { SetSection } from '../stretches.ts';
import * as components from './components.ts';
import { headingAnchor, type ProseColumn, readsFromRight } from './flow.ts';
import { leftoverFootnotes } from './footnotes.ts';
import { setInlines } from './inline.ts';
import { setList } from './list.ts';
import { setMessages } from './messages.ts';
import { isPicture, type Picture, setPictures, shareARow } from './pictures.ts';
import { setRecording } from './recording.ts';
import { setTable } from './table.ts';

type Handler<Type extends Block['type']> = (
  node: BlockOf<Type>,
  flow: ProseColumn,
  previous?: Block,
) => Row[];

const hasBreaks = (block: BlockOf<'paragraph'>): boolean =>
  block.children.some((child) => child.type === 'break');

const paragraph: Handler<'paragraph'> = (node, flow, previous) => {
  // Verse and dialogue in short lines stand clear, since an indent would shift only their first.
  if (!flow.indents || hasBreaks(node))
    return spaced(setInlines(flow, node.children), flow.leading / 2);
  const follows = previous?.type === 'paragraph' && !hasBreaks(previous);
  return setInlines(flow, node.children, 'P', { indent: follows ? flow.style.size * 1.4 : 0 });
};

const HEADING_SCALES = { 2: 1.32, 3: 1.12, 4: 1, 5: 0.92, 6: 0.92 };

const heading: Handler<'heading'> = ({ depth, id, children }, flow) => {
  const { state } = flow;
  const type = display(flow, HEADING_SCALES[depth]);
  const space = (rows: Row[]): Row[] =>
    keptWithNext(spaced(rows, flow.leading * 1.25, flow.leading * 0.35));
  if (!flow.running) return space(setInlines(type, children));
  state.headingLevel = Math.min(6, state.titleLevel + depth - 1, state.headingLevel + 1);
  const bookmark =
    depth <= 3
      ? { title: inlineText(children), level: state.bookmarkLevel + depth - 1 }
      : undefined;
  const rows = setInlines(type, children, `H${state.headingLevel}`);
  return space(
    prefixed(rows, [{ type: 'anchor', x: 0, y: 0, id: headingAnchor(state.path, id), bookmark }]),
  );
};

const thematicBreak: Handler<'thematicBreak'> = ({ newPage }, flow) => {
  if (newPage && flow.running) return [{ ...row(0), endsPage: true }];
  const stars = retyped(
    { ...flow, align: 'center' },
    { ...flow.look.display, colour: flow.look.inks.faint },
  );
  const [line] = setSpans(stars, [spanOf(stars, '*   *   *')], { verbatim: true });
  return keptWithNext(
    spaced([row(flow.leading, asDecoration(line?.marks ?? []))], flow.leading / 2),
  );
};

const BAR = 2;

const blockquote: Handler<'blockquote'> = ({ children }, flow) => {
  const { size } = flow.style;
  const [inner, inset] = narrowed(within(flow, 'BlockQuote'), size * 1.4, size * 1.4);
  const rows = indented(setBlocks(inner, children), inset);
  const x = readsFromRight(children) ? flow.width - BAR : 0;
  const bar: Frame = (height) => [rect(x, 0, BAR, height, { fill: flow.look.inks.rule })];
  return spaced(framed(rows, bar), flow.leading / 2);
};

const TAB = 4;

/** A cell of a map in text, in ems, and the smallest size in points before its lines wrap. */
const [GRID_WIDTH, GRID_HEIGHT, SMALLEST_MAP] = [0.603, 1.16, 4];

const code: Handler<'code'> = ({ value }, flow) => {
  const { wash, line } = flow.look;
  const set = (inner: ProseColumn): Row[] => {
    const columns = mapColumnsOf(value);
    const plain = retyped(typed(inner), { family: 'mono' });
    const fitting = inner.width / ((columns ?? 1) + 3) / GRID_WIDTH;
    const size = Math.max(SMALLEST_MAP, Math.min(plain.style.size, fitting));
    const fitted = columns
      ? {
          ...plain,
          style: { ...plain.style, family: 'grid' as const, size },
          leading: size * GRID_HEIGHT,
        }
      : plain;
    const own = within(within(fitted, 'P'), 'Code');
    const lines = value.split('\n').flatMap((text) => {
      const spacedOut = text
        .split('\t')
        .reduce((done, next) => done + ' '.repeat(TAB - (done.length % TAB)) + next);
      // A map may go below the smallest size of any other text.
      const span = spanOf(own, spacedOut || ' ');
      return setSpans(own, [columns ? { ...span, style: own.style } : span], {
        verbatim: true,
        indent: -own.style.size * 1.2,
      });
    });
    keptWithNext([...lines.slice(0, 1), ...lines.slice(-2, -1)]);
    return lines;
  };
  return boxed(flow, wash ? { fill: wash } : { border: line }, set, 0.8);
};

const embed: Handler<'embed'> = (node, flow) => {
  const { of, alt, caption } = node;
  if (of.kind === 'image') return setPictures([{ ...node, of }], flow);
  if (of.kind === 'excerpt') return components.setExcerpt(of, flow);
  if (of.kind !== 'missing') return setRecording(node, of, flow);
  const label = flow.book.words.say(of.exists ? 'prose.notShown' : 'prose.missing');
  return components.setPlaceholder(flow, label, [of.name, alt, caption]);
};

const HANDLERS: { [Type in Block['type']]: Handler<Type> } = {
  paragraph,
  heading,
  thematicBreak,
  blockquote,
  code,
  panels: ({ panels, story = [] }, flow) =>
    flow.book.storyOnly
      ? setBlocks(
          flow,
          story.map((value) => ({ type: 'paragraph', children: [{ type: 'text', value }] })),
        )
      : setPanels(flow, panels),
  list: setList,
  table: setTable,
  embed,
  callout: components.setCallout,
  details: components.setDetails,
  spoilerBlock: components.setSpoiler,
  component: (node, flow) => components.setCallout(titledBox(node), flow),
  evidence: components.setEvidence,
  letter: components.setLetter,
  transcript: components.setTranscript,
  messages: setMessages,
};

function setBlocks(flow: ProseColumn, blocks: Block[]): Row[] {
  // A picture may move away, so the paragraph after it is indented as if it were not there.
  let previous: Block | undefined;
  return runsIn(blocks, (run, next) => shareARow([...run, next], flow)).flatMap((run) => {
    const [block] = run;
    if (isPicture(block)) return setPictures(run as Picture[], flow);
    const rows = (HANDLERS[block.type] as Handler<Block['type']>)(block, flow, previous);
    previous = block;
    return rows;
  });
}

/** The running text of a section, whose title is a heading of `titleLevel`. */
export function openProse(column: Column, section: SetSection, titleLevel: number): ProseColumn {
  const footnotes = section.entry?.prose.footnotes ?? [];
  const state = {
    path: section.anchor,
    uncited: new Map(footnotes.map((blocks, index) => [index + 1, blocks])),
    footnotesBefore: section.footnotesBefore ?? 0,
    marginUsed: 0,
    titleLevel,
    headingLevel: titleLevel,
    bookmarkLevel: section.level,
  };
  for (const number of section.footnotesElsewhere ?? []) state.uncited.delete(number);
  return {
    ...column,
    state,
    running: true,
    indents: true,
    groupDepth: 0,
    compact: section.compact ?? false,
    setBlocks,
  };
}

export function setProse(flow: ProseColumn, prose: Prose): Row[] {
  const rows = setBlocks(flow, prose.blocks);
  const footnotes = leftoverFootnotes(flow);
  if (footnotes.length > 0) rows.push({ ...row(0), footnotes });
  for (const last of rows.slice(-1)) last.keep = false;
  return rows;
}

export const setUnwritten = (column: Column): Row[] =>
  setText(
    retyped(column, { italic: true, colour: column.look.inks.faint }),
    column.book.words.say('entry.unwritten'),
  );
