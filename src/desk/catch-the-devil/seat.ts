import type { EntryPanels } from '../../edition/edition.ts';
import type { Fact, MoveCard, Panel } from '../../games/panels.ts';

/** A character's place at the table. */
export interface Seat {
  name: string;
  stats: Fact[];
  cards: MoveCard[];
  /** What is wrong with them now, a sentence each. */
  penalties: string[];
  /** "Dying" or "Dead". */
  stamp?: string;
}

/** The panels inside all groups. */
export const within = (panels: Panel[] = []): Panel[] =>
  panels.flatMap((panel) => (panel.type === 'group' ? within(panel.panels) : panel));

/** Takes from the panels of a character's sheet what is needed during play. */
export function seatOf(name: string, { before, reference }: EntryPanels): Seat {
  const panels = within(reference);
  return {
    name,
    stats: panels.flatMap((panel) => (panel.type === 'facts' ? panel.facts : [])),
    cards: panels.flatMap((panel) => (panel.type === 'moveCards' ? panel.cards : [])),
    penalties: panels.flatMap((panel) =>
      panel.type === 'text' && typeof panel.text === 'string' ? panel.text : [],
    ),
    stamp: within(before).find((panel) => panel.type === 'stamp')?.text,
  };
}
