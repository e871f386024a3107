import { useEffect, useState } from 'preact/hooks';
import type { GameProps } from '../client/game-view.ts';
import { CardNotes } from './CardNotes.tsx';
import { Folded, Margins, Odds, OwnParts, type Parts } from './Margins.tsx';
import { Slip } from './Slip.tsx';
import { Tabletop } from './Tabletop.tsx';
import { useNextFrame } from './use-next-frame.ts';
import { useTurn } from './use-turn.ts';

export function Play({ kase, api }: GameProps) {
  const [parts, setParts] = useState<Parts>({});
  const url = `${api}/turn?${new URLSearchParams(parts)}`;
  const { flow, step } = useTurn(url);
  const played = useNextFrame(step?.view.played) ?? [];
  // On a phone, the table and its slip need the whole screen.
  useEffect(() => {
    if (matchMedia('(width < 58rem)').matches) document.querySelector('.at-play')?.scrollIntoView();
  }, [step?.view.moment.turn]);
  const around = { kase, api, onUndone: flow.restart };
  if (!step) return <Margins {...around} failure={flow.failure} />;

  const { view, question } = step;
  // A touch of the table never takes a card: that needs a choice.
  const due =
    !kase.sample && (question?.kind === 'go' || question?.key === 'jot') ? question.key : undefined;
  const onTouch = () => due && document.querySelector<HTMLElement>('.asking .primary')?.click();
  return (
    <div class="live-play stack">
      <div class="at-play">
        <Tabletop table={view} due={due} onTouch={onTouch} />
        <Slip kase={kase} url={url} flow={flow} step={step} />
      </div>
      <Margins {...around} view={view} hasBegun={view.moment.turn > 0}>
        {!view.ending && (
          <Folded name="The odds">
            <Odds api={api} unit={view.unit} />
          </Folded>
        )}
        {question && !view.ending && !kase.sample && (
          <Folded name="Real parts">
            <OwnParts table={view} onChange={(change) => setParts({ ...parts, ...change })} />
          </Folded>
        )}
      </Margins>
      {played.length > 0 && (
        <section class="so-far slip" aria-labelledby="so-far">
          <h2 id="so-far" class="rubric">
            This turn so far
          </h2>
          <CardNotes cards={played} />
        </section>
      )}
    </div>
  );
}
