// Runs in the browser: a note pointed at, tabbed to or tapped on its pin shows all that it is joined to.
import type { Spot } from './layout.ts';
import { stringBetween } from './string.ts';

export function traceConnections(board: HTMLElement): void {
  const notes = [...board.querySelectorAll<HTMLElement>('[data-joined]')];
  const traced = board.querySelector('[data-traced]');
  const pinOf = (note: HTMLElement): Spot => {
    const { x, y, width, height } = (
      note.querySelector('[data-pin]') ?? note
    ).getBoundingClientRect();
    const corner = board.getBoundingClientRect();
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
  };

  const trace = (target: EventTarget | null): void => {
    const chosen = notes.find((note) => target instanceof Node && note.contains(target));
    const joined = (chosen?.dataset.joined?.match(/\d+/g) ?? []).flatMap((at) => notes[+at] ?? []);
    board.toggleAttribute('data-tracing', chosen !== undefined);
    for (const note of notes) {
      note.toggleAttribute('data-lit', note === chosen || joined.includes(note));
    }
    const strings = chosen ? joined.map((note) => stringBetween(pinOf(chosen), pinOf(note))) : [];
    traced?.setAttribute('d', strings.join(''));
  };

  board.addEventListener('pointerover', (event) => trace(event.target));
  board.addEventListener('pointerleave', ({ pointerType }) => {
    // A finger leaves as soon as it is lifted, and what it picked out should stay.
    if (pointerType !== 'touch') trace(document.activeElement);
  });
  board.addEventListener('focusin', (event) => trace(event.target));
  board.addEventListener('focusout', () => trace(null));
  addEventListener('resize', () => trace(document.activeElement));
}
