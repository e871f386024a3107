// Choosing a game, and answering the questions that open its case.
import { useEffect } from 'preact/hooks';
import { kindOf } from '../../core/games/list.ts';
import { THEME_OF } from '../../core/games/looks.ts';
import type { OpeningEvent } from '../../core/play/open-case.ts';
import type { Reply } from '../../core/play/question.ts';
import type { Offer } from '../routes/context.ts';
import type { Offers } from '../routes/new-case.ts';
import { Ask } from './Ask.tsx';
import { addGameHref, gameHref, go, NEW_CASE } from './addresses.ts';
import { Button } from './controls.tsx';
import { Failed } from './Faults.tsx';
import { changes, useLive } from './live.ts';
import { Folder } from './OpenCase.tsx';
import { request } from './request.ts';
import { useFlow } from './use-flow.ts';
import { useTitle } from './use-title.ts';
import './styles/new-case.css';

interface Adding {
  /** The case that the game is added to. Without it, the game gets a case of its own. */
  slug?: string;
}

const queryOf = (slug?: string): string => (slug ? `?case=${encodeURIComponent(slug)}` : '');

function Games({ games, unfinished, slug }: Offers & Adding) {
  const here = slug ? addGameHref(slug) : NEW_CASE;
  useTitle('A new game');
  return (
    <main class="shelf games" tabIndex={-1}>
      <h1 class="title">What will you play?</h1>
      <p class="byline">
        {slug ? 'It goes into the same folder.' : 'Each game gets a folder of its own.'}
      </p>
      <ul>
        {games.map(({ name, look, title, summary }) => (
          <li key={name} data-theme={THEME_OF[look]}>
            <span class="back folder" />
            <div class="front folder">
              <div class="cover">
                <div class="typed slip">
                  <p class="label">{name === unfinished ? 'Half set up' : 'A new game of'}</p>
                  <h2 class="title" dir="auto">
                    <a href={`${here}/${encodeURIComponent(name)}`}>{title}</a>
                  </h2>
                </div>
              </div>
              <p class="summary" dir="auto">
                {summary}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </main>
  );
}

function SetUp({ offer, slug }: { offer: Offer } & Adding) {
  const { name, look, title, intro = offer.summary, warning, credits } = offer;
  const flow = useFlow<Reply[], OpeningEvent>(
    `/api/new/${encodeURIComponent(name)}${queryOf(slug)}`,
  );
  useTitle(title, THEME_OF[look]);
  const { view: replies = [], question, events = [] } = flow.step ?? {};
  const labels: Record<string, string> = { ...offer.labels, title: 'Title', author: 'Author' };
  const facts = replies.filter(({ key, value }) => labels[key] && value);

  // On a phone, a refusal would push its question off the screen.
  useEffect(() => {
    if (flow.failure) document.querySelector('.ask')?.scrollIntoView({ block: 'nearest' });
  }, [flow.failure]);

  async function reply(answer: Reply): Promise<boolean> {
    const step = await flow.reply(answer);
    const opened = step?.events.find((event) => event.slug)?.slug;
    if (opened) go(gameHref(opened, kindOf(name)));
    return step !== undefined;
  }

  return (
    <Folder extraTab="A new game">
      <div class="sheet plain setting-up stack">
        <h1 class="title" dir="auto">
          {title}
        </h1>
        {replies.length === 0 && (
          <p class="intro" dir="auto">
            {intro}
          </p>
        )}
        {replies.length === 0 && warning && (
          <p class="warning" dir="auto">
            <span class="label">Content warning</span> {warning} You may stop at any time.
          </p>
        )}
        {facts.length > 0 && (
          <dl class="facts">
            {facts.map(({ key, value }) => (
              <div key={key}>
                <dt class="label">{labels[key]}</dt>
                <dd dir="auto">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        <p class="told" role="status">
          {events.flatMap(({ text }) => text ?? []).join(' ')}
        </p>
        <Failed failure={flow.failure} />
        {question && (
          <Ask
            question={question}
            version={flow.step?.position.version}
            onReply={reply}
            busy={flow.busy}
          />
        )}
        {replies.length > 0 ? (
          <p class="retreat">
            <Button
              class="link"
              busy={flow.busy}
              onClick={() => reply({ key: 'back', value: true })}
            >
              Back
            </Button>
            <Button
              class="link"
              onClick={() => request('/api/new', {}, 'DELETE').then(flow.restart, flow.restart)}
            >
              Start again
            </Button>
          </p>
        ) : (
          credits.map((line) => (
            <p key={line} class="credit" dir="auto">
              {line}
            </p>
          ))
        )}
      </div>
    </Folder>
  );
}

/** Only one set-up can wait at a time. */
const HalfSetUp = ({ begun, wanted, slug }: { begun: Offer; wanted: Offer } & Adding) => (
  <Folder extraTab="A new game">
    <div class="sheet plain stack">
      <h1 class="title">{begun.title} is half set up</h1>
      <p>To start {wanted.title}, the answers that you gave there must be put aside.</p>
      <p class="choices">
        <a
          class="button primary"
          href={`${slug ? addGameHref(slug) : NEW_CASE}/${encodeURIComponent(begun.name)}`}
        >
          Go on with {begun.title}
        </a>
        <Button onClick={() => request('/api/new', {}, 'DELETE').finally(() => changes.notify())}>
          Put them aside
        </Button>
      </p>
    </div>
  </Folder>
);

export function NewCase({ game, slug }: { game?: string } & Adding) {
  const { data, failure } = useLive<Offers>(`/api/new${queryOf(slug)}`);
  if (!data) return <Failed failure={failure} />;
  const offer = data.games.find(({ name }) => name === game || (!slug && data.games.length === 1));
  const begun = data.games.find(({ name }) => name === data.unfinished);
  if (offer && begun && begun !== offer)
    return <HalfSetUp begun={begun} wanted={offer} slug={slug} />;
  return offer ? <SetUp key={game} offer={offer} slug={slug} /> : <Games {...data} slug={slug} />;
}
