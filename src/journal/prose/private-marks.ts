// The marks that make text private, and how far each one reaches.

export interface CommentForm {
  opener: string;
  closer: string;
  /** How to close it, for a message. */
  closeWith: string;
}

// Editors turn `--` into a dash and `-->` into an arrow, so those count too.
const COMMENT_FORMS: CommentForm[] = [
  { opener: '%%', closer: '%%', closeWith: '%%' },
  { opener: '<! ?(?:--|[–—])', closer: '(?:--|[–—])!?>|-?→', closeWith: '-->' },
  { opener: '\\{\\{-? ?/\\*', closer: '\\*/ ?-?\\}\\}', closeWith: '*/}}' },
  { opener: '\\{\\s{0,9}/\\*', closer: '\\*/\\s{0,9}\\}', closeWith: '*/}' },
  {
    opener: '\\{%-? {0,3}comment {0,3}-?%\\}',
    closer: '\\{%-? {0,3}endcomment {0,3}-?%\\}',
    closeWith: '{% endcomment %}',
  },
  { opener: '\\{::comment\\}', closer: '\\{:/(?:comment)?\\}', closeWith: '{:/comment}' },
];

export const COMMENT_OPENER = COMMENT_FORMS.map((form) => form.opener).join('|');

/** Groups: a closer's slash, the name, and the slash of a tag that closes itself. */
export const PRIVATE_TAG =
  '<[ \\t]{0,9}(/?)[ \\t]{0,9}(secret|redacted)(?=[\\s/>])[^<>]{0,500}?(/?)>';

const FORMS = COMMENT_FORMS.map((form) => ({
  ...form,
  opens: new RegExp(form.opener, 'iy'),
  either: new RegExp(`(${form.closer})|${form.opener}`, 'gi'),
}));

export interface Comment {
  form: CommentForm;
  /** The offset after it, or `undefined` when it never closes. */
  end: number | undefined;
}

/** The comment that starts at an offset. Comments of one form nest, so none ends too early. */
export function commentAt(text: string, at: number): Comment | undefined {
  for (const form of FORMS) {
    form.opens.lastIndex = at;
    if (!form.opens.test(text)) continue;
    form.either.lastIndex = form.opens.lastIndex;
    let depth = 1;
    for (let mark = form.either.exec(text); mark; mark = form.either.exec(text)) {
      depth += mark[1] ? -1 : 1;
      if (depth === 0) return { form, end: form.either.lastIndex };
    }
    return { form, end: undefined };
  }
  return undefined;
}

export interface PrivateTag {
  name: 'secret' | 'redacted';
  role: 'opens' | 'closes' | 'alone';
  end: number;
}

const TAG_HERE = new RegExp(PRIVATE_TAG, 'iy');

export function privateTagAt(text: string, at: number): PrivateTag | undefined {
  TAG_HERE.lastIndex = at;
  const match = TAG_HERE.exec(text);
  if (!match) return undefined;
  return {
    name: match[2]?.toLowerCase() as PrivateTag['name'],
    role: match[1] ? 'closes' : match[3] ? 'alone' : 'opens',
    end: TAG_HERE.lastIndex,
  };
}

const INSIDE_SPAN = new RegExp(`${COMMENT_OPENER}|${PRIVATE_TAG}`, 'gi');

/** Where the span that a tag opens ends: only once everything opened inside it has closed too. */
export function spanEnd(text: string, opener: PrivateTag): number | undefined {
  const open = [opener.name];
  INSIDE_SPAN.lastIndex = opener.end;
  for (let mark = INSIDE_SPAN.exec(text); mark; mark = INSIDE_SPAN.exec(text)) {
    const tag = privateTagAt(text, mark.index);
    if (!tag) {
      const end = commentAt(text, mark.index)?.end;
      if (end === undefined) return undefined;
      INSIDE_SPAN.lastIndex = end;
    } else if (tag.role === 'opens') open.push(tag.name);
    else if (tag.role === 'closes' && open.pop() !== tag.name) return undefined;
    if (open.length === 0) return INSIDE_SPAN.lastIndex;
  }
  return undefined;
}
