// The tree that makes a PDF tagged, with the links, which are part of it.
import type { BlankMark, LinkMark, Tag } from '../layout/page.ts';
import type { Objects } from './objects.ts';
import { n, pdfString, refTo, verbatim } from './syntax.ts';

/** What a page holds, in the order of painting. A tag stands for a run of content under it. */
export type Tagged = Tag | LinkMark | BlankMark;

/** A run of content, or the object that is a link, with the object that is its page. */
type Content = { page: number; run: number } | { page: number; link: number };

interface Element {
  tag: Tag;
  id: number;
  /** The first page with any of its own content. */
  page: number | undefined;
  /** In the order in which they were painted. */
  children: (Element | Content)[];
}

const isElement = (child: Element | Content): child is Element => 'tag' in child;

function addChild(parent: Element, child: Element | Content): void {
  // `push` makes room for sixteen more, and most elements have one child or two.
  if (parent.children.length < 2) parent.children = parent.children.concat(child);
  else parent.children.push(child);
}

function kidOf(parent: Element, child: Element | Content): string {
  if (isElement(child)) return refTo(child.id);
  if ('link' in child) return `<</Type/OBJR/Obj ${refTo(child.link)}/Pg ${refTo(child.page)}>>`;
  if (child.page === parent.page) return `${child.run}`;
  return `<</Type/MCR/Pg ${refTo(child.page)}/MCID ${child.run}>>`;
}

/** It holds only the tags that something was painted under. */
export class Structure {
  readonly #objects: Objects;
  readonly #destinationOf: (anchor: string) => string | undefined;
  readonly #elements = new Map<Tag, Element>();
  /** By the key of a link, its element. By that of a page, the element of each run of content. */
  readonly #parents: string[] = [];

  constructor(objects: Objects, destinationOf: (anchor: string) => string | undefined) {
    this.#objects = objects;
    this.#destinationOf = destinationOf;
  }

  addPage({ dictionary, height }: PDFKit.PDFPage, tagged: Tagged[]): void {
    const page = dictionary.id;
    const [runs, links]: [string[], string[]] = [[], []];
    for (const each of tagged) {
      const element = this.#elementOf('role' in each ? each : each.tag);
      if ('role' in each) {
        element.page ??= page;
        addChild(element, { page, run: runs.push(refTo(element.id)) - 1 });
      } else if (each.type === 'link') {
        const link = this.#link(each, element, height);
        if (!link) continue;
        links.push(refTo(link));
        addChild(element, { page, link });
      }
    }
    Object.assign(dictionary.data, {
      StructParents: this.#parents.push(`[${runs.join(' ')}]`) - 1,
      Annots: links.length > 0 ? verbatim(`[${links.join(' ')}]`) : undefined,
    });
  }

  /** `tree` is pdfkit's root of the structure. */
  async end(root: Tag, tree: PDFKit.PDFKitReference): Promise<void> {
    const objects = this.#objects;
    const { id } = this.#elementOf(root);
    for (const element of this.#elements.values()) {
      objects.write(element.id, this.#textOf(element, tree.id));
      if (element.id % 1000 === 0) await objects.drain(8);
    }
    const numbered = this.#parents.map((parents, key) => `${key} ${parents}`).join(' ');
    Object.assign(tree.data, {
      K: verbatim(`[${refTo(id)}]`),
      ParentTree: verbatim(refTo(objects.write(objects.reserve(), `<</Nums[${numbered}]>>`))),
      ParentTreeNextKey: this.#parents.length,
    });
  }

  #elementOf(tag: Tag): Element {
    const known = this.#elements.get(tag);
    if (known) return known;
    const element: Element = { tag, id: this.#objects.reserve(), page: undefined, children: [] };
    this.#elements.set(tag, element);
    if (tag.parent) addChild(this.#elementOf(tag.parent), element);
    return element;
  }

  #link({ to, x, y, width, height, label }: LinkMark, { id }: Element, top: number) {
    let target: string;
    if ('url' in to) {
      target = `/A<</S/URI/URI${pdfString(to.url.toWellFormed().replace(/[^!-~]+/g, encodeURI))}>>`;
    } else {
      const name = this.#destinationOf(to.anchor);
      if (!name) return undefined;
      target = `/Dest(${name})`;
    }
    const key = this.#parents.push(refTo(id)) - 1;
    const area = `${n(x)} ${n(top - y - height)} ${n(x + width)} ${n(top - y)}`;
    const text = `<</Type/Annot/Subtype/Link/F 4/Border[0 0 0]/Rect[${area}]${target}/Contents${pdfString(label)}/StructParent ${key}>>`;
    return this.#objects.write(this.#objects.reserve(), text);
  }

  #textOf(element: Element, tree: number): string {
    const { tag, id, page, children } = element;
    // Columns that share a page are painted out of turn.
    if (children.every(isElement)) children.sort((a, b) => a.tag.order - b.tag.order);
    const kids = children.map((child) => kidOf(element, child));
    let text = `<</S/${tag.role}/P ${refTo(tag.parent ? this.#elementOf(tag.parent).id : tree)}`;
    if (page) text += `/Pg ${refTo(page)}`;
    if (tag.alt) text += `/Alt${pdfString(tag.alt)}`;
    if (tag.role === 'TH') text += '/A<</O/Table/Scope/Column>>';
    if (tag.role === 'Note') text += `/ID(note-${id})`;
    return `${text}/K[${kids.join(' ')}]>>`;
  }
}
