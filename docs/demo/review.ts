import type { Result } from 'memoria-de-baralho';
import type { Lesson, Review } from './lessons.js';
import { find, html } from './dom.js';
import { betterChoicesOf, sentencesOf, shownCardOf } from './lesson-text.js';
import type { Line } from './line.js';
import { legendOf, plotOf } from './plot.js';
import { sideOf } from './side.js';
import type { Wording } from './wording.js';

/** The board as it was known before the flip, with the card shown and the better choices marked. */
function boardOf({ before, position, card, bestPositions }: Lesson): HTMLElement {
  const places = before.known.map((known, place) => {
    const shown = place === position ? card : known;
    const element = html('span', 'place', sideOf(shown));
    element.classList.toggle('chosen', place === position);
    element.classList.toggle('better', bestPositions.includes(place));
    element.classList.toggle('matched', before.matched.includes(place));
    element.classList.toggle('up', before.revealed.includes(place));
    return element;
  });
  const board = html('div', 'small-board', ...places);
  // The text beside it says the same.
  board.setAttribute('aria-hidden', 'true');
  return board;
}

/** A chance as it is printed, so that the printed loss is the difference of the printed chances. */
function rounded(chance: number): number {
  return Math.round(1000 * chance) / 1000;
}

function lineOf(line: Line, words: Wording): HTMLElement {
  return html('div', 'variation', ...sentencesOf(line, words).map((step) => html('p', '', step)));
}

function mistakeOf(lesson: Lesson, index: number, words: Wording): HTMLElement {
  const { before, player, loss, lines } = lesson;
  const [best, value] = [rounded(lesson.best), rounded(lesson.value)];
  const up = before.known[before.revealed[0] ?? -1];
  const when = words.flip(before.turns.length + 1, up);
  const bar = html('span', 'loss');
  bar.style.setProperty('--loss', String(loss));
  const text = html(
    'div',
    '',
    html(
      'h3',
      '',
      html('b', `key seat-${player}`, String(index + 1)),
      words.gaveUp(words.name(player), words.percent(best - value)),
    ),
    bar,
    html('p', '', when),
    html('p', 'chosen', words.showed(shownCardOf(lesson, words), words.percent(value))),
    lineOf(lines[0], words),
    html('p', 'better', words.better(betterChoicesOf(lesson, words), words.percent(best))),
    lineOf(lines[1], words),
  );
  return html('li', `seat-${player}`, boardOf(lesson), text);
}

export function drawReview(
  review: Review | undefined,
  result: Result | null,
  words: Wording,
): void {
  find('#review').hidden = find('#to-review').hidden = !review;
  // A loss too small to change the printed chance would read as no mistake at all.
  const mistakes =
    review?.lessons.filter(({ value, best }) => rounded(value) !== rounded(best)) ?? [];
  find('#mistakes').replaceChildren(
    ...mistakes.map((lesson, index) => mistakeOf(lesson, index, words)),
  );
  find('#flawless').hidden = mistakes.length > 0;
  if (!review || !result) return;
  const ending = result.leaders.includes(0) ? 1 / result.leaders.length : 0;
  find('#plot').replaceChildren(plotOf(review.flips, mistakes, ending, words));
  find('#legend').replaceChildren(...legendOf(words));
}

export function openReview(): void {
  find('#to-review').addEventListener('click', () => {
    find('#review').scrollIntoView();
    find('#review-title').focus({ preventScroll: true });
  });
}
