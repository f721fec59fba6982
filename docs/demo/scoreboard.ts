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

function drawStatus(table: View, words: Wording): void {
  const [before = '', after] = statusOf(table, words).split(NAME);
  const name = after === undefined ? '' : words.name(table.result?.winner ?? table.player);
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

export function drawScoreboard(table: View, words: Wording): void {
  document.querySelectorAll('.seat').forEach((plate, seat) => {
    const isCurrent = table.result ? table.result.leaders.includes(seat) : table.player === seat;
    const score = shownScores(table)[seat]!;
    plate.setAttribute('aria-current', String(isCurrent));
    plate.classList.toggle('gaining', score > table.scores[seat]!);
    setText(find('.name', plate), words.name(seat));
    setText(find('.score', plate), String(score));
  });
  setText(find('#turns-left'), String(table.turnsLeft));
  setText(find('#turns-word'), words.turnsLeft(table.turnsLeft!));
  // The eye sees where a card turned; a screen reader has to be told.
  const last = table.revealed.at(-1);
  setText(find('#status .unseen'), last === undefined ? '' : `${words.at(last)}. `);
  drawStatus(table, words);
  setText(find('#status .final'), table.result ? finalScoreOf(table.result) : '');
  find('#status').classList.toggle('over', table.result !== null);
}
