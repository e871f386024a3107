import { describe, expect, test } from 'vitest';
import { readProse } from '../../../src/core/journal/prose/read.ts';
import { outline } from './outline.ts';

const reads = (rows) =>
  test.each(rows)('%j', (typed, result) => expect(outline(typed)).toBe(result));

describe('what looks like markup and is not', () => {
  test.each([
    'the <Killer> case',
    '<Killer>',
    'I <3 them, <=7 :< <<static>>',
    '<Killer>him</Killer>',
    '<a man walks in> and <b and c>',
    '<card declined> <roll again> <audio cuts out> <video> <input needed> <link lost>',
    'a <u>stray tag',
    '<Killer:Bob> and <note:later>',
    '{sigh} { {{ page.title }} {1+1} {% include x.html %}',
    'import the evidence',
    'export const nothing = 1',
    '$5 and $10, 3~4 or 5~6',
    'a==b and c==d, 2 * 3 * 4, snake_case_name',
    '[Mara]: Hello',
    '[sic](he said so) [REDACTED] [^none]',
    'x --> y <-- z --flag',
    'It`s late and that`s all',
    '<Street> <Regret> <Secretary> a < secret',
    '\u2e0c0\u2e0d',
    '#clue and x ^2',
    '[[/r 1d20+5]] or [[/gmr 2d6 # Fire]]{burn}',
    '$$\\frac{1}{6} *2* x_1$$ and <% tp.a*b*c %>',
  ])('%j', (typed) => expect(outline(typed)).toBe(typed));
});

describe('Markdown', () =>
  reads([
    ['*a* **b** ~~c~~ ==d== `e`', 'emphasis(a) strong(b) delete(c) mark(d) inlineCode(e)'],
    ['***a***', 'emphasis(strong(a))'],
    ['==a **b**==', 'mark(a strong(b))'],
    ['one\ntwo  \nthree\\\nfour', 'one⏎two⏎three⏎four'],
    ['one\r\n\r\ntwo\tthree', 'one ¶ two three'],
    ['# A\n\n#### B\n\n## B\n\n# ?', 'h2#a(A) ¶ h3#b(B) ¶ h3#b-1(B) ¶ h2#section(?)'],
    ['Title\n---', 'h2#title(Title)'],
    ['He left.\n---\nMorning.', 'He left. ¶ ⁂ ¶ Morning.'],
    ['a\n\n* * *\n\nb\n\n~~~\n\nc', 'a ¶ ⁂ ¶ b ¶ ⁂ ¶ c'],
    ['- a\n\t- b\n- [x] c\n- [ ] d', 'list(a ¶ list(b) • ☑c • ☐d)'],
    ['3. a\n\n    more\n4. b', 'list3(a ¶ more • b)'],
    ['> a\nb\n>\n> > c', 'blockquote(a⏎b ¶ blockquote(c))'],
    ['> [!NOTE]+ A *title*\n> body', 'callout{note: A emphasis(title)}(body)'],
    ['> [!NOTE]- A *title*\n> body', 'details{A emphasis(title)}(body)'],
    ['>[!Old Debts]\n>a', 'callout{old-debts: Old Debts}(a)'],
    ['> [!tip]\n> - a', 'callout{tip: Tip}(list(a))'],
    ['| a | b |\n|--|--|\n| 1 |\n| 2 | 3 | 4 |', 'table(a│b│ ═ 1││ ═ 2│3│4)'],
    ['| a |\n|--|\n| [[M\\|her]] `x\\|y` |', 'table(a ═ link{M}(her) inlineCode(x|y))'],
    ['```js\n"a"\n\n\t<b>\n```\nafter', 'code("a"\n\n\t<b>) ¶ after'],
    ['a\n\n    b\n\t\tc\n\nd', 'a ¶ code(b\n\tc) ¶ d'],
    ['- a\n  ```\n  b\n  ```\n- c', 'list(a ¶ code(b) • c)'],
    ['> ```\n> a\n> ```\n> b', 'blockquote(code(a) ¶ b)'],
    ['`` a`b `` and `two\nlines`', 'inlineCode(a`b) and inlineCode(two lines)'],
    ['b[^b] a[^A] b[^b]\n\n[^a]: one\n\n    more\n[^b]: two', 'b^1 a^2 b^1 †1 two †2 one ¶ more'],
    ['a^[an *inline* [[note]]].', 'a^1. †1 an emphasis(inline) link{note}(note)'],
    ['a^[[![b](c.png)](d.png)]', 'a^1 †1 embed{alt=b}(c.png)'],
    [`a^[${'long '.repeat(700)}note]`, `a^1 †1 ${'long '.repeat(700)}note`],
    ['a\n\n[^1]: unused', 'a ¶ unused ⚠warning 3'],
    ['&amp; &copy; \\*a\\* &lt;b&gt; &#1;', '& © *a* <b> \ufffd'],
  ]));

describe('links and embeds', () =>
  reads([
    ['[[1]](https://a.org)', 'link{https://a.org}([1])'],
    ['[x](<https://a.org/a)b>) y', 'link{https://a.org/a)b}(x) y'],
    ['<https://example.com/a_b>', 'link{https://example.com/a_b}(https://example.com/a_b)'],
    [
      '(see https://a.org/x--y_(z)).',
      '(see link{https://a.org/x--y_(z)}(https://a.org/x--y_(z))).',
    ],
    ['*www.a.org*', 'emphasis(link{https://www.a.org}(www.a.org))'],
    ['[https://a.org](https://b.org)', 'link{https://b.org}(https://a.org)'],
    ['<me@a.org>', 'link{mailto:me@a.org}(me@a.org)'],
    ['[[Mara]] [[Mara|*her*]]', 'link{Mara}(Mara) link{Mara}(emphasis(her))'],
    ['[[Mara#Alibi]] [[#Alibi]]', 'link{Mara#Alibi}(Mara › Alibi) link{#Alibi}(Alibi)'],
    ["[[Mara's_flat_]]", "link{Mara's_flat_}(Mara’s_flat_)"],
    [
      '[next](./002.md#the%20end "t") [a](<b c.md>)',
      'link{./002.md#the end}(next) link{b c.md}(a)',
    ],
    ['[a][R] [r]\n\n[r]: https://a.org', 'link{https://a.org}(a) link{https://a.org}(r)'],
    ['![[photo 1.webp|300]]', 'embed{width=300}(photo 1.webp)'],
    ['![[a.png|A door|300x200]]', 'embed{alt=A door;width=300}(a.png)'],
    ['![](a%20b.png)\n![](Pasted image (1).png)', 'embed(a b.png) ¶ embed(Pasted image (1).png)'],
    ['a ![b|90](c\\d.png "e") f', 'a ¶ embed{alt=b;caption=e;width=90}(c/d.png) ¶ f'],
    [
      '![[a.png|120|center]] ![b|right|90](c.png)',
      'embed{width=120}(a.png) ¶ embed{alt=b;width=90}(c.png)',
    ],
    [
      '![](a.png){width=50%} ![b](c.png){: .left width="90"}',
      'embed{width=280}(a.png) ¶ embed{alt=b;width=90}(c.png)',
    ],
    [
      '![a][b]\n\n[b]: <data:image/png;base64,AA+/==>',
      'embed{alt=a}(data:image/png;base64,AA+/==)',
    ],
    ['<img src="data:image/gif;base64,AAAA">', 'embed(data:image/gif;base64,AAAA)'],
    ['![a](data:text/html;base64,AAAA)', 'a ⚠warning 1'],
    ['![[Other note#Part]]', 'embed(Other note#Part)'],
    ['[![a](b.png)](https://a.org)', 'embed{alt=a}(b.png) ⚠warning 1'],
    ['a\n\nb\n[![a](b.png)](c.md)', 'a ¶ b ¶ embed{alt=a}(b.png) ⚠warning 4'],
    ['[![a](b.png)](https://a.org/wiki/File:b.png)', 'embed{alt=a}(b.png) ⚠warning 1'],
    ['<a href="Mara.md"><img src="b.png"></a>', 'embed(b.png) ⚠warning 1'],
    ['[![a](b.png)](https://a.org/b-large.PNG?w=2)', 'embed{alt=a}(b.png)'],
  ]));

describe('HTML', () =>
  reads([
    ['<audio src=a b.mp3 controls></audio>', 'embed(a b.mp3)'],
    ['<a href="https://a.org/?b=c d=e"target="_blank">a</a>', 'link{https://a.org/?b=c%20d=e}(a)'],
    ['a<br>b<BR/>\nc', 'a⏎b⏎c'],
    ['<u>a</u> <I>b</i> x<sup>2</sup>', 'underline(a) emphasis(b) xsup(2)'],
    ['<b>a <i>b</b> c</i>', 'strong(a emphasis(b))emphasis( c)'],
    ['<i>a\n\nb</i>', 'emphasis(a) ¶ emphasis(b)'],
    ['<span style="color: red">*a*</span> <kbd>&lt;b</kbd>', 'emphasis(a) inlineCode(<b)'],
    ['<details>\n<summary>A</summary>\n- b\n</details>', 'details{A}(list(b))'],
    ['<img src=a.png width="120" alt=\'a > b\'>', 'embed{alt=a > b;width=120}(a.png)'],
    ['<figure><img src="a.png"><figcaption>b</figcaption></figure>', 'embed{caption=b}(a.png)'],
    ['<video controls>\n<source src="a.webm">\n<source src="a.mp4">\n</video>', 'embed(a.webm)'],
    ['<ul>\n  <li>a\n  <li>b<ol start=2><li>c</li></ol>\n</ul>', 'list(a • b ¶ list2(c))'],
    ['<table><tr><th>a<th>b<tr><td>c</td><td>d</td></tr></table>', 'table(a│b ═ c│d)'],
    ['<p align=center>a<p>b<hr><h1>c</h1>', 'a ¶ b ¶ ⁂ ¶ h2#c(c)'],
    ['<pre>\n a\n\n    *b*\n</pre>', 'code( a\n\n    *b*)'],
    ['<a href="https://a.org?a=1&amp;b">a</a>', 'link{https://a.org?a=1&b}(a)'],
  ]));

describe('what could run is inert, with a warning', () =>
  reads([
    ['a\n\n<script>alert(1)</script>', 'a ¶ code(alert(1)) ⚠warning 3'],
    ['<script src="a.js">', '<script src=“a.js”> ⚠warning 1'],
    ['<style>p {}</style>a', 'a ⚠warning 1'],
    ['<iframe src="https://a.org"></iframe>', 'link{https://a.org}(https://a.org) ⚠warning 1'],
    ['<b onclick="x()">a</b>', 'strong(a) ⚠warning 1'],
    ['<img src=a.png onerror=x()>', 'embed(a.png) ⚠warning 1'],
    ['[a](javascript:alert(1))', 'a ⚠warning 1'],
    ['[a](JaVa&#115;cript:x)', 'a ⚠warning 1'],
    ['<a href=" java&#9;script:x">a</a>', 'a ⚠warning 1'],
    ['![a](file:///notes/b.png)', 'a ⚠warning 1'],
    ['<Letter from={(() => 1)()} to="b">c</Letter>', 'letter{to=b}(c) ⚠warning 1'],
  ]));

describe('components', () =>
  reads([
    ['<Evidence title="The "big" key">a</Evidence>', 'evidence{title=The “big” key}(a)'],
    ["<Letter from=Mara Voss to='O'Brien'>a</Letter>", 'letter{from=Mara Voss;to=O’Brien}(a)'],
    ['<Evidence A brass key>a</Evidence>', 'evidence{title=A brass key}(a)'],
    ['<Letter subject="a">b</Letter>', 'letter(b) ⚠warning 1'],
    ['<Card value="7D"></Card>', 'card(7D)'],
    ['a <Spoiler>b</Spoiler> c', 'a spoiler(b) c'],
    ['<Spoiler>\na\n\nb\n</Spoiler>', 'spoilerBlock(a ¶ b)'],
    [
      'a <spoiler>b\n\n![](c.png) d</SPOILER> e',
      'a spoiler(b) ¶ spoilerBlock(embed(c.png)) ¶ spoiler(d) e',
    ],
    ['<Spoiler>a[^1]</Spoiler>\n\n[^1]: b', 'spoiler(a^1) †1 spoiler(b)'],
    ['a <Spoiler>b', 'a spoiler(b) ⚠warning 1'],
    ['a<Margin>b</Margin> c', 'amargin(b) c'],
    ['a\n<Margin>\nb\n</Margin>\nc', 'a⏎margin(b)c'],
    ['<Evidence label=B title=“A key”>a</Evidence>', 'evidence{label=B;title=A key}(a)'],
    ['<Evidence id={3} Title={"x"} />', 'evidence{label=3;title=x}()'],
    ['a <Letter from="M">b\n\nc</Letter> d', 'a ¶ letter{from=M}(b ¶ c) ¶ d'],
    [
      '<Letter\n  to="you"\n  date=\'May\'>\n\n    a\n\n    b\n</Letter>',
      'letter{to=you;date=May}(a ¶ b)',
    ],
    ['<Evidence>\n| a |\n|--|\n| b |\n</Evidence>\nc', 'evidence(table(a ═ b)) ¶ c'],
    ['<Evidence>\n- a\n- b</Evidence>\n\nc', 'evidence(list(a • b)) ¶ c'],
    ['> <Letter>\n> a\n> </Letter>\n> b', 'blockquote(letter(a) ¶ b)'],
    ['- a\n  <Letter>\n  b\n  </Letter>\n- c', 'list(a ¶ letter(b) • c)'],
    ['the <Letter> came', 'the <Letter> came ⚠warning 1'],
    [
      '<Transcript title="T">\nDI ROWE: Well?\n**Mara:** No.\nNever.\n\n(a pause)\n[02:14] Rowe: So.\n</Transcript>',
      'transcript{title=T}(DI ROWE» Well? • Mara» No.⏎Never. • » (a pause) • [02:14] Rowe» So.)',
    ],
    ['<Card value="7d" /> <card>queen of spades</card> <Card 10h>', 'card(7D) card(QS) card(10H)'],
    [
      '<Roll dice="3, 4"/> <Roll value={5} /> <Roll dice={[1,2]} /> <Roll>6</Roll>',
      'roll(3,4) roll(5) roll(1,2) roll(6)',
    ],
    [
      '<Roll dice="d10: 7" /> <Roll die=d100 value=00 /> <Roll d%=73>',
      'roll(7/10) roll(100/100) roll(73/100)',
    ],
    ['<Roll sides={10} dice="3, 4" /> <Roll die="d20">3</Roll>', 'roll(3/10,4/10) roll(3/20)'],
    [
      '<Roll>d6: 4, 2d10: 7, 9</Roll> <Roll>3 and 5 on d8</Roll>',
      'roll(4/6,7/10,9/10) roll(3/8,5/8)',
    ],
    ['<Roll>73</Roll> <Roll dice="2d6" result="3 4" />', 'roll(73/100) roll(3,4)'],
    [
      '<Roll dice=d10:11 /> <Roll dice=2d6 />',
      '<Roll dice=d10:11 /> <Roll dice=2d6 /> ⚠warning 1 ⚠warning 1',
    ],
    ['<Card value=11x />', '<Card value=11x /> ⚠warning 1'],
  ]));

describe('template tags of other tools', () =>
  reads([
    ['a ^1b2c3d\n\nb {: .lead}\n\n## c {#x}', 'a ¶ b ¶ h2#c(c)'],
    ['![]({{ site.baseurl }}/a.png)', 'embed(/a.png)'],
    ['![]({{ "/a.png" | relative_url }})', 'embed(/a.png)'],
    [
      '[a]({% post_url 2020-01-01-b %}) [c]({{< ref "d.md" >}})',
      'link{2020-01-01-b}(a) link{d.md}(c)',
    ],
    ['{{< figure src="a.png" caption="b" >}}', 'embed{caption=b}(a.png)'],
    ['{{% figure\n  src="a.png"\n  caption="b"\n%}}', 'embed{caption=b}(a.png)'],
    ['a\n\\newpage\nb\n\n{{< pagebreak >}}', 'a ¶ ⎘ ¶ b ¶ ⎘'],
    [
      'a\n\n<div style="page-break-after: always;"></div>\n\nb <hr class="page-break">',
      'a ¶ ⎘ ¶ b ¶ ⎘',
    ],
    ['a ^rumour\n\nb ^this\nc', 'a ¶ b ^this⏎c'],
    ['{% highlight text %}\n*a*\n{% endhighlight %}', 'code(*a*)'],
    ['{% raw %}{{ a }}{% endraw %}', '{{ a }}'],
  ]));

describe('typography', () => {
  reads([
    ["\"It's 'fine',\" he said.", '“It’s ‘fine’,” he said.'],
    ['"*Go*," "[[Mara]]\'s" "`a`"', '“emphasis(Go),” “link{Mara}(Mara)’s” “inlineCode(a)”'],
    ["'Tis the '90s, the boys' 5'10\"", '’Tis the ’90s, the boys’ 5′10″'],
    ['"Wait--" a---b 3--4 a -- b...', '“Wait—” a—b 3–4 a – b…'],
  ]);
  test('follows the language', () => {
    expect(outline('"Wie geht\'s"', { language: 'de-AT' })).toBe('„Wie geht’s“');
  });
});

test('hard-wrapped text can turn line breaks off', () => {
  const body = 'a\nb<br>c\n\n<Transcript>\nA: b\nc\nD: e\n</Transcript>';
  expect(outline(body, { lineBreaks: false })).toBe('a b⏎c ¶ transcript(A» b c • D» e)');
});

test('a leading heading can be taken as the title', () => {
  const body = '%% c %%\n# The *Gift*\n\n## Part';
  expect(readProse(body, { takeTitle: true }).title).toBe('The Gift');
  expect(outline(body, { takeTitle: 'the gift' })).toBe('h2#part(Part)');
  expect(outline(body, { takeTitle: 'Other' })).toContain('Gift');
});

test('a name keeps the line of the file that it was typed on', () => {
  const { prose } = readProse('%%\n\n%%\n<Letter>\n```\na\n```\n</Letter>\n![](b.png)', {
    firstLine: 5,
  });
  expect(prose.blocks.at(-1).of).toEqual({ kind: 'name', name: 'b.png', line: 13 });
});

test("a paragraph keeps Obsidian's id for it", () => {
  expect(readProse('a ^the-clue\n\nb').prose.blocks.map((block) => block.blockId)).toEqual([
    'the-clue',
    undefined,
  ]);
});
