/**
 * What to play for.
 *
 * - `win`: the chance of winning, from 0 to 1. A draw counts as half a win.
 * - `margin`: the expected lead in points at the end of the game.
 *
 * @group Solving
 */
export type Objective = 'win' | 'margin';

/**
 * The search maximises the points banked plus the sign of the lead carried to the end. Playing to
 * win banks nothing; playing for margin banks everything, so it has only one lead to tell apart.
 */
export function banked(objective: Objective, points: number): number {
  return objective === 'margin' ? points : 0;
}

/** Turns what the search found for a position with this lead into the value that a caller sees. */
export function reported(objective: Objective, lead: number, value: number): number {
  // Summing chances can overshoot a certainty by a rounding error.
  return objective === 'margin' ? lead + value : Math.min(Math.max((value + 1) / 2, 0), 1);
}

/** The value, to the search, of a game that ends with this lead. */
export function outcomeOf(objective: Objective, lead: number): number {
  return objective === 'margin' ? lead : Math.sign(lead);
}
