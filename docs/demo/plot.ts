import type { FlipReview } from 'memoria-de-baralho/solver';
import type { Lesson } from './lessons.js';
import { html, svg } from './dom.js';
import type { Wording } from './wording.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [52, 306, 14, 144];

/** A mistake's mark. Its shape and colour tell the player, and its size how much was lost. */
function markOf(player: number, loss: number, label: string, x: number, y: number): SVGElement {
  const radius = 6 + 10 * Math.sqrt(loss);
  const side = 1.8 * radius;
  const shape =
    player === 0
      ? svg('circle', { r: radius })
      : svg('rect', { x: -side / 2, y: -side / 2, width: side, height: side });
  return svg(
    'g',
    { class: `mistake seat-${player}`, transform: `translate(${x} ${y})` },
    shape,
    svg('text', { y: 3.2 }, label),
  );
}

/** Plots the first player's chance before each flip and at the `ending`, and marks the mistakes. */
export function plotOf(
  flips: readonly FlipReview[],
  mistakes: readonly Lesson[],
  ending: number,
  words: Wording,
): SVGElement {
  const chances = [...flips.map(({ player, best }) => (player === 0 ? best : 1 - best)), ending];
  const x = (flip: number): number => LEFT + ((RIGHT - LEFT) * flip) / flips.length;
  const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;
  const levels = [0, 0.5, 1].flatMap((level) => [
    svg('line', { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
    svg('text', { x: LEFT - 20, y: y(level) + 3 }, words.percent(level)),
  ]);
  const turns = Array.from({ length: flips.length / 2 }, (_, turn) =>
    svg('text', { x: x(2 * turn), y: BOTTOM + 22 }, String(turn + 1)),
  );
  const axes = [
    svg('text', { class: 'axis', x: (LEFT + RIGHT) / 2, y: BOTTOM + 37 }, words.turnAxis),
    svg(
      'text',
      { class: 'axis', transform: `translate(10 ${y(0.5)}) rotate(-90)` },
      words.chanceAxis,
    ),
  ];
  const line = svg('polyline', {
    points: chances.map((chance, flip) => `${x(flip)},${y(chance)}`).join(' '),
  });
  const marks = mistakes.map(({ index, player, loss }, count) =>
    markOf(player, loss, String(count + 1), x(index), y(chances[index]!)),
  );
  const label = chances.map((chance) => words.percent(chance)).join('; ');
  const frame = { viewBox: '0 0 320 186', role: 'img', 'aria-label': label };
  return svg('svg', frame, ...levels, ...turns, ...axes, line, ...marks);
}

export function legendOf(words: Wording): HTMLElement[] {
  return [
    html('li', '', html('i', 'key line'), words.chanceOf(words.name(0))),
    ...[0, 1].map((seat) =>
      html('li', '', html('i', `key seat-${seat}`), words.mistakeBy(words.name(seat))),
    ),
    html('li', '', words.markSize),
  ];
}
