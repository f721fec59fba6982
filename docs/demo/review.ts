import type { Result } from 'memoria-de-baralho';
import type { FlipReview } from 'memoria-de-baralho/solver';
import { find, html, svg } from './dom.js';
import type { Wording } from './wording.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [40, 310, 10, 140];

/** Plots the first player's chance before each flip and at the end, and marks the given flips. */
function plotOf(chances: number[], marked: number[], words: Wording): SVGElement {
  const x = (flip: number): number => LEFT + ((RIGHT - LEFT) * flip) / (chances.length - 1);
  const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;
  const levels = [0, 0.5, 1].flatMap((level) => [
    svg('line', { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
    svg('text', { x: 16, y: y(level) + 3 }, words.percent(level)),
  ]);
  const ticks = [1, 5, 10, 15, 20]
    .filter((flip) => flip < chances.length)
    .map((flip) => svg('text', { x: x(flip - 1), y: BOTTOM + 19 }, String(flip)));
  const line = svg('polyline', {
    points: chances.map((chance, at) => `${x(at)},${y(chance)}`).join(' '),
  });
  const marks = marked.map((flip, index) =>
    svg(
      'g',
      { class: 'mistake', transform: `translate(${x(flip)} ${y(chances[flip]!)})` },
      svg('circle', { r: 6.5 }),
      svg('text', { y: 3.2 }, String(index + 1)),
    ),
  );
  const label = chances.map((chance) => words.percent(chance)).join('; ');
  const frame = { viewBox: '0 0 320 164', role: 'img', 'aria-label': label };
  return svg('svg', frame, ...levels, ...ticks, line, ...marks);
}

export function drawReview(
  flips: readonly FlipReview[] | undefined,
  result: Result | null,
  words: Wording,
): void {
  find('#review').hidden = !flips;
  if (!flips || !result) return;
  const ending = result.leaders.includes(0) ? 1 / result.leaders.length : 0;
  const chances = [...flips.map(({ player, best }) => (player === 0 ? best : 1 - best)), ending];
  const mistakes = [...flips.keys()].filter((index) => flips[index]!.loss > 0);
  find('#review-title').textContent = words.review(words.name(0));
  find('#plot').replaceChildren(plotOf(chances, mistakes, words));
  find('#flawless').hidden = mistakes.length > 0;
  find('#mistakes').replaceChildren(
    ...mistakes.map((index) => {
      const { player, position, loss } = flips[index]!;
      const lost = loss < 0.001 ? `< ${words.percent(0.001)}` : words.percent(loss);
      return html('li', '', words.mistake(index + 1, words.name(player), words.at(position), lost));
    }),
  );
}
