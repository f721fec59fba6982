// The rules once more, as plainly as they can be put, sharing no code with the engine.

export function judge(a, b, points) {
  const [sameSuit, sameRank] = [a[0] === b[0], a[1] === b[1]];
  const kind = [
    ['none', 'rank'],
    ['suit', 'pair'],
  ][+sameSuit][+sameRank];
  return { kind, points: { ...points, none: 0 }[kind] };
}

export class Model {
  up = [];
  player = 0;
  over = false;

  constructor(rules, board) {
    this.rules = rules;
    this.table = [...board];
    this.scores = Array(rules.players).fill(0);
    this.turnsLeft = Array(rules.players).fill(rules.turnsPerPlayer ?? Infinity);
  }

  /** Like the other moves, it returns the code of the refusal, if there is one. */
  reveal(position) {
    if (this.over) return 'game-over';
    if (this.up.length === 2) return 'turn-complete';
    if (!(position in this.table)) return 'invalid-position';
    if (this.up.includes(position)) return 'already-revealed';
    if (this.table[position] === 'taken') return 'already-matched';
    this.up.push(position);
  }

  endTurn() {
    if (this.over) return 'game-over';
    if (this.up.length < 2) return 'turn-incomplete';
    const [first, second] = this.up.splice(0);
    const { kind, points } = judge(this.table[first], this.table[second], this.rules.points);
    this.scores[this.player] += points;
    if (kind === 'pair') this.table[first] = this.table[second] = 'taken';
    this.pass(kind === 'pair' && this.rules.extraTurnOnMatch);
  }

  skipTurn() {
    if (this.over) return 'game-over';
    if (this.up.length === 2) return 'turn-complete';
    this.up = [];
    this.pass(false);
  }

  pass(free) {
    if (!free) this.turnsLeft[this.player]--;
    this.over = this.table.every((card) => card === 'taken') || !this.turnsLeft.some(Boolean);
    if (!free && !this.over) this.player = (this.player + 1) % this.rules.players;
  }
}
