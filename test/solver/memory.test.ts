import { expect, it } from 'vitest';
import { createGame } from '../../src/index.js';
import { listCounts } from '../../src/solver/counts.js';
import { knowledgeFor } from '../../src/solver/coverage.js';
import { range } from '../support/games.js';

const shapes = range(16).map((at) => [1 + (at >> 2), 1 + (at % 4)]);

// A solve takes its memory from this count, so a count that is too low would lose values.
it.each(shapes)(
  'the classes of %d suits × %d ranks are as many as were counted ahead',
  (suits, ranks) => {
    const deck = [...'cope'.slice(0, suits)].flatMap((suit) =>
      [...'akqj'.slice(0, ranks)].map((rank) => suit + rank),
    );
    for (const pairs of range(Math.min(deck.length, 6)).map((at) => at + 1)) {
      const knowledge = knowledgeFor(createGame({ deck, rows: 2, columns: pairs }).rules);
      const counted = listCounts(pairs)
        .map(knowledge.countClasses())
        .reduce((a, b) => a + b);
      expect([...knowledge.listClasses(2 * counted)]).toHaveLength(counted);
    }
  },
);
