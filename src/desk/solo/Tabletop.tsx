// The replay's table, live. The replay knows every piece beforehand and a game in play cannot, so
// each move adds the pieces that it needs to the table as it was, and then moves them.
import { h, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Card } from '../../core/games/cards.ts';
import { ENGLISH } from '../../core/language/english.ts';
import { movementOf, sceneOf } from '../../site/components/replay/scene.ts';
import type { PosedMoment } from '../../site/components/replay/tower.ts';
import { cardPicture } from './card-picture.ts';
import type { LiveTable } from './live-table.ts';
import { useNextFrame } from './use-next-frame.ts';

/**
 * The table for Preact, which leaves alone the pieces that lie there already: laying out all of them
 * is slow. A card that is face down is known by its place in the hand.
 */
function piecesOf(innerHTML: string, { hand }: PosedMoment) {
  const faceDown = hand.flatMap((card, at) => (card ? [] : `place ${at}`));
  function nodesIn(parent: ParentNode, card?: string): (VNode | string | null)[] {
    const seen = new Map<string, number>();
    return [...parent.childNodes].map((node) => {
      if (!(node instanceof Element)) return node.textContent;
      if (node.localName === 'img')
        return <img src={cardPicture(card as Card)} alt="" draggable={false} />;
      const props = Object.fromEntries([...node.attributes].map((one) => [one.name, one.value]));
      const piece = props['data-piece'];
      const kind =
        (piece === 'unknown' && faceDown.shift()) || piece || props.id || props.class || '';
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return h(
        node.localName,
        { ...props, key: `${kind} ${seen.get(kind)}` },
        nodesIn(node, piece),
      );
    });
  }
  return nodesIn(Object.assign(document.createElement('template'), { innerHTML }).content);
}

/** The earlier moment, with the card that is about to be turned lying face down in its place. */
function startOf(before: PosedMoment | undefined, moment: PosedMoment): PosedMoment | undefined {
  const pulls = ({ tower }: PosedMoment) => tower?.pulls ?? 0;
  if (!before || pulls(before) > pulls(moment) || (before.ended && !moment.ended)) return undefined;
  if (before.turn !== moment.turn) return before;
  return { ...before, hand: before.hand.map((card, at) => card ?? moment.hand[at] ?? null) };
}

interface Props {
  table: LiveTable;
  /** The key of the question that a touch of the table answers. */
  due?: string;
  onTouch(): void;
}

export function Tabletop({ table, due, onTouch }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<PosedMoment>(undefined);
  const show = useRef<ReturnType<typeof sceneOf>>(undefined);
  const place = JSON.stringify(table.moment);
  // The slip tells of a move at once, and the pieces then follow.
  const { rows, moment, tabletop } = useNextFrame(table, place);
  const pieces = useMemo(() => piecesOf(tabletop, moment), [moment]);
  // The slip's words wait for the tower. With :has() for this, each move would style every piece again.
  const towerIs = useMemo(() => {
    const { tower } = table.moment;
    return tower && movementOf(tower, startOf(shown.current, table.moment)?.tower);
  }, [place]);
  useLayoutEffect(() => {
    const root = box.current as HTMLElement;
    const start = startOf(shown.current, moment);
    show.current ??= sceneOf(root, rows, ENGLISH);
    if (start) {
      show.current(start, start);
      // Measuring settles the new pieces, so that they move from here.
      root.getBoundingClientRect();
    }
    show.current(moment, start);
    root.querySelector('.is-next')?.classList.remove('is-next');
    root
      .querySelector('[data-zone=hand].tabletop-card:not([data-face-up])')
      ?.classList.add('is-next');
    shown.current = moment;
  }, [moment]);
  // The slip's buttons do the same for a keyboard or a screen reader.
  return (
    <div
      ref={box}
      class="live-tabletop"
      data-due={due}
      data-tower-is={towerIs}
      aria-hidden="true"
      onClick={onTouch}
    >
      {pieces}
    </div>
  );
}
