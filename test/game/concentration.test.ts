import { describe, expect, it } from 'vitest';
import { botMove, memoryBot, perfectBot } from '../../src/bots/index.js';
import { createConcentration, observe, restoreGame, result, view } from '../../src/index.js';
import { createSolver, par } from '../../src/solver/index.js';
import { expectRefusal } from '../support/expectations.js';
import { flip, play, range } from '../support/games.js';

const numbered = (count) => range(count).map((at) => `face ${at}`);
const WORDS = createConcentration({ faces: ['🐙', ['dog', 'cão'], '🦊'], seed: 1 });
const positionsOf = (...faces) => faces.map((face) => WORDS.faces.indexOf(face));

describe('concentration', () => {
  it('is for two, with a point and another go for a pair, and no turn limit', () => {
    expect(WORDS.rules).toMatchObject({
      players: 2,
      turnsPerPlayer: null,
      points: { pair: 1, suit: 0, rank: 0 },
      extraTurnOnMatch: true,
    });
  });

  it('takes other players, a turn limit and no extra turn', () => {
    const rules = { players: 1, turnsPerPlayer: 3, extraTurnOnMatch: false };
    expect(createConcentration({ faces: ['a'], ...rules }).rules).toMatchObject(rules);
  });

  it('pairs unlike halves with each other', () => {
    const game = play(WORDS, ...positionsOf('cão', 'dog'));
    expect(game).toMatchObject({ scores: [1, 0], player: 0, turns: [{ kind: 'pair' }] });
  });

  it('shows no card, which would tell what goes with what', () => {
    for (const face of ['dog', 'cão']) {
      const [position] = positionsOf(face);
      expect(view(flip(WORDS, position)).cells[position]).toMatchObject({ card: null, face });
    }
  });

  it('calls every miss "none", whatever cards lie under the faces', () => {
    const game = createConcentration({ faces: numbered(40), seed: 1 });
    for (const other of range(80).filter((at) => game.faces[at] !== game.faces[0])) {
      expect(view(flip(game, 0, other)).pending).toEqual({ kind: 'none', points: 0 });
      expect(play(game, 0, other).turns[0].kind).toBe('none');
    }
  });

  it('takes any text as a face, and shows only those that are up', () => {
    const faces = ['__proto__', 'pk', '👩‍👩‍👧', '<img src=x>', 'x'.repeat(2000), ['twin', 'twin']];
    const game = createConcentration({ faces });
    expect(new Set(game.faces)).toEqual(new Set(faces.flat()));
    const shown = flip(game, game.faces.indexOf('<img src=x>'));
    expect(view(shown).cells.flatMap((cell) => cell.face ?? [])).toEqual(['<img src=x>']);
    expect(JSON.stringify([view(shown), observe(shown)])).not.toMatch(/__proto__|twin|"faces"/);
    const inPairs = range(12).sort((a, b) => game.faces[a].localeCompare(game.faces[b]));
    expect(result(play(game, ...inPairs)).scores).toEqual([6, 0]);
  });

  it.each([
    [1, 2, 1],
    [2, 2, 2],
    [6, 4, 3],
    [7, 7, 2],
    [8, 4, 4],
    [37, 37, 2],
    [40, 10, 8],
  ])('lays %d pairs in %d rows of %d', (pairs, rows, columns) => {
    const game = createConcentration({ faces: numbered(pairs) });
    expect(game.rules).toMatchObject({ rows, columns });
    expect(game.faces.toSorted()).toEqual([...numbered(pairs), ...numbered(pairs)].sort());
  });

  it('draws as many of 10,000 faces as fit the grid given', () => {
    const game = createConcentration({ faces: numbered(10_000), rows: 2, columns: 5 });
    expect(game.rules).toMatchObject({ rows: 2, columns: 5 });
    expect(new Set(game.faces).size).toBe(5);
  });

  it.each([
    [{ columns: 6 }, 4, 6],
    [{ rows: 3 }, 3, 8],
    [{ pairs: 8 }, 4, 4],
    [{ pairs: 5, rows: 2 }, 2, 5],
    [{ pairs: 3, rows: 1, columns: 6 }, 1, 6],
    [{ layout: [3, 7, 7, 3], columns: 1 }, 4, 1],
    [{ layout: [3, 7, 7, 3], pairs: 2 }, 2, 2],
  ])('lays 12 faces with %j in %d rows of %d', (options, rows, columns) => {
    expect(createConcentration({ faces: numbered(12), ...options }).rules).toMatchObject({
      rows,
      columns,
    });
  });

  it('deals the same game for pairs as for the rows and columns of its grid', () => {
    const deal = (options) => createConcentration({ faces: numbered(300), seed: 1, ...options });
    expect(deal({ pairs: 6 })).toStrictEqual(deal({ rows: 4, columns: 3 }));
  });

  it('lays a layout as given, with the first half of an entry at the earlier place', () => {
    const faces = [['cão', '🐕'], 'unused', ['gato', '🐈']];
    const game = createConcentration({ faces, layout: [2, 0, 0, 2] });
    expect(game.faces).toEqual(['gato', 'cão', '🐕', '🐈']);
    expect(result(play(game, 0, 3, 1, 2)).scores).toEqual([2, 0]);
  });

  it("does not let the card under a face tell where a layout has put the face's twin", () => {
    const lastCard = (layout) => createConcentration({ faces: ['a', 'b'], layout }).board[3];
    expect(lastCard([0, 1, 0, 1])).toBe(lastCard([1, 0, 0, 1]));
  });

  it.each([
    [
      { faces: [...'abcd'], layout: [3, 1, 1, 3] },
      [
        ['ca', 'c7'],
        ['c7', 'ca', 'ca', 'c7'],
      ],
    ],
    [
      { faces: [['a', 'x'], 'b', ['c', ' x']], sharedFaces: true, seed: 1 },
      [
        ['ca', 'c7', 'ck'],
        ['ca', 'ca', 'ca', 'ca', 'ck', 'ck'],
      ],
    ],
  ])('keeps the deck and the cards under the faces of %j', (options, expected) => {
    const { rules, board } = createConcentration(options);
    expect([rules.deck, board]).toEqual(expected);
  });

  it('reads finite numbers as their text', () => {
    const { faces } = createConcentration({
      faces: [1, ['half', 0.5], -0],
      layout: [0, 0, 1, 1, 2, 2],
    });
    expect(faces).toEqual(['1', '1', 'half', '0.5', '0', '0']);
  });

  it.each([30_000, 100_000])(
    'deals, saves and restores 80 data URLs of %d characters',
    (length) => {
      const picture = (name) => `data:image/png;base64,${name}`.padEnd(length, 'A');
      const faces = range(40).map((at) => [picture(`${at}a`), picture(`${at}b`)]);
      const game = createConcentration({ faces });
      expect(restoreGame(JSON.stringify(game))).toStrictEqual(game);
    },
  );

  it.each([
    ['no options', undefined, 'faces must be an array'],
    ['faces as one text', { faces: 'secret' }, 'faces must be an array'],
    ['no faces', { faces: [] }, '1 to 10000'],
    ['over 10,000 faces', { faces: Array(10_001), rows: 2, columns: 2 }, '1 to 10000'],
    ['NaN for a face', { faces: ['secret', NaN] }, 'faces[1]', 'NaN'],
    ['an object for a face', { faces: [{ src: 'secret' }] }, 'faces[0]', 'an id'],
    ['a missing half', { faces: [['secret', null]] }, 'faces[0][1]', 'null'],
    ['an empty face', { faces: [['', 'secret']] }, 'faces[0][0] must not be empty'],
    [
      'a face too long',
      { faces: ['x'.repeat(100_001)] },
      '100000 characters',
      'an id',
      'object URL',
    ],
    ['three halves', { faces: [['a', 'b', 'secret']] }, 'faces[0]', 'array of 2'],
    ['a face used twice', { faces: ['secret', 'b', 'secret'] }, /faces\[2].*twice.*faces\[0]/],
    [
      'each face listed twice',
      { faces: ['🐙', '🐙', '🦊', '🦊'] },
      'each face once',
      'sharedFaces',
    ],
    [
      'a half used twice',
      {
        faces: [
          ['a', 'secret'],
          ['secret', 'b'],
        ],
      },
      /faces\[1]\[0].*twice.*faces\[0]\[1]/,
    ],
    ['a number that is also given as text', { faces: [5, '5'], sharedFaces: false }, 'twice'],
    ['a repeat in a layout', { faces: ['a', 'b', 'b'], layout: [1, 1, 2, 2] }, 'faces[2]', 'twice'],
    ['too few faces', { faces: numbered(7), rows: 4, columns: 4 }, '8 pairs', 'only 7', '7 × 2'],
    ['too few faces for pairs', { faces: numbered(7), pairs: 8 }, '8 pairs', 'only 7'],
    [
      '41 faces',
      { faces: numbered(41) },
      'A board holds at most 40 pairs, and there are 41 faces.',
    ],
    ['200 faces', { faces: numbered(200) }, '200 faces. Use the pairs option'],
    ['a grid of 50 pairs', { faces: numbered(50), rows: 10, columns: 10 }, 'too large', '10 × 8'],
    ['an odd grid', { faces: numbered(8), rows: 3, columns: 3 }, 'odd', '5 × 2'],
    [
      'rows that the cards do not fill',
      { faces: numbered(8), rows: 3 },
      '16 cards',
      '3 × 6',
      '4 × 4',
    ],
    ['columns that they do not fill', { faces: numbered(13), columns: 4 }, '7 × 4', '13 × 2'],
    [
      'a grid for other pairs',
      { faces: numbered(8), pairs: 6, rows: 4, columns: 4 },
      '12 cards',
      '4 × 3',
    ],
    ['no pairs', { faces: numbered(8), pairs: 0 }, 'pairs', '1 to 40'],
    ['41 pairs', { faces: numbered(50), pairs: 41 }, 'pairs', '1 to 40'],
    [
      'a layout of other pairs',
      { faces: numbered(8), layout: [0, 0], pairs: 2 },
      'layout',
      'pairs must be 1',
    ],
    [
      'a layout for another grid',
      { faces: numbered(8), layout: [0, 0], rows: 2, columns: 2 },
      '2 × 1',
    ],
    ['an index used once', { faces: numbered(8), layout: [0, 0, 1, 2] }, 'two of each'],
    ['an index used four times', { faces: ['a'], layout: [0, 0, 0, 0] }, 'two of each'],
    ['an index with no entry', { faces: numbered(2), layout: [0, 0, 2, 2] }, 'layout[2]', '0 to 1'],
    ['an empty layout', { faces: ['a'], layout: [] }, 'layout', '2 to 80'],
    ['a layout with a seed', { faces: ['a'], layout: [0, 0], seed: 1 }, 'layout', 'seed'],
    ['a layout with an Rng', { faces: ['a'], layout: [0, 0], rng: Math.random }, 'layout', 'rng'],
    ['sharedFaces as text', { faces: ['a'], sharedFaces: 'yes' }, 'sharedFaces'],
    ['a first player with no seat', { faces: ['a'], players: 1, firstPlayer: 1 }, 'firstPlayer'],
    ['points', { faces: ['a'], points: { pair: 2 } }, '"points"'],
    ['nine players', { faces: ['a'], players: 9 }, 'players'],
    ['a seed with an Rng', { faces: ['a'], seed: 1, rng: Math.random }, 'seed'],
  ])('refuses %s, naming the cause and no face', (_, options, ...parts) => {
    const message = expectRefusal(() => createConcentration(options), 'invalid-option', ...parts);
    expect(message).not.toContain('secret');
  });
});

describe('a word list with repeats', () => {
  // prettier-ignore
  const LISTS = [
    [[['manga', 'sleeve'], ['manga', 'mango'], ['gato', 'cat']]],
    [[['pie', 'foot'], ['tarta', 'pie'], ['sol', 'sun']]],
  ];

  it.each(LISTS)('gives its last entry and either one of the others: %j', (faces) => {
    const boardOf = (seed) =>
      createConcentration({ faces, pairs: 2, seed }).faces.toSorted().join();
    const expected = [0, 1].map((index) => [...faces[index], ...faces[2]].sort().join());
    expect(new Set(range(30).map(boardOf))).toEqual(new Set(expected));
  });

  it.each(LISTS)('says how many pairs it can give, if asked for more: %j', (faces) => {
    for (const options of [{}, { pairs: 3 }, { pairs: 9 }, { rows: 3, columns: 2 }]) {
      const deal = () => createConcentration({ faces, ...options });
      expectRefusal(deal, 'invalid-option', 'only 2 pairs', /faces\[1].*faces\[0]\[0]/);
    }
  });

  it('deals 8 pairs of 5,000 words with dozens of repeats, and has a par', () => {
    const faces = range(5000).map((at) => [`word ${at}`, `meaning ${at % 4950}`]);
    const game = createConcentration({ faces, pairs: 8, seed: 1 });
    expect([new Set(game.faces).size, game.version]).toEqual([16, 2]);
    expect(par(observe(game)).turns).toBeCloseTo(12.39, 2);
    expectRefusal(() => createConcentration({ faces }), 'invalid-option', 'at most 40 pairs');
  });

  it('is one group if its 10,000 entries form a chain', () => {
    const faces = range(10_000).map((at) => [at, at + 1]);
    expect(createConcentration({ faces, pairs: 1 }).faces).toHaveLength(2);
    expectRefusal(() => createConcentration({ faces, pairs: 2 }), 'invalid-option', 'only 1 pair ');
  });

  it('says that entries linked through others count as one, and offers pairs', () => {
    // prettier-ignore
    const faces = [['hora', 'hour'], ['hora', 'time'], ['tempo', 'time'], ['tempo', 'weather']];
    const parts = ['through other entries, count as one', 'only 1 pair ', 'the pairs option'];
    expectRefusal(() => createConcentration({ faces, pairs: 2 }), 'invalid-option', ...parts);
  });

  it('may be laid by a layout that avoids them, even with entries of one group', () => {
    const faces = [
      ['a', 'b'],
      ['b', 'c'],
      ['c', 'd'],
    ];
    expect(createConcentration({ faces, layout: [0, 0, 2, 2] }).faces).toEqual([...'abcd']);
  });

  it('keeps the deal of a seed', () => {
    const faces = [['a', 'b'], 'c', ['d', 'a'], 'e', ['e', 'f'], 'g'];
    expect(createConcentration({ faces, pairs: 3, seed: 1 }).faces.join('')).toMatchInlineSnapshot(
      `"agegbe"`,
    );
  });
});

describe('faces that look alike', () => {
  const tagOf = (letter) => String.fromCodePoint(0xe0000 + letter.codePointAt());
  const flagOf = (region) => `🏴${[...region].map(tagOf).join('')}\u{e007f}`;
  const listOf = (a, b) => [[a, 'dog'], [b, 'hound'], 'gato'];
  const laid = (a, b) =>
    createConcentration({ faces: listOf(a, b), sharedFaces: true, layout: [0, 0, 1, 1] });

  describe.each([
    ['a space at the end', 'cão', 'cão '],
    ['a decomposed letter', 'cão', 'ca\u0303o'],
    ['the mark of an emoji', '❤', '❤\ufe0f'],
    ['the mark of text', '❤', '❤\ufe0e'],
    ['a curly apostrophe', "l'eau", 'l’eau'],
    ['an apostrophe that curls the other way', "'tis", '‘tis'],
    ['an apostrophe that is a letter', "м'яч", 'м\u02bcяч'],
    ['a no-break space', 'le chat', 'le\u00a0chat'],
    ['more white space', 'le chat', '\tle \u2009\r\n\u0085chat'],
    ['a zero-width space between two spaces', 'le chat', 'le \u200b chat'],
    ['a byte-order mark', 'gata', '\ufeffga\ufeffta'],
    ['a soft hyphen before an accent', 'cão', 'ca\u00ad\u0303o'],
    ['a right-to-left mark', 'cão', 'cão\u200f'],
    ['a left-to-right mark and an Arabic letter mark', 'cão', '\u200ecão \u061c'],
    ['an embedding', 'cão', '\u202acão\u202c'],
    ['an isolate', 'cão', '\u2067cão\u2069'],
    ['a word joiner before an accent', 'cão', 'ca\u2060\u0303o'],
    ['the invisible operators', '2x', '2\u2061\u2062\u2063\u2064x'],
  ])('but for %s', (_, a, b) => {
    it('are never on one board, and each is dealt as given', () => {
      const boardOf = (seed) =>
        createConcentration({ faces: listOf(a, b), pairs: 2, seed }).faces.toSorted();
      const expected = [
        [a, 'dog', 'gato', 'gato'],
        [b, 'hound', 'gato', 'gato'],
      ];
      expect(new Set(range(30).map(boardOf).map(String))).toEqual(
        new Set(expected.map((board) => String(board.sort()))),
      );
    });

    it('are named as a repeat in a list that is too short without them, and in a layout', () => {
      for (const options of [{}, { layout: [0, 0, 1, 1] }]) {
        const deal = () => createConcentration({ faces: listOf(a, b), ...options });
        expectRefusal(deal, 'invalid-option', 'faces[1][0] is used twice, first as faces[0][0]');
      }
    });

    it('match with sharedFaces', () => {
      expect(play(laid(a, b), 0, 2).scores).toEqual([1, 0]);
    });
  });

  it.each([
    ['letter case', 'cão', 'Cão'],
    ['an accent', 'avó', 'avô'],
    ['a space between words', 'a roma', 'aroma'],
    ['a joiner', '👩💻', '👩\u200d💻'],
    ['a non-joiner', 'میخواهم', 'می\u200cخواهم'],
    ['the tags of the flags of England and Scotland', flagOf('gbeng'), flagOf('gbsct')],
    ['another variation selector', '葛', '葛\u{e0100}'],
    ['the first variation selector', '∩', '∩\ufe00'],
    ['a Mongolian selector', 'ᠠ', 'ᠠ\u180b'],
    ['a Hangul filler', 'ᄀ', 'ᄀ\u1160'],
    ['a full-width Hangul filler', '가', '가\u3164'],
  ])('do not include those that differ in %s', (_, a, b) => {
    expect(createConcentration({ faces: listOf(a, b) }).faces).toHaveLength(6);
    expect(play(laid(a, b), 0, 2).scores).toEqual([0, 0]);
  });
});

describe('advice on a grid', () => {
  it('works when it is followed', () => {
    const sizes = [undefined, 1, 2, 3, 5, 9];
    const tries = [1, 3, 7, 41].flatMap((count) =>
      sizes.flatMap((pairs) =>
        sizes.flatMap((rows) =>
          sizes.map((columns) => ({ faces: numbered(count), pairs, rows, columns })),
        ),
      ),
    );
    let followed = 0;
    for (const options of tries) {
      try {
        createConcentration(options);
      } catch ({ message }) {
        const [, rows, columns] = /(\d+) × (\d+) would fit/.exec(message) ?? [];
        if (!rows) continue;
        const grid = { rows: Number(rows), columns: Number(columns) };
        expect(createConcentration({ ...options, ...grid }).rules).toMatchObject(grid);
        followed++;
      }
    }
    expect(followed).toBeGreaterThan(100);
  });

  it('is not given for more pairs than there are faces', () => {
    const deal = () => createConcentration({ faces: numbered(3), pairs: 5 });
    expect(expectRefusal(deal, 'invalid-option', 'only 3')).not.toContain('×');
  });
});

describe('shared faces', () => {
  const laid = (faces) =>
    createConcentration({ faces, sharedFaces: true, layout: [0, 0, 1, 1, 2, 2] });
  const kindOf = (game, a, b) => view(flip(game, a, b)).pending.kind;
  const CARS = laid([
    ['carro', 'car'],
    ['automóvel', 'car'],
    ['gato', 'cat'],
  ]);

  it('let either car match either word', () => {
    expect([1, 3, 4, 5].map((other) => kindOf(CARS, 0, other))).toEqual([
      'pair',
      'pair',
      'none',
      'none',
    ]);
    expect([1, 3].map((other) => kindOf(CARS, 2, other))).toEqual(['pair', 'pair']);
  });

  it('let two sums with one answer match each other', () => {
    const game = laid([
      ['2 + 3', 5],
      ['1 + 4', 5],
      ['3 + 3', 6],
    ]);
    expect(game.faces).toEqual(['2 + 3', '5', '1 + 4', '5', '3 + 3', '6']);
    expect([kindOf(game, 0, 2), kindOf(game, 0, 4)]).toEqual(['pair', 'none']);
  });

  it('are noted in the game and its observation, whichever entries were drawn', () => {
    const faces = range(500).map((at) => [`word ${at}`, `meaning ${at % 490}`]);
    const game = createConcentration({ faces, sharedFaces: true, pairs: 8, seed: 1 });
    expect(new Set(game.board).size).toBe(8);
    expect([game.version, game.sharedFaces, observe(game).sharedFaces]).toEqual([3, true, true]);
    expect(createConcentration({ faces: ['a'], sharedFaces: false })).not.toHaveProperty(
      'sharedFaces',
    );
  });

  it('are played by memoryBot', () => {
    expect(botMove(flip(CARS, 0, 4, 2), memoryBot())).toBe(0);
  });

  it('are beyond the solver and perfectBot, also in a copy', () => {
    const { analyze, review } = createSolver();
    expectRefusal(() => analyze({ ...observe(CARS) }), 'unsupported-rules', 'sharedFaces');
    expectRefusal(() => review(CARS), 'unsupported-rules', 'sharedFaces');
    expectRefusal(() => botMove(CARS, perfectBot()), 'unsupported-rules', 'sharedFaces');
  });
});
