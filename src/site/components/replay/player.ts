// Runs in the browser: the buttons, the slider and the keys.
import type { Moment } from './moments.ts';
import { all, sceneOf, write } from './scene.ts';

export interface Reel {
  moments: Moment[];
  /** The address of each turn's update. */
  updates: Record<number, string | undefined>;
}

const KEYS: Record<string, string> = {
  ArrowLeft: 'back',
  ArrowRight: 'on',
  PageUp: 'turn-back',
  PageDown: 'turn-on',
  Home: 'start',
  End: 'end',
};

/** How long to dwell on a moment when playing: time to read it, and for the tower to settle. */
function dwellMs({ tower }: Moment, before?: Moment): number {
  if (tower?.fallen) return 4200;
  return 2000 + 500 * ((tower?.pulls ?? 0) - (before?.tower?.pulls ?? 0));
}

export function startReplay(root: HTMLElement): void {
  const { moments, updates }: Reel = JSON.parse(root.dataset.replay ?? '');
  const find = <T extends HTMLElement>(selector: string) => root.querySelector(selector) as T;
  const slider = find<HTMLInputElement>('input');
  const playButton = find('[data-action=play]');
  const update = find<HTMLAnchorElement>('[data-update]');
  const show = sceneOf(root);
  const momentAt = (index: number) => moments[index] as Moment;

  const end = moments.length - 1;
  const turnEnds = moments.flatMap(({ turn }, index) =>
    moments[index + 1]?.turn === turn ? [] : [index],
  );
  /** The furthest that the reader may go: short of a finished game's last turn, until they ask. */
  let limit = momentAt(end).ended ? (turnEnds.at(-2) ?? end) : end;
  let at = 0;
  let timer: number | undefined;

  function go(to: number): void {
    const from = at;
    at = Math.max(0, Math.min(limit, to));
    const moment = momentAt(at);
    show(moment, at === from + 1 ? momentAt(from) : undefined);

    write(root, '[data-when]', moment.when);
    write(root, '[data-what]', moment.title);
    find('[data-lines]').replaceChildren(
      ...moment.lines.map((textContent) =>
        Object.assign(document.createElement('li'), { textContent }),
      ),
    );
    update.hidden = !updates[moment.turn];
    update.href = updates[moment.turn] ?? '';
    update.textContent =
      moment.turn === 0 ? 'Read the first message' : `Read update ${moment.turn}`;
    find('[data-gate]').hidden = at < limit || limit === end;
    slider.max = String(limit);
    slider.value = String(at);
    slider.setAttribute('aria-valuetext', moment.when);
    for (const button of all(root, '[data-action$=back], [data-action$=on]')) {
      const stuck = at === (button.dataset.action?.endsWith('back') ? 0 : limit);
      button.setAttribute('aria-disabled', String(stuck));
    }
  }

  function setPlaying(playing: boolean): void {
    clearTimeout(timer);
    playButton.toggleAttribute('data-playing', playing);
    playButton.title = playing ? 'Pause' : 'Play';
    playButton.setAttribute('aria-label', playButton.title);
  }

  function play(): void {
    go(at === limit ? 0 : at + 1);
    setPlaying(at < limit);
    if (at < limit) timer = window.setTimeout(play, dwellMs(momentAt(at), moments[at - 1]));
  }

  function act(action = ''): void {
    const wasPlaying = playButton.hasAttribute('data-playing');
    setPlaying(false);
    const targets: Record<string, number | undefined> = {
      start: 0,
      'turn-back': turnEnds.findLast((index) => index < at) ?? 0,
      back: at - 1,
      on: at + 1,
      'turn-on': turnEnds.find((index) => index > at),
      end: limit,
    };
    const target = Math.max(0, Math.min(limit, targets[action] ?? at));
    if (target !== at) go(target);
    else if (action === 'play' && !wasPlaying) play();
  }

  for (const button of all(root, '[data-action]')) {
    button.addEventListener('click', () => act(button.dataset.action));
  }
  find('[data-baize]').addEventListener('click', () => {
    act('on');
    find('[data-action=on]').focus({ preventScroll: true });
  });
  find('[data-ask]').addEventListener('click', () => {
    limit = end;
    // This button is about to be hidden.
    find('[data-action=on]').focus();
    act('on');
  });
  slider.addEventListener('input', () => {
    setPlaying(false);
    go(slider.valueAsNumber);
  });
  addEventListener('keydown', (event) => {
    // With nothing in focus the arrows are free to use, but the other keys still scroll the page.
    const ours =
      root.contains(document.activeElement) ||
      (event.target === document.body && event.key.startsWith('Arrow'));
    const action = KEYS[event.key];
    if (!ours || !action || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    act(action);
  });
  go(0);
}
