// The block at the top of the picture page, as a teacher edits it.
import { describe, expect, it } from 'vitest';
import { codeUnder } from '../support/guides.js';
import { openCopy, PAGE } from './picture-page.js';
import { useSite } from './site.js';

const site = useSite();
const twice = (half) => [half, half];

describe('the list', () => {
  it.each([
    [
      'words as they were typed',
      `l'eau\nAC\\DC\n"Hi," she said\n  R&amp;D \n\n\${x} \`y\`\ncat [kæt]\n3.14\ne.g.`,
      ["l'eau", 'AC\\DC', '"Hi," she said', 'R&amp;D', '${x} `y`', 'cat [kæt]', '3.14', 'e.g.'].map(
        twice,
      ),
    ],
    [
      'two columns from a spreadsheet, with blank rows',
      'cão\tdog\r\n\t\r\n\r\n|x|\tmodulus\t\r\npé\u00a0\t foot\r\n\tsol | sun',
      [
        ['cão', 'dog'],
        ['modulus', '|x|'],
        ['foot', 'pé'],
        ['sol', 'sun'],
      ],
    ],
    ['commas in some lines', 'Hello, Ana\nsol', ['Hello, Ana', 'sol'].map(twice)],
    [
      'commas in every line, after “word:”',
      'word: Hi, Ana\nHi, Rui',
      ['Hi, Ana', 'Hi, Rui'].map(twice),
    ],
    ['commas in most lines', 'Hi, Ana\nHi, Rui\nsol', ['Hi, Ana', 'Hi, Rui', 'sol'].map(twice)],
    ['numbers with a decimal comma', '1,5\n2,5', ['1,5', '2,5'].map(twice)],
    [
      'images under any name',
      'photo.jfif\nfox.png \nfirst #1.png\n100%?.PNG\nflags\\peru.png :: a flag: red and white',
      [
        'photo.jfif: picture 1',
        'fox.png: picture 2',
        'first #1.png: picture 3',
        '100%?.PNG: picture 4',
        'flags/peru.png: a flag: red and white',
      ].map(twice),
    ],
    [
      'two images with one description',
      'a.png :: a cat\nb.png::a cat',
      ['a.png: a cat', 'b.png: a cat'].map(twice),
    ],
    [
      'words that look like images',
      'word: Node.js\nfox.png | Word: fox.png\nword: std::map',
      [twice('Node.js'), ['fox.png', 'fox.png: picture 1'], twice('std::map')],
    ],
  ])('takes %s', async (_, list, pairs) => {
    const game = await openCopy(site, { list, Pairs: pairs.length });
    expect(await game.halves()).toEqual(pairs.toSorted());
  });

  it('takes a web address with no ending as an image', async () => {
    const game = await openCopy(site, { list: `${site.root}copy/photo/12`, Pairs: 1 });
    expect(await game.halves()).toEqual([twice('photo/12: picture 1')]);
  });

  it.each(['fox.pgn', 'fox,png', 'fox.png a fox', '"C:\\fox.png"', "'fox.png',", 'IMG_1 :: a fox'])(
    'says how to keep %s as a word, and that works',
    async (list) => {
      const files = (name) => name === 'memoria.min.js';
      const problem = await (await openCopy(site, { list, Pairs: 1 }, { files })).problem();
      const [, cure] = /is missing, or cannot be shown\. .* write it as “(.+)”/.exec(problem);
      const game = await openCopy(site, { list: cure, Pairs: 1 }, { files });
      expect(await game.halves()).toEqual([twice(list)]);
    },
  );
});

it('counts no row that has nothing to see', async () => {
  const block = { list: 'sol\n\u200b\n \u2060\t\u200e\nlua', Pairs: 3 };
  const game = await openCopy(site, block, { mayThrow: true });
  expect(await game.problem()).toContain('give a number from 1 to 2');
});

it('plays when the page was saved as UTF-16', async () => {
  const edit = (html) => Buffer.from(`\ufeff${html}`, 'utf16le');
  const game = await openCopy(site, { list: 'cão | dog', Pairs: 1 }, { edit });
  expect([await game.halves(), await game.page.evaluate('document.characterSet')]).toEqual([
    [['cão', 'dog']],
    'UTF-16LE',
  ]);
});

it.each([
  [
    'another letter case',
    (line) => line.replace(/^[^:]+|{\w+}|hard/g, (part) => part.toUpperCase()),
  ],
  ['a curly apostrophe', (line) => line.replace(/'(?=.*:)/, '’')],
  ['a full-width colon', (line) => line.replace(': ', '：')],
  [
    'other spaces',
    (line) => line.replace(/^[^:]+/, (name) => `${name} `.replaceAll(' ', '\u00a0')),
  ],
  ['Arabic digits', (line) => line.replace(/^Pairs: 3/, 'Pairs: ٣').replace('1.5', '١٫٥')],
  [
    'Persian and Devanagari digits',
    (line) => line.replace(/^Pairs: 3/, 'Pairs: ۳').replace('1.5', '१.५'),
  ],
  ['full-width digits', (line) => line.replace(/^Pairs: 3/, 'Pairs: ３').replace('1.5', '１．５')],
  [
    'direction marks',
    (line) =>
      `\u200f${line.replace(/(?<=^[^:]*)(?=:)|(?<=^(Pairs|Computer|Language):.*)$/g, '\u200e')}`,
  ],
  ['a semicolon between names', (line) => line.replace('Ana, Rui', 'Ana; Rui')],
  ['an Arabic semicolon between names', (line) => line.replace('Ana, Rui', 'Ana؛ Rui')],
  ['a full-width comma between names', (line) => line.replace('Ana, Rui', 'Ana，Rui')],
])('reads settings and sentences with %s as the plain ones', async (_, retype) => {
  const block = { Pairs: 3, Players: 'Ana, Rui', Computer: 'hard', 'Seconds for a miss': 1.5 };
  function edit(html) {
    const retyped = html.replace(/(?<=id="(settings|sentences)">\n)[^<]*/g, (part) =>
      part.replace(/^\S.*/gm, retype),
    );
    expect(retyped).not.toBe(html);
    return retyped;
  }
  const { page } = await openCopy(site, block, { edit });
  expect(await page.evaluate('settings')).toEqual({
    ...block,
    Players: ['Ana', 'Rui'],
    'Seconds for the preview': 2,
  });
  expect(await page.evaluate('sentences')).toMatchObject({
    Language: 'en',
    "Computer's name": 'The computer',
    Score: '{name}: {pairs}',
  });
});

it.each(['1, 2', '2, 1', '7A, 7B', '7 A, 7 B', '7A', '1', '1 jogador', 'Player 2'])(
  'takes “Players: %s” for names',
  async (Players) => {
    const { page } = await openCopy(site, { Players });
    expect(await page.evaluate('names')).toEqual(Players.split(', '));
  },
);

it('names every image that is missing, at once', async () => {
  const files = (name) => !name.endsWith('.png');
  const game = await openCopy(site, { list: 'a.png\nb.svg\nc.png | d.png', Pairs: 2 }, { files });
  expect((await game.problem()).match(/(?<=The image “)[^”]+/g)).toEqual([
    'a.png',
    'c.png',
    'd.png',
  ]);
});

it('sets the times of the preview and of a miss', async () => {
  const game = await openCopy(site, { 'Seconds for a miss': '3,5', 'Seconds for the preview': 10 });
  const newsAfter = (ms) => game.wait(ms).then(game.news);
  await game.cards.first().waitFor();
  expect([await newsAfter(9999), await newsAfter(1)]).toEqual([
    'Remember the cards!',
    'Pick a card.',
  ]);
  const [[a], [b]] = await game.pairs();
  await game.play([a, b]);
  expect([await newsAfter(2499), await newsAfter(1)]).toEqual(['No pair.', 'Pick a card.']);
});

it.each([
  ['Player 1', 'Find its match.'],
  ['Ana, Rui', 'No pair.'],
])('with “Players: %s”, answers a third card during a miss with “%s”', async (Players, news) => {
  const game = await openCopy(site, { Players, 'Seconds for a miss': 10 });
  await game.begin();
  const [[a], [b], [c]] = await game.pairs();
  await game.play([a, b, c]);
  expect(await game.news()).toBe(news);
});

describe('a translation of the block leaves no English for the players', () => {
  /** Turns each letter outside braces into я, in the sentences alone. */
  const translate = (html) =>
    html.replace(/(?<=^Language: )en\n([^<]*)/m, (_, lines) => {
      const blotted = (text) => text.replace(/{\w+}|[a-z]/gi, (part) => (part[1] ? part : 'я'));
      return `ru\n${lines.replace(/(?<=: ).*/g, blotted)}`;
    });

  it.each([
    ['alone', { Players: 'Я' }],
    ['against the computer', { Players: 'Я', Computer: 'hard' }],
  ])('%s', async (_, block) => {
    const game = await openCopy(
      site,
      { ...block, list: '1\n2.svg', Pairs: 2 },
      { edit: translate },
    );
    const read = () =>
      game.page.$$eval('title, header, [aria-label], img', (all) =>
        all.map((part) => part.ariaLabel ?? part.alt ?? part.textContent).join(' '),
      );
    await game.cards.first().waitFor();
    const texts = [await read()];
    await game.begin();
    const pairs = await game.pairs();
    for (const turn of [pairs.map(([first]) => first), ...pairs, []]) {
      for (const position of turn) {
        await game.cards.nth(position).dispatchEvent('click');
        texts.push(await read());
      }
      await game.wait(1500);
      texts.push(await read());
    }
    await game.wait(10_000);
    expect(await game.page.evaluate('controller.getGame().phase')).toBe('over');
    expect([...texts, await read()].join()).not.toMatch(/[a-z{}]/i);
    expect(await game.page.getAttribute('html', 'lang')).toBe('ru');
  });
});

describe('a mistake is named on the page', () => {
  const problemOf = async (block, options) =>
    (await openCopy(site, block, { mayThrow: true, ...options })).problem();

  it.each([
    [{ list: '' }, 'The list is empty'],
    [{ list: 'a | b | c' }, '“a | b | c” cannot be read. A pair has two halves'],
    [{ list: 'sol\tsun\ncão\t' }, '“cão” cannot be read. It lacks a half'],
    [{ list: '\tdog' }, '“dog” cannot be read. It lacks a half'],
    [{ list: '<b>cão |' }, '“<b>cão |” cannot be read. It lacks a half'],
    [{ list: '"one\ntwo"\tum' }, '“"one” cannot be read. Its quotation mark is not closed'],
    [{ list: 'cão | \u200b' }, 'It lacks a half'],
    [
      { list: 'cão,dog\nsol,sun', Pairs: 2 },
      '“cão,dog” cannot be read. A comma or a semicolon does not separate',
    ],
    [{ list: '"cão";"dog"\n;\nsol; sun', Pairs: 2 }, 'Put a | in its place'],
    [{ list: 'Animals\ncat,gato', Pairs: 2 }, '“cat,gato” cannot be read. A comma'],
    [{ list: 'Animals\ncat, gato\ndog, cão', Pairs: 2 }, '“cat, gato” cannot be read. A comma'],
    [{ list: 'Pets\ncat;gato\nFruit\nfig;figo', Pairs: 2 }, '“cat;gato” cannot be read. A comma'],
    [{ list: "sol\nl'eau | water\naqua | l’eau", Pairs: 3 }, '“l’eau” is on more than one line'],
    [{ list: 'c\ufffdo' }, 'UTF-8'],
    [{ list: 'cat\ndog\ngato | cat', Pairs: 3 }, '“cat” is on more than one line'],
    [{ list: 'a.svg :: x\na.svg :: y', Pairs: 2 }, '“a.svg” is on more than one line'],
    [{ list: 'a.svg\ngone.svg', Pairs: 1 }, 'The image “gone.svg” is missing'],
    [{ Pairs: 9 }, '“Pairs: 9” cannot be read. With this list, give a number from 1 to 8'],
    [{ Pairs: 'six' }, '“Pairs: six”'],
    [{ Pairs: null }, 'need a line that starts with “Pairs:”'],
    [{ Pairs: '6\nPairs: 4' }, 'already a line for Pairs'],
    [{ Pairs: '6\nColour: red' }, '“Colour: red” cannot be read. It needs one of these names'],
    [{ Players: '' }, '“Players:” cannot be read'],
    [{ Players: 2 }, '“Players: 2” cannot be read. Give a name for each player'],
    [{ Players: '\u200f٣' }, 'Give a name for each player'],
    [{ Players: '12 Players' }, 'Give a name for each player'],
    [{ Players: 'Two' }, 'Give a name for each player'],
    [{ Players: 'two pupils' }, 'Give a name for each player'],
    [{ Players: '2 pupils' }, 'Give a name for each player'],
    [{ Players: '2 jogadores' }, '“Players: 2 jogadores” cannot be read. Give a name for each'],
    [{ Players: '２\u3000人', Computer: 'easy' }, 'Give a name for each player'],
    [{ Players: 'Ana,, Rui' }, 'one comma between two names'],
    [{ Players: [...'abcdefgh'], Computer: 'easy' }, 'at most 8 players'],
    [{ Computer: 'expert' }, 'Give none, easy, medium or hard'],
    [{ 'Seconds for a miss': '2000' }, 'from 0 to 600'],
    [{ Win: 'Ganhou {nome}!' }, '“Win: Ganhou {nome}!” cannot be read. It can have {name} in'],
    [{ Language: 'Português' }, 'Give a code'],
  ])('in the block: %j', async (block, sentence) => {
    expect(await problemOf(block)).toContain(sentence);
  });

  it.each([
    ['list', /(?<=🎈\s*)<\/script>/],
    ['settings', /<script.*"settings">/],
    ['sentences', /<\/script>(?=\s*<!-- =+ END)/],
  ])('when the %s have lost a line that starts with <', async (part, tag) => {
    const edit = (html) => html.replace(tag, '');
    expect(await problemOf({}, { edit })).toContain(`The ${part} part of the block has lost`);
  });

  it('when a line is pasted below the list', async () => {
    const edit = (html) => html.replace(/🎈\s*<\/script>/, '$&\ncão | dog');
    expect(await problemOf({}, { edit })).toContain('“cão | dog” cannot be read. It is outside');
  });

  it('when the script is missing', async () => {
    expect(await problemOf({}, { files: () => false })).toContain('memoria.min.js is missing');
  });

  const pastedAt = PAGE.split('// Paste recipes')[0].split('\n').length;

  it.each([
    ['the sounds recipe', codeUnder('controller', 'Sounds'), 0],
    ['the first block of Playing alone', codeUnder('alone', 'Par'), 0],
    ['a misspelt name', '\n\ncontroler.pause();', 2],
    ['a call that the library refuses', '\ncontroller.on("match", () => {});', 1],
    ['a listener that fails', 'controller.subscribe(() => missing);', 0],
    ['a promise that fails', '\nimages.then(() => missing);', 1],
  ])('with its line, for %s', async (_, pasted, offset) => {
    expect(await problemOf({}, { pasted })).toContain(`line ${pastedAt + offset} of this page`);
  });
});
