import { useState } from 'preact/hooks';
import { caseApi, go, writeHref } from './addresses.ts';
import { Failed } from './Faults.tsx';
import { type Failure, request } from './request.ts';

/** An index card on which to start a note or a chapter. */
export function NewPage({ slug }: { slug: string }) {
  const [title, setTitle] = useState('');
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  function start(event: SubmitEvent) {
    event.preventDefault();
    if (busy || !title.trim()) return;
    setBusy(true);
    const kind = event.submitter?.getAttribute('value') ?? 'note';
    request<{ path: string }>(`${caseApi(slug)}/pages`, { kind, title, draft: false })
      .then(({ path }) => go(writeHref(path)), setFailure)
      .finally(() => setBusy(false));
  }
  return (
    <form class="slip new-page" onSubmit={start}>
      <h2 class="ruled">A fresh page</h2>
      <label class="field">
        <span class="label">Title</span>
        <input
          type="text"
          class="typed-line"
          dir="auto"
          required
          maxLength={200}
          value={title}
          onInput={({ currentTarget }) => setTitle(currentTarget.value)}
        />
      </label>
      <p class="choices">
        <button type="submit" class="button" value="note">
          Start a note
        </button>
        <button type="submit" class="button" value="chapter">
          Start a chapter
        </button>
      </p>
      <Failed failure={failure} />
    </form>
  );
}
