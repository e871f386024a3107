import { drawCard } from '../../core/art/card.ts';
import { PALETTE } from '../../core/art/palette.ts';
import { toSvg } from '../../core/art/svg.ts';
import { remembered } from '../../core/common/lists.ts';
import type { Card } from '../../core/games/cards.ts';

const pictures = new Map<Card, string>();

/** An address for an `img`. In the page itself, a card would be a hundred elements to style. */
export const cardPicture = (card: Card): string =>
  remembered(pictures, card, () => {
    const svg = toSvg(drawCard(card), { palette: PALETTE });
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
