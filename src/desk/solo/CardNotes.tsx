import { type Card, cardName } from '../../core/games/cards.ts';
import type { CardNote } from './card-notes.ts';
import { cardPicture } from './card-picture.ts';
import { PromptText } from './PromptFaces.tsx';

export const CardArt = ({ card }: { card: Card }) => (
  <span class="art card-art">
    <img src={cardPicture(card)} alt={cardName(card)} width={250} height={350} />
  </span>
);

/** Each card beside its prompt, and under that whatever was jotted. */
export const CardNotes = ({ cards }: { cards: CardNote[] }) => (
  <ol class="card-notes">
    {cards.map(({ card, title, about, text, jot }) => (
      <li key={card}>
        <CardArt card={card} />
        <p class="name" dir="auto">
          {title ?? about}
        </p>
        <p dir="auto">
          <PromptText text={text} />
        </p>
        {jot && (
          <p class="jotted" dir="auto">
            {jot}
          </p>
        )}
      </li>
    ))}
  </ol>
);
