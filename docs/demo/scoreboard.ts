import type { Result, View } from 'memoria-de-baralho';
import { find, html, setText } from './dom.js';
import type { Wording } from './wording.js';

// It marks where a name goes in a sentence, so that the style can cut a long name short.
const NAME = '\n';

function statusOf({ cells, revealed, pending, result }: View, words: Wording): string {
  if (result) return `${result.winner === null ? words.draw : words.wins(NAME)}: `;
  const last = revealed.at(-1);
  if (last === undefined) return words.toPlay(NAME);
  const shown = words.shown(NAME, words.card(cells[last]!.card!));
  if (!pending) return shown;
  const kind = words.labels[pending.kind];
  return `${shown} ${kind.charAt(0).toUpperCase()}${kind.slice(1)}: ${words.points(pending.points)}.`;
}

function drawStatus(view: View, words: Wording): void {
  const [before = '', after] = statusOf(view, words).split(NAME);
  const name = after === undefined ? '' : words.name(view.result?.winner ?? view.player);
  const news = find('#status .news');
  // The same text again would be announced again.
  if (news.textContent === before + name + (after ?? '')) return;
  news.replaceChildren(before, html('span', 'who', name), after ?? '');
}

/** The winner's score comes first. */
export function finalScoreOf({ scores }: Result): string {
  return scores.toSorted((a, b) => b - a).join('–');
}

/** The points count as soon as the status tells of them, before the turn ends. */
export function shownScores({ scores, player, pending }: View): number[] {
  return scores.map((score, seat) => score + (seat === player ? (pending?.points ?? 0) : 0));
}

export function drawScoreboard(view: View, words: Wording): void {
  document.querySelectorAll('.seat').forEach((plate, seat) => {
    const isCurrent = view.result ? view.result.leaders.includes(seat) : view.player === seat;
    const score = shownScores(view)[seat]!;
    plate.setAttribute('aria-current', String(isCurrent));
    plate.classList.toggle('gaining', score > view.scores[seat]!);
    setText(find('.name', plate), words.name(seat));
    setText(find('.score', plate), String(score));
  });
  setText(find('#turns-left'), String(view.turnsLeft));
  setText(find('#turns-word'), words.turnsLeft(view.turnsLeft!));
  // The eye sees where a card turned; a screen reader has to be told.
  const last = view.revealed.at(-1);
  setText(find('#status .unseen'), last === undefined ? '' : `${words.at(last)}. `);
  drawStatus(view, words);
  setText(find('#status .final'), view.result ? finalScoreOf(view.result) : '');
  find('#status').classList.toggle('over', view.result !== null);
}
