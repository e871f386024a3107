import type { Drawing } from '../../art/shapes.ts';
import type { Block } from '../../edition/prose.ts';
import { placeArt } from '../layout/art.ts';
import { narrowed, setText, widthOf, within } from '../layout/column.ts';
import type { Mark } from '../layout/page.ts';
import { indented, prefixed, type Row, spaced } from '../layout/rows.ts';
import { stack } from '../layout/stack.ts';
import type { Flow } from './flow.ts';

const drawCheckbox = (checked: boolean): Drawing => ({
  width: 10,
  height: 10,
  label: checked ? 'Done' : 'Not done',
  shapes: [
    { type: 'path', d: 'M1 1h8v8H1z', stroke: 'ink', strokeWidth: 0.7 },
    {
      type: 'path',
      d: checked ? 'M2.6 4.8l2 2.6Q6.6 2.6 10 0' : '',
      stroke: 'blue',
      strokeWidth: 1.3,
    },
  ],
});

export function setList({ ordered, start, items }: Block & { type: 'list' }, flow: Flow): Row[] {
  const list = within(flow, 'L');
  const { size } = flow.style;
  const numberWidth = ordered
    ? widthOf(flow, `${'0'.repeat(`${start + items.length - 1}`.length)}.`)
    : 0;
  const boxWidth = items.some((item) => item.checked !== undefined) && ordered ? size * 1.2 : 0;
  const [inner, hang] = narrowed(list, Math.max(size * 1.5, numberWidth + size * 0.7) + boxWidth);

  const rows = items.flatMap(({ checked, children }, index) => {
    const item = within(list, 'LI');
    const label = within(
      { ...item, align: 'right' as const, width: hang - boxWidth - size * 0.5 },
      'Lbl',
    );
    const marks: Mark[] = [];
    // A list nested past all room for a marker goes without.
    const hasRoom = label.width >= Math.max(numberWidth, size * 0.8);
    if (hasRoom && (ordered || checked === undefined)) {
      marks.push(...stack(setText(label, ordered ? `${start + index}.` : '•', 'Span')).marks);
    }
    if (checked !== undefined) {
      const place = {
        x: Math.max(0, hang - size * 1.3),
        y: flow.leading / 2 - size * 0.48,
        width: size * 0.88,
      };
      marks.push(placeArt(label, drawCheckbox(checked), place));
    }
    const body = within({ ...inner, tag: item.tag, indents: false }, 'LBody');
    const own = flow.setBlocks(body, children);
    const lines = indented(own.length ? own : setText(body, '\n'), hang);
    for (const line of lines) {
      if (children.every(({ type }) => type === 'paragraph' || type === 'list')) {
        line.before = Math.min(line.before, flow.leading * 0.2);
        line.after = Math.min(line.after, flow.leading * 0.2);
      }
    }
    return spaced(prefixed(lines, marks), flow.leading * 0.12);
  });
  return spaced(rows, flow.leading * 0.5);
}
