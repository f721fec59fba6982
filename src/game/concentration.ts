import { throwConflict } from '../base/faults.js';
import { validateChoice, validateOptions, withDefaults } from '../base/values.js';
import { DECK } from '../cards/decks.js';
import { assertNoChance, type ChanceOptions, validateChance } from '../random/chance.js';
import { dealPictures, type PictureDeal } from '../rules/pictures.js';
import { groupsOf, repeatsIn } from '../rules/repeats.js';
import { startGame } from '../rules/setup.js';
import type { Game } from '../rules/state.js';
import { validateShape } from '../validation/board-shape.js';
import { describeRepeat, validateEntries, validateLayout } from '../validation/faces.js';
import { validateFirstPlayer, validateRules } from '../validation/game-options.js';
import { sealGame } from '../validation/save-format.js';

/**
 * The faces of a game of concentration, and any of its rules to change.
 *
 * @group Starting a game
 */
export interface ConcentrationOptions extends ChanceOptions {
  /**
   * From 1 to 10,000 entries, each of which makes a pair. An entry is a face, such as an emoji or an
   * image's URL, or two unlike halves, such as `['dog', 'cão']`. A face is a string of 1 to 100,000
   * characters, and a finite number is read as its text. Of entries that share a face, directly or
   * through others, a board has at most one, unless `sharedFaces` is given. Faces that look alike,
   * such as `'cão'` and `'cão '`, are one face.
   */
  readonly faces: readonly (string | number | readonly (string | number)[])[];
  /**
   * How many entries to draw at random, from 1 to 40. The default is as many as fit `rows` and
   * `columns` if both are given, and otherwise all of them.
   */
  readonly pairs?: number | undefined;
  /**
   * The board's height. Either of `rows` and `columns` sets the other. With neither, the grid is the
   * most nearly square one that has no gap.
   */
  readonly rows?: number | undefined;
  /** The board's width. With neither side given, it is no more than the height. */
  readonly columns?: number | undefined;
  /**
   * A given board, in place of `seed` and `rng`: for each position, the index of an entry in `faces`.
   * An index that is used appears exactly twice, and its first half lies at the earlier position.
   */
  readonly layout?: readonly number[] | undefined;
  /**
   * Whether any two cards of equal value match, as sums with one answer do. The entries laid that
   * share a face, directly or through others, form a group, and any two cards of a group are a pair.
   * The default is `false`. For a word list, use `pairs` instead.
   */
  readonly sharedFaces?: boolean | undefined;
  /** The seat that plays first, counting from 0. The default is 0. */
  readonly firstPlayer?: number | undefined;
  /** How many players there are, from 1 to 8. The default is 2. */
  readonly players?: number | undefined;
  /** How many turns each player has, from 1 to 1000. The default is `null`, for no limit. */
  readonly turnsPerPlayer?: number | null | undefined;
  /** Whether a pair uses up no turn, so that its finder goes again. The default is `true`. */
  readonly extraTurnOnMatch?: boolean | undefined;
}

// prettier-ignore
const OPTION_KEYS = [
  'faces', 'pairs', 'rows', 'columns', 'layout', 'sharedFaces', 'firstPlayer',
  'players', 'turnsPerPlayer', 'extraTurnOnMatch', 'seed', 'rng',
];
const CLASSIC_TURNS = { players: 2, turnsPerPlayer: null, extraTurnOnMatch: true };
const CLASSIC_POINTS = { pair: 1, suit: 0, rank: 0 };

function validateDealOptions(options: unknown): PictureDeal {
  const given = validateOptions(options, OPTION_KEYS);
  const { sharedFaces: shared = false } = given;
  const sharedFaces = validateChoice(shared, 'sharedFaces', [true, false]);
  const entries = validateEntries(given.faces);
  const layout =
    given.layout === undefined ? undefined : validateLayout(given.layout, entries.length);
  if (layout) assertNoChance(given, 'layout');
  const repeats = sharedFaces ? [] : repeatsIn(entries, layout);
  const groups = groupsOf(entries, repeats);
  const repeat = repeats[0] && describeRepeat(entries, repeats[0]);
  if (layout && repeat) throwConflict(`The layout has a face twice: ${repeat}`);
  const supply = { faces: entries.length, most: groups.length, repeat };
  const { rows, columns } = validateShape(given, supply, layout && layout.length / 2);
  const deck = DECK.slice(0, (rows * columns) / 2);
  const turns = withDefaults(given, CLASSIC_TURNS);
  const rules = validateRules({ ...turns, rows, columns, deck, points: CLASSIC_POINTS });
  const firstPlayer = validateFirstPlayer(given.firstPlayer, rules);
  return { rules, firstPlayer, entries, groups, layout, sharedFaces, rng: validateChance(given) };
}

/**
 * Deals a game of classic concentration with your own pictures or words.
 *
 * By default two players score a point for a pair and go again, until the board is clear.
 *
 * @param options - The faces, the rules to change, and where the deal comes from.
 * @returns An ordinary {@link Game}, before its first move. Its {@link view} has a `face` in each
 * cell that is up.
 * @throws `invalid-option` if the list cannot fill the board without repeating a face, the cards do
 * not fill the grid, the board would hold over 40 pairs, or another option is wrong; `invalid-rng`
 * if `rng` returns a number outside [0, 1).
 * @example
 * ```ts
 * import { createConcentration, reveal, view } from 'memoria-de-baralho';
 *
 * const game = createConcentration({ faces: ['🐙', '🦊', ['dog', 'cão']], seed: 1 });
 * view(reveal(game, 0)).cells[0]?.face; // => '🐙'
 * ```
 * @group Starting a game
 */
export function createConcentration(options: ConcentrationOptions): Game {
  return sealGame(startGame(dealPictures(validateDealOptions(options))));
}
