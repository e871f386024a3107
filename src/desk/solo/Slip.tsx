// The slip of paper beside the table: the card that is being read, and what is asked.

import { capitalised, sentence } from '../../core/games/phrases.ts';
import { NEW_CASE, publishHref, writeHref } from '../client/addresses.ts';
import { Button } from '../client/controls.tsx';
import { Failed } from '../client/Faults.tsx';
import { useFirstFocus } from '../client/focus.ts';
import type { CaseContents } from '../routes/shelf.ts';
import { Answers } from './Answers.tsx';
import { CardArt } from './CardNotes.tsx';
import { Jot } from './Jot.tsx';
import type { LiveTable } from './live-table.ts';
import { PromptText } from './PromptFaces.tsx';
import { useNextFrame } from './use-next-frame.ts';
import { jotReplies, stepBack, type TurnFlow } from './use-turn.ts';

interface Props {
  kase: CaseContents;
  url: string;
  flow: TurnFlow;
  step: NonNullable<TurnFlow['step']>;
}

type Events = { kind: string; file?: string }[];

const fileOf = (events: Events, kind: 'written' | 'trashed'): string | undefined =>
  events.find((event) => event.kind === kind)?.file;

export const TheEnd = ({ ending }: { ending: NonNullable<LiveTable['ending']> }) => (
  <div class="the-end" dir="auto">
    <h2>{ending.title}</h2>
    <p>{ending.report}</p>
    <p class="does">{ending.question}</p>
  </div>
);

export const Unwritten = ({ view: { last, unit } }: { view: Pick<LiveTable, 'last' | 'unit'> }) =>
  last.isWritten ? null : (
    <p class="aside">
      {last.turn === 0 ? 'The first page' : `${capitalised(unit.one)} ${last.turn}`} is still
      unwritten. <a href={writeHref(last.path)}>Write it now</a>
    </p>
  );

function Reading({ view }: { view: LiveTable }) {
  const { face, lines, ending } = view;
  // A court card takes longer to draw than all the words do.
  const drawn = useNextFrame(face?.card);
  return (
    <div role="status" class="reading">
      {face && (
        <div key={`${face.card} ${face.story}`} class="face">
          {drawn === face.card && <CardArt card={drawn} />}
          <p class="label">
            {face.place} · {face.about}
          </p>
          {face.title && <h2 dir="auto">{face.title}</h2>}
          <p class="prompt" dir="auto">
            <PromptText text={face.text} />
          </p>
          {face.does && <p class="does">{face.does}</p>}
        </div>
      )}
      <div class="effects">
        {lines.map((line) => (
          <p key={line}>{sentence(line)}</p>
        ))}
      </div>
      {ending && !face && <TheEnd ending={ending} />}
    </div>
  );
}

interface OnwardProps {
  kase: CaseContents;
  view: Pick<LiveTable, 'last' | 'ending'>;
  events: Events;
  onPlay(): void;
}

/** Once the turn has its file, or the game is over. */
export function Onward({ kase, view, events, onPlay }: OnwardProps) {
  const path = fileOf(events, 'written') ?? view.last.path;
  return (
    <>
      {view.ending?.farewell && <p class="aside">{view.ending.farewell}</p>}
      <div ref={useFirstFocus<HTMLDivElement>(path)} class="choices">
        <a class="button primary" href={writeHref(path)}>
          {kase.sample
            ? 'Read the last entry'
            : view.ending
              ? 'Write the last entry'
              : 'Write it up'}
        </a>
        {view.ending ? (
          <a class="button" href={publishHref(kase.slug)}>
            Make its book
          </a>
        ) : (
          <Button onClick={onPlay}>Play on</Button>
        )}
      </div>
    </>
  );
}

function Asking(props: Props) {
  const { kase, url, flow, step } = props;
  const { view, question } = step;
  if (!question)
    return (
      <>
        {!view.ending && view.lines.length === 0 && <p class="aside">The cards are played.</p>}
        <Onward kase={kase} view={view} events={step.events} onPlay={flow.restart} />
      </>
    );
  if (kase.sample)
    return (
      <p>
        A sample is there to be read. <a href={NEW_CASE}>Start a game of your own.</a>
      </p>
    );
  const { place } = view;
  if (question.key !== 'jot')
    return (
      <Answers
        key={place}
        question={question}
        version={step.position.version}
        deck={view.deck}
        onReply={flow.reply}
        busy={flow.busy}
      />
    );
  const draftKey = `${kase.slug} ${place}`;
  const onward = view.moment.hand.includes(null) && !view.ending ? 'Next card' : 'Go on';
  return (
    <Jot
      key={place}
      question={question}
      draftKey={draftKey}
      onward={onward}
      {...jotReplies(flow, url)}
    />
  );
}

export function Slip(props: Props) {
  const { kase, url, flow, step } = props;
  const { view, question } = step;
  const { moment, risk } = view;
  const isFresh = question?.key === 'roll';
  const unit = capitalised(view.unit.one);
  const trashed = fileOf(step.events, 'trashed');
  return (
    <section class="turn-slip slip" data-asks={question?.key} aria-labelledby="this-turn">
      <div class="docket">
        <h1 id="this-turn" class="label">
          {unit} {isFresh ? moment.turn + 1 : moment.turn}
        </h1>
        {question && view.mayStepBack && (
          <Button
            class="link label"
            aria-keyshortcuts="b"
            busy={flow.busy}
            onClick={() => stepBack(flow, url)}
          >
            {view.played.length > 0 || view.face ? 'Back one card' : 'Back'}
          </Button>
        )}
      </div>
      <Reading view={view} />
      {isFresh && !kase.sample && <Unwritten view={view} />}
      {trashed && (
        <p class="aside">Words from a turn that was never finished are kept in {trashed}.</p>
      )}
      <div class="asking stack">
        {question?.key === 'pull' && risk && (
          <p class="does">The chance that it falls is {risk}.</p>
        )}
        <Failed failure={flow.failure} />
        <Asking {...props} />
      </div>
    </section>
  );
}
