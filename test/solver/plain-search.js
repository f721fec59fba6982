// The definition of a position's value, as a memoised search. It shares no code with the solver,
// and is JavaScript so that the benchmark can run it as it stands.
//
// A text has a digit for each card, suit by suit: 0 unseen, 1 or 2 copies located, 3 matched.
// With no turn limit, progress sets the turns left back to two, so two stalls in a row end the
// game.

const orders = (n) =>
  n === 0
    ? [[]]
    : orders(n - 1).flatMap((rest) =>
        [...Array(n).keys()].map((at) => rest.toSpliced(at, 0, n - 1)),
      );

function remember(memo, key, compute) {
  if (!memo.has(key)) memo.set(key, compute());
  return memo.get(key);
}

/** The value of a fresh game to the player on turn, after some turns were skipped. */
export function plainSearch(rules, objective, skips = 0) {
  const isEndless = rules.turnsPerPlayer === null;
  const ranks = new Set(rules.deck.map((card) => card[1])).size;
  const cards = [...rules.deck.keys()];
  const pairs = (rules.rows * rules.columns) / 2;
  const rankOrders = orders(ranks);
  const [knowledge, values] = [new Map(), new Map()];

  function knowing(text) {
    return remember(knowledge, text, () => {
      const having = (digits) => cards.filter((card) => digits.includes(text[card]));
      const suits = text.match(RegExp(`.{${ranks}}`, 'g'));
      const renamed = (order) => suits.map((suit) => order.map((rank) => suit[rank]).join(''));
      // One name for all knowledge that differs only in the names of suits and ranks.
      const name = rankOrders.map((order) => renamed(order).sort().join('')).sort()[0];
      const [unseen, twins, located, matched] = ['0', '1', '12', '3'].map(having);
      return { text, name, unseen, twins, located, matched, raised: [] };
    });
  }

  const raise = ({ text, raised }, card) =>
    (raised[card] ??= knowing(text.slice(0, card) + (+text[card] + 1) + text.slice(card + 1)));

  /** The best flip's value, where `then(known, card)` is the value once that card is up. */
  function bestFlip(known, up, then) {
    const { text, unseen, twins, located } = known;
    const choices = located.filter((card) => card !== up || text[card] === '2');
    const options = choices.map((card) => then(known, card));
    const newPlaces = 2 * (pairs - (cards.length - unseen.length));
    if (twins.length + newPlaces > 0) {
      const sum = (list) => list.reduce((total, card) => total + then(raise(known, card), card), 0);
      const fromNew = newPlaces > 0 ? (newPlaces * sum(unseen)) / unseen.length : 0;
      options.push((sum(twins) + fromNew) / (twins.length + newPlaces));
    }
    return Math.max(...options);
  }

  function endTurn(known, a, b, turns, lead, isNew) {
    const left = (used) => (isEndless && (isNew || a === b) ? 2 : turns - used);
    if (a !== b) {
      const sameSuit = Math.floor(a / ranks) === Math.floor(b / ranks);
      const points = sameSuit ? rules.points.suit : a % ranks === b % ranks ? rules.points.rank : 0;
      return -value(known, left(1), -(lead + points));
    }
    const [next, ahead] = [raise(known, a), lead + rules.points.pair];
    return rules.extraTurnOnMatch ? value(next, left(0), ahead) : -value(next, left(1), -ahead);
  }

  function value({ name, matched }, turns, lead) {
    if (turns === 0 || matched.length === pairs)
      return objective === 'win' ? Math.sign(lead) : lead;
    return remember(
      remember(values, name, () => new Map()),
      100 * lead + turns,
      () =>
        bestFlip(knowing(name), undefined, (afterFirst, a) =>
          bestFlip(afterFirst, a, (afterSecond, b) =>
            endTurn(afterSecond, a, b, turns, lead, afterSecond.text !== name),
          ),
        ),
    );
  }

  const found = value(
    knowing('0'.repeat(cards.length)),
    isEndless ? 2 : 2 * rules.turnsPerPlayer - skips,
    0,
  );
  return objective === 'win' ? (found + 1) / 2 : found;
}
