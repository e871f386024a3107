// Words that are not yet in their file wait in the browser's storage. Each tab keeps its own.
import { JOURNAL } from '../request.ts';

export interface Base {
  text: string;
  version: string | null;
}

export interface Draft {
  path: string;
  text: string;
  /** The file as it was when the text began to differ from it. */
  base: Base;
  /** A text that was sent and not answered for, and so may be in the file. */
  sent?: string;
}

const PREFIX = `casefile-draft:${JOURNAL}:`;
const TAB = Math.random().toString(36).slice(2);

const keyOf = (path: string): string => `${PREFIX}${TAB}:${path}`;

/** False when the storage is full or blocked. */
function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

export const keepDraft = (draft: Draft): boolean =>
  attempt(() => localStorage.setItem(keyOf(draft.path), JSON.stringify(draft)));

export const dropDraft = (path: string): boolean =>
  attempt(() => localStorage.removeItem(keyOf(path)));

/** The draft of a line that is jotted during play. `place` tells one card's jot from another's. */
export function jotDraft(place: string) {
  const key = `casefile-jot ${JOURNAL} ${place}`;
  return {
    keep: (saved: string, text: string) =>
      attempt(() => localStorage.setItem(key, JSON.stringify([saved, text]))),
    drop: () => attempt(() => localStorage.removeItem(key)),
    /** The draft counts only if the saved words are still the ones that it started from. */
    textAfter(saved: string): string {
      let kept: string[] = [];
      attempt(() => {
        kept = JSON.parse(localStorage.getItem(key) ?? '[]');
      });
      const [base, text = saved] = kept;
      return base === saved ? text : saved;
    },
  };
}

/** What is typed into a form of play. It outlasts a reload, and no other tab sees it. */
export function formDraft<Kept>(name: string) {
  const key = `casefile-form ${JOURNAL} ${name}`;
  return {
    keep: (value: Kept) => attempt(() => sessionStorage.setItem(key, JSON.stringify(value))),
    drop: () => attempt(() => sessionStorage.removeItem(key)),
    read(): Kept | undefined {
      let kept: Kept | undefined;
      attempt(() => {
        kept = JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
      });
      return kept;
    },
  };
}

export interface LeftDraft extends Draft {
  /** Leaves it alone if its own tab is still open, and has gone on writing. */
  remove(): void;
}

/** The drafts that earlier pages left. */
export function leftDrafts(): LeftDraft[] {
  const drafts: LeftDraft[] = [];
  attempt(() => {
    for (const [key, json] of Object.entries(localStorage)) {
      const remove = () => localStorage.getItem(key) === json && localStorage.removeItem(key);
      if (key.startsWith(PREFIX)) attempt(() => drafts.push({ ...JSON.parse(json), remove }));
    }
  });
  return drafts;
}
