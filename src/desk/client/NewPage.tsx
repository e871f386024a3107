import { useState } from 'preact/hooks';
import { caseApi, go, writeHref } from './addresses.ts';
import { Button, Field, TypedLine } from './controls.tsx';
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
      <Field label="Title">
        <TypedLine
          type="text"
          dir="auto"
          required
          maxLength={200}
          value={title}
          onText={setTitle}
        />
      </Field>
      <p class="choices">
        <Button type="submit" value="note">
          Start a note
        </Button>
        <Button type="submit" value="chapter">
          Start a chapter
        </Button>
      </p>
      <Failed failure={failure} />
    </form>
  );
}
