// The real pages of a book that has been made, to leaf through before it is downloaded.
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { openProof, type ProofPages } from './proof-pages.ts';

interface ProofProps {
  name: string;
  url: string;
  isBooklet: boolean;
  onClose(): void;
}

/** The least height in pixels that a page is drawn at, so that it can be enlarged on a phone. */
const LEAST_HEIGHT = 1400;

function Leaf({ book, page, onFail }: { book: ProofPages; page: number; onFail(): void }) {
  const leaf = useRef<HTMLDivElement>(null);
  const exists = page >= 1 && page <= book.count;
  useEffect(() => {
    if (!exists) return;
    let isWanted = true;
    book.draw(page, Math.max(LEAST_HEIGHT, Math.round(innerHeight * devicePixelRatio))).then(
      (canvas) => isWanted && leaf.current?.replaceChildren(canvas),
      () => isWanted && onFail(),
    );
    return () => {
      isWanted = false;
    };
  }, []);
  return exists ? <div ref={leaf} class="page" role="img" aria-label={`Page ${page}`} /> : <div />;
}

/** The pages that lie open together. Odd pages are on the right. */
function openAt({ count, shape }: ProofPages, page: number, windowShape: number): number[] {
  const hasRoom = count > 1 && windowShape > shape * 1.4;
  const left = page - (page % 2);
  return hasRoom ? [left, left + 1] : [page];
}

export function Proof({ name, url, isBooklet, onClose }: ProofProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [book, setBook] = useState<ProofPages>();
  const [hasFailed, setFailed] = useState(false);
  const [page, setPage] = useState(1);
  const [windowShape, setWindowShape] = useState(innerWidth / innerHeight);
  useEffect(() => {
    const measure = () => setWindowShape(innerWidth / innerHeight);
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  useEffect(() => {
    dialog.current?.showModal();
    const opening = openProof(url, isBooklet);
    opening.then(setBook, () => setFailed(true));
    return () =>
      void opening.then(
        ({ close }) => close(),
        () => {},
      );
  }, []);

  const open = book ? openAt(book, page, windowShape) : [];
  const count = book?.count ?? 1;
  const shown = open.filter((each) => each >= 1 && each <= count);
  const turn = (by: number) => setPage(Math.max(1, Math.min(count, page + by * open.length)));
  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    turn(by);
  }
  return (
    <dialog
      ref={dialog}
      class="proof"
      aria-label={`Proof of ${name}`}
      onClose={onClose}
      onKeyDown={onKeyDown}
    >
      {hasFailed ? (
        <p class="slip failed" role="alert">
          The proof could not be shown in this browser. Download the book to see its pages.
        </p>
      ) : book ? (
        <div class="table">
          <div class="pages" style={{ '--shape': book.shape * open.length }}>
            {open.map((each) => (
              <Leaf key={each} book={book} page={each} onFail={() => setFailed(true)} />
            ))}
          </div>
        </div>
      ) : (
        <p class="slip">Opening the book…</p>
      )}
      {/* The key keeps these buttons, and so the focus, when the pages arrive above them. */}
      <div key="choices" class="slip choices">
        <Button busy={!book || shown.includes(1)} onClick={() => turn(-1)}>
          Back
        </Button>
        <input
          type="range"
          aria-label="Go to a page"
          min={1}
          max={count}
          value={page}
          onInput={({ currentTarget }) => setPage(currentTarget.valueAsNumber)}
        />
        <Button busy={!book || shown.includes(count)} onClick={() => turn(1)} autofocus>
          Next
        </Button>
        <span class="label" role="status">
          {book && `${shown.join('–')} of ${count}`}
        </span>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
    </dialog>
  );
}
