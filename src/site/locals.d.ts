declare namespace App {
  /** What every component of a page may need. The route sets it. */
  interface Locals {
    /** Those of the page's case, or else of the site. */
    words: import('../language/words.ts').Words;
    /** Set on every page of a case, and on no other. */
    kase: import('../edition/edition.ts').Case;
  }
}
