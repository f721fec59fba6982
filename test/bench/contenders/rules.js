// The standard game as a user would write it for the other contenders. Each runs in a process of
// its own, so sharing this file does not slow any of them.

export function setUp(board) {
  return {
    board,
    phase: 'first',
    player: 0,
    revealed: [],
    matched: [],
    scores: [0, 0],
    turns: [],
  };
}

export function judge(a, b) {
  if (a === b) return { kind: 'pair', points: 50 };
  if (a[0] === b[0]) return { kind: 'suit', points: 30 };
  if (a[1] === b[1]) return { kind: 'rank', points: 20 };
  return { kind: 'none', points: 0 };
}

export function revealed(state, position) {
  return {
    ...state,
    phase: state.phase === 'first' ? 'second' : 'review',
    revealed: [...state.revealed, position],
  };
}

export function ended(state) {
  const [first, second] = state.revealed;
  const { kind, points } = judge(state.board[first], state.board[second]);
  const matched = kind === 'pair' ? [...state.matched, first, second] : state.matched;
  const turns = [...state.turns, { player: state.player, positions: state.revealed, kind, points }];
  const over = turns.length === 10 || matched.length === 12;
  return {
    ...state,
    phase: over ? 'over' : 'first',
    player: over ? state.player : 1 - state.player,
    revealed: [],
    matched,
    scores: state.scores.map((score, player) => (player === state.player ? score + points : score)),
    turns,
  };
}

export function revealInDraft(draft, position) {
  draft.phase = draft.phase === 'first' ? 'second' : 'review';
  draft.revealed.push(position);
}

export function endInDraft(draft) {
  const [first, second] = draft.revealed;
  const { kind, points } = judge(draft.board[first], draft.board[second]);
  if (kind === 'pair') draft.matched.push(first, second);
  draft.turns.push({ player: draft.player, positions: [first, second], kind, points });
  draft.scores[draft.player] += points;
  draft.revealed = [];
  const over = draft.turns.length === 10 || draft.matched.length === 12;
  draft.phase = over ? 'over' : 'first';
  if (!over) draft.player = 1 - draft.player;
}
