// Runs in the browser: sets the table to a moment. All movement is left to CSS.
import { toSvg } from '../../../core/art/svg.ts';
import { drawTrack } from '../../../core/art/track.ts';
import type { DisplayRow } from '../../../core/edition/replay.ts';
import { type Card, FULL_DECK } from '../../../core/games/cards.ts';
import type { Track } from '../../../core/games/panels.ts';
import type { Words } from '../../../core/language/words.ts';
import type { PosedMoment, PosedTower } from './tower.ts';
import { inHand, type Whereabouts, whereaboutsOf, whereaboutsOfUnknown } from './whereabouts.ts';

/** How long a card lies face up in the hand before it goes on display. */
const LINGER_MS = 900;

export const all = (root: Element, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export function write(root: Element, selector: string, text: string): void {
  for (const element of all(root, selector))
    if (element.textContent !== text) element.textContent = text;
}

/** Everything inside the element is styled again if one changes, so each goes where it is used. */
function setVariables(element: HTMLElement, variables: Record<string, number>): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

function put(
  piece: HTMLElement,
  { zone, at, among = 0, faceUp }: Whereabouts,
  dealt: number,
): void {
  piece.dataset.zone = zone;
  piece.toggleAttribute('data-face-up', faceUp);
  setVariables(piece, { at, among, dealt: zone === 'hand' ? dealt : 0 });
}

export function movementOf(tower: PosedTower, before = tower): 'pulling' | 'toppling' | undefined {
  if (tower.fallen) return before.fallen ? undefined : 'toppling';
  return tower.pulls > before.pulls ? 'pulling' : undefined;
}

function poseTower(svg: HTMLElement, tower: PosedTower, before = tower): void {
  setVariables(svg, { lean: tower.lean, scale: tower.scale });
  svg.toggleAttribute('data-fallen', tower.fallen);
  const movement = movementOf(tower, before);
  svg.toggleAttribute('data-toppling', movement === 'toppling');
  svg.removeAttribute('data-pulling');
  if (movement === 'pulling') {
    // Measuring it lets the sway start afresh when two pulls come together.
    svg.getBoundingClientRect();
    svg.toggleAttribute('data-pulling');
  }
  for (const [slot, block] of all(svg, '[data-block]').entries()) {
    const pull = Number(block.dataset.pull);
    const pulled = pull <= tower.taken;
    block.dataset.state = pulled ? 'pulled' : slot < tower.slots ? 'in' : 'waiting';
    setVariables(block, {
      nth: Math.max(0, pulled ? pull - before.taken - 1 : slot - before.slots),
    });
  }
  for (const [nth, block] of all(svg, '[data-aside]').entries()) {
    block.dataset.state = nth < tower.setAside ? 'in' : 'waiting';
  }
}

/** One that has just changed is marked, so that it catches the eye. */
function trackElement(track: Track, before?: Track[]): HTMLElement {
  const element = document.createElement('p');
  const caption = Object.assign(document.createElement('span'), {
    textContent: `${track.name} ${track.text}`,
  });
  element.innerHTML = toSvg(drawTrack(track));
  element.prepend(caption);
  const same = before?.some(({ name, value }) => name === track.name && value === track.value);
  element.toggleAttribute('data-changed', same === false);
  return element;
}

/**
 * Gives a function that shows a moment on the table that `tabletopElement` made: as a move when it
 * follows `from`, or else at once. `words` need only the messages of the area `baize`.
 */
export function sceneOf(
  root: HTMLElement,
  rows: DisplayRow[],
  words: Words,
): (moment: PosedMoment, from?: PosedMoment) => void {
  const tabletop = root.querySelector('[data-tabletop]') as HTMLElement;
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  let lingering: number | undefined;

  return (moment, from) => {
    const { tower, roll, hand, display, discards } = moment;
    clearTimeout(lingering);
    tabletop.toggleAttribute('data-moving', from !== undefined);
    tabletop.toggleAttribute('data-dealing', moment.turned === 0);
    tabletop.toggleAttribute('data-ended', moment.ended === true);

    let unknown = 0;
    for (const piece of all(tabletop, '[data-piece]')) {
      const card = piece.dataset.piece as Card | 'unknown';
      const rest =
        card === 'unknown'
          ? whereaboutsOfUnknown(unknown++, moment)
          : whereaboutsOf(card, moment, rows);
      const first = card === moment.card && from && !still.matches && inHand(moment, card);
      piece.toggleAttribute('data-latest', card === moment.card);
      put(piece, first || rest, hand.length);
      if (first) lingering = window.setTimeout(() => put(piece, rest, hand.length), LINGER_MS);
    }

    const spent = discards.filter((card) => !hand.includes(card)).length;
    const placed = [...display, ...discards, ...(moment.returned ?? [])];
    const held = hand.filter((card) => !card || !placed.includes(card)).length;
    const left = FULL_DECK.length - display.length - discards.length - held;
    write(tabletop, '[data-count=deck]', words.say('baize.deck', { count: left }));
    write(tabletop, '[data-count=discards]', words.say('baize.discards', { count: spent }));
    for (const deck of all(tabletop, '.tabletop-deck'))
      setVariables(deck, { 'left-in-deck': left });

    for (const die of all(tabletop, '[data-die]')) {
      setVariables(die, {
        rolls: roll === undefined ? 0 : moment.turn * 2 + (moment.forToken ? 2 : 1),
      });
      die.toggleAttribute('data-unrolled', roll === undefined);
      const [face, href] = [die.firstElementChild, `#replay-die-${roll}`];
      if (roll !== undefined && face?.getAttribute('href') !== href)
        face?.setAttribute('href', href);
    }
    const tracks = moment.tracks.map((track) => trackElement(track, from?.tracks));
    tabletop.querySelector('[data-tracks]')?.replaceChildren(...tracks);
    if (!tower) return;
    const { fallen, pulls, dice } = tower;
    const caption = fallen ? 'baize.fell' : dice === undefined ? 'baize.pulls' : 'baize.dice';
    write(tabletop, '[data-count=tower]', words.say(caption, { pulls, dice }));
    for (const svg of all(tabletop, '[data-tower]')) poseTower(svg, tower, from?.tower);
  };
}
