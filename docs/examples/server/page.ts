import type { Cell } from 'memoria-de-baralho';
import { buttonStyleOf, gridOf, imageOf, labelOf, statusOf } from '../words.js';
import { connect, type Screen } from './client.js';

const STATUSES = {
  connected: '',
  reconnecting: 'Reconnecting…',
  refused: 'This link has no seat in the game. Ask for yours again.',
};

const score = document.createElement('p');
const board = document.createElement('div');
const news = document.createElement('output');
const clock = document.createElement('p');
document.body.replaceChildren(score, board, news, clock);

function absencesIn({ bots, moved, present }: Screen): string[] {
  return present.flatMap((isPresent, seat) => {
    if (isPresent || bots[seat]) return [];
    return `Player ${seat + 1} ${moved[seat] ? 'has lost the connection' : 'is not connected'}.`;
  });
}

function waitOf({ paused, player, seat, waitingFor }: Screen): string {
  if (paused) return 'The game is paused.';
  if (waitingFor === 'review') return 'Two cards are up.';
  if (waitingFor === 'bot') return 'Waiting for the computer.';
  return player === seat ? 'Your turn.' : `Waiting for player ${player + 1}.`;
}

function newsOf(screen: Screen): string {
  const { result, seat } = screen;
  if (!result) return [waitOf(screen), ...absencesIn(screen)].join(' ');
  if (result.scores.length === 1) return 'The game is over.';
  if (!result.leaders.includes(seat)) return 'You lose.';
  return result.winner === seat ? 'You win!' : 'You share the first place.';
}

function buttonFor({ position }: Cell): HTMLElement {
  return Object.assign(document.createElement('button'), { onclick: () => client.flip(position) });
}

function drawCell(cell: Cell): void {
  const button = board.children[cell.position] as HTMLElement;
  button.setAttribute('aria-label', labelOf(cell));
  button.style.cssText = '';
  Object.assign(button.style, buttonStyleOf(cell));
  const image = imageOf(cell);
  if (!image) return button.replaceChildren(cell.face!);
  if (!button.firstElementChild) button.replaceChildren(new Image());
  const { style, ...attributes } = image;
  Object.assign(Object.assign(button.querySelector('img')!, attributes).style, style);
}

function draw(screen: Screen): void {
  // The buttons are kept from one screen to the next, so that none is replaced under a finger.
  if (board.children.length !== screen.cells.length)
    board.replaceChildren(...screen.cells.map(buttonFor));
  Object.assign(board.style, gridOf(screen));
  screen.cells.forEach(drawCell);
  score.textContent = `You are player ${screen.seat + 1}. ${statusOf(screen)}`;
  news.textContent = newsOf(screen);
}

// The link that the server prints has its address and a token after the #.
const link = new URLSearchParams(location.hash.slice(1));
const client = connect(
  link.get('url') ?? 'http://127.0.0.1:8080',
  link.get('token') ?? '',
  draw,
  (status) => {
    news.textContent = STATUSES[status];
  },
);
addEventListener('hashchange', () => location.reload());
setInterval(() => {
  const seconds = client.secondsLeft();
  clock.textContent = seconds === null ? '' : `${seconds} s`;
}, 250);
