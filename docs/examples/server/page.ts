import { cardImage, cardName } from 'memoria-de-baralho/cards';
import { connect, type Screen } from './client.js';

const STATUSES = {
  connected: '',
  reconnecting: 'Reconnecting…',
  refused: 'This link has no seat in the game. Ask for yours again.',
};

const news = document.createElement('output');
const board = document.createElement('div');
const clock = document.createElement('p');
const connection = document.createElement('output');
document.body.replaceChildren(news, board, clock, connection);

function newsOf({ player, result, seat }: Screen): string {
  if (!result) return player === seat ? 'Your turn.' : `Player ${player + 1} to play.`;
  if (!result.leaders.includes(seat)) return 'You lose.';
  return result.winner === seat ? 'You win!' : 'You share the first place.';
}

function buttonFor(position: number): HTMLElement {
  const button = document.createElement('button');
  button.append(Object.assign(new Image(64), { draggable: false }));
  button.onclick = () => client.flip(position);
  return button;
}

function draw(screen: Screen): void {
  const { cells, rules, scores, seat } = screen;
  // The buttons are kept from one screen to the next, so that none is replaced under a finger.
  if (board.children.length !== cells.length)
    board.replaceChildren(...cells.map(({ position }) => buttonFor(position)));
  board.style.cssText = `display: grid; grid-template-columns: repeat(${rules.columns}, max-content)`;
  for (const { position, card } of cells) {
    const alt = `Card ${position + 1}, ${card ? cardName(card) : 'face down'}`;
    Object.assign(board.children[position]!.firstChild!, { src: cardImage(card), alt });
  }
  news.textContent = `You are player ${seat + 1}. ${scores.join(' – ')}. ${newsOf(screen)}`;
}

// The link that the server prints has its address and a token after the #.
const link = new URLSearchParams(location.hash.slice(1));
const client = connect(
  link.get('url') ?? 'http://127.0.0.1:8080',
  link.get('token') ?? '',
  draw,
  (status) => {
    connection.textContent = STATUSES[status];
  },
);
addEventListener('hashchange', () => location.reload());
setInterval(() => {
  const seconds = client.secondsLeft();
  clock.textContent = seconds === null ? '' : `${seconds} s`;
}, 250);
