// Runs in the browser: sets the table to a moment. All movement is left to CSS.

import type { Card } from '../../../games/cards.ts';
import { counted } from '../../../games/phrases.ts';
import type { Moment, ShownTower } from './moments.ts';
import { inHand, type Whereabouts, whereaboutsOf, whereaboutsOfUnknown } from './whereabouts.ts';

/** How long an Ace or a King lies face up in the hand before it goes on display. */
const LINGER_MS = 900;

export const all = (root: Element, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export function write(root: Element, selector: string, text: string): void {
  for (const element of all(root, selector)) element.textContent = text;
}

function setVariables(element: HTMLElement, variables: Record<string, number>): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

function put(piece: HTMLElement, { zone, at, faceUp }: Whereabouts): void {
  piece.dataset.zone = zone;
  piece.toggleAttribute('data-face-up', faceUp);
  setVariables(piece, { at });
}

function poseTower(svg: HTMLElement, tower: ShownTower, before = tower): void {
  setVariables(svg, { lean: tower.lean, scale: tower.scale });
  svg.toggleAttribute('data-fallen', tower.fallen);
  svg.toggleAttribute('data-toppling', tower.fallen && !before.fallen);
  svg.removeAttribute('data-pulling');
  // Measuring it lets the sway start afresh when two pulls come together.
  svg.getBoundingClientRect();
  svg.toggleAttribute('data-pulling', tower.pulls > before.pulls && !tower.fallen);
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

function towerCaption({ fallen, pulls, dice }: ShownTower): string {
  if (fallen) return `Fell at pull ${pulls}`;
  const pulled = counted(pulls, 'pull');
  return dice === undefined ? pulled : `${pulled} · ${counted(dice, 'die', 'dice')}`;
}

/** Crosses off the cards that have left the deck, and gives the number that have not. */
function tally(root: HTMLElement, { display, discards, card }: Moment): number {
  const gone = new Set<string | undefined>([...display, ...discards]);
  for (const cell of all(root, '[data-tallied]')) {
    cell.toggleAttribute('data-gone', gone.has(cell.dataset.tallied));
    cell.toggleAttribute('data-held', cell.dataset.tallied === card);
  }
  const left = (within: Element) => all(within, '[data-tallied]:not([data-gone])');
  const suits = all(root, '[data-suit]').map((suit) => {
    const ranks = left(suit).map((cell) => cell.textContent);
    return `${suit.dataset.suit}: ${ranks.join(', ') || 'none'}.`;
  });
  root.querySelector('[data-tally]')?.setAttribute('aria-label', suits.join(' '));
  return left(root).length;
}

/** Gives a function that shows a moment: as a move when it follows `from`, or else at once. */
export function sceneOf(root: HTMLElement): (moment: Moment, from?: Moment) => void {
  const baize = root.querySelector('[data-baize]') as HTMLElement;
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  let lingering: number | undefined;

  return (moment, from) => {
    const { tower, roll, hand, display, discards } = moment;
    clearTimeout(lingering);
    baize.toggleAttribute('data-moving', from !== undefined);
    baize.toggleAttribute('data-dealing', moment.turned === 0);
    baize.toggleAttribute('data-ended', moment.ended === true);

    let unknown = 0;
    for (const piece of all(baize, '[data-piece]')) {
      const card = piece.dataset.piece as Card | 'unknown';
      const rest =
        card === 'unknown' ? whereaboutsOfUnknown(unknown++, moment) : whereaboutsOf(card, moment);
      const first = card === moment.card && from && !still.matches && inHand(moment, card);
      piece.toggleAttribute('data-latest', card === moment.card);
      put(piece, first || rest);
      if (first) lingering = window.setTimeout(() => put(piece, rest), LINGER_MS);
    }

    const spent = discards.filter((card) => !hand.includes(card)).length;
    const placed = [...display, ...discards, ...(moment.returned ?? [])];
    const held = hand.filter((card) => !card || !placed.includes(card)).length;
    const left = tally(root, moment) - held;
    write(baize, '[data-count=deck]', `Deck ${left}`);
    write(baize, '[data-count=discards]', `Spent ${spent}`);
    setVariables(baize, {
      dealt: hand.length,
      'left-in-deck': left,
      rolls: roll ? moment.turn + 1 : 0,
    });

    for (const die of all(baize, '[data-die]')) {
      die.toggleAttribute('data-unrolled', !roll);
      die.firstElementChild?.setAttribute('href', `#replay-die-${roll ?? 1}`);
    }
    if (!tower) return;
    write(baize, '[data-count=tower]', towerCaption(tower));
    for (const svg of all(baize, '[data-tower]')) poseTower(svg, tower, from?.tower);
  };
}
