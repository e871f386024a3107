/** The writer's label for a piece of evidence. A bare letter or number, such as "B", gains its noun. */
export const exhibitLabel = (typed: string): string =>
  /^(\p{L}{0,2}-?\d+\p{L}?|\p{L})$/u.test(typed) ? `Exhibit ${typed}` : typed;
