/**
 * What to play for: `win` is P(win) + P(draw) / 2, and `margin` the expected final lead in points.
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
export function reported(objective: Objective, lead: number, worth: number): number {
  // Summing chances can overshoot a certainty by a rounding error.
  return objective === 'margin' ? lead + worth : Math.min(Math.max((worth + 1) / 2, 0), 1);
}
