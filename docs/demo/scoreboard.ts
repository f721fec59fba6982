import type { Turn, View } from 'memoria-de-baralho';
import { find, setText } from './dom.js';
import type { Wording } from './wording.js';

function statusOf({ cells, revealed, pending, player, result }: View, words: Wording): string {
  if (result) {
    const verdict = result.winner === null ? words.draw : words.wins(words.name(result.winner));
    return `${verdict}: ${result.scores.toSorted((a, b) => b - a).join('–')}`;
  }
  const last = revealed.at(-1);
  if (last === undefined) return words.toPlay(words.name(player));
  const shown = words.shown(words.name(player), words.card(cells[last]!.card!));
  if (!pending) return shown;
  const kind = words.labels[pending.kind];
  return `${shown} ${kind.charAt(0).toUpperCase()}${kind.slice(1)}: ${words.points(pending.points)}.`;
}

export function drawScoreboard(table: View, lastTurn: Turn | undefined, words: Wording): void {
  const won = table.pending ? { player: table.player, points: table.pending.points } : lastTurn;
  document.querySelectorAll('.seat').forEach((plate, seat) => {
    const isCurrent = table.result ? table.result.leaders.includes(seat) : table.player === seat;
    plate.setAttribute('aria-current', String(isCurrent));
    setText(find('.name', plate), words.name(seat));
    setText(find('.score', plate), String(table.scores[seat]));
    setText(find('.gain', plate), won?.player === seat && won.points > 0 ? `+${won.points}` : '');
  });
  setText(find('#turns-left'), String(table.turnsLeft));
  // The eye sees where a card turned; a screen reader has to be told.
  const last = table.revealed.at(-1);
  setText(find('#status .unseen'), last === undefined ? '' : `${words.at(last)}. `);
  setText(find('#status .said'), statusOf(table, words));
  find('#status').classList.toggle('over', table.result !== null);
}
