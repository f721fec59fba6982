import type { MatchKind } from 'memoria-de-baralho';

const en = {
  help: `Memória de Baralho: find pairs among 12 cards, in five turns each.
A pair scores 50 and stays up. The same suit scores 30, the same rank 20.

Usage: npm start -- [options]
  --bot easy|medium|hard|perfect   play first against a bot
  --seed TEXT                      deal the board of this seed
  --lang pt|en                     language (default en)
  --auto                           let the game play itself to the end
  --help                           show this

Type a place such as a1, or two such as a1 b3. Type hint for advice, quit to leave.`,
  player: (seat: number): string => `Player ${seat + 1}`,
  turnsLeft: 'turns left',
  prompts: ['first card', 'second card'],
  howToAnswer: 'Type a column a–c and a row 1–4, such as a1 or a1 b3; or hint, or quit.',
  faceUp: (place: string): string => `${place} is already face up. Choose a hidden card.`,
  twoCards: 'A turn shows two different cards.',
  kinds: {
    pair: 'a pair',
    suit: 'same suit',
    rank: 'same rank',
    none: 'no match',
  } satisfies Record<MatchKind, string>,
  points: 'points',
  pressEnter: 'Press Enter to go on.',
  solving: 'Solving the game',
  hint: 'Winning chance with perfect play (a draw counts half):',
  wins: (name: string): string => `${name} wins`,
  draw: 'It is a draw',
  worstFlips: 'The costliest flips:',
  flip: (turn: number, name: string, place: string, best: string, value: string): string =>
    `turn ${turn}, ${name} at ${place}: winning chance from ${best} to ${value}`,
  flawless: 'No flip cost any winning chance.',
  stopped: 'Game stopped.',
};

export type Text = typeof en;

const pt: Text = {
  help: `Memória de Baralho: encontre pares entre 12 cartas, em cinco jogadas cada um.
Um par vale 50 e fica à vista. O mesmo naipe vale 30, o mesmo valor 20.

Utilização: npm start -- [opções]
  --bot easy|medium|hard|perfect   jogar primeiro, contra o computador
  --seed TEXTO                     dar as cartas desta semente
  --lang pt|en                     língua (por omissão, en)
  --auto                           deixar o jogo jogar-se até ao fim
  --help                           mostrar isto

Escreva uma casa, como a1, ou duas, como a1 b3. Escreva dica para ter ajuda, sair para sair.`,
  player: (seat) => `Jogador ${seat + 1}`,
  turnsLeft: 'jogadas por fazer',
  prompts: ['primeira carta', 'segunda carta'],
  howToAnswer: 'Escreva uma coluna a–c e uma linha 1–4, como a1 ou a1 b3; ou dica, ou sair.',
  faceUp: (place) => `${place} já está à vista. Escolha uma carta tapada.`,
  twoCards: 'Uma jogada mostra duas cartas diferentes.',
  kinds: { pair: 'um par', suit: 'mesmo naipe', rank: 'mesmo valor', none: 'nada em comum' },
  points: 'pontos',
  pressEnter: 'Prima Enter para continuar.',
  solving: 'A resolver o jogo',
  hint: 'Probabilidade de ganhar com jogo perfeito (um empate vale metade):',
  wins: (name) => `Ganha o ${name}`,
  draw: 'Empate',
  worstFlips: 'As escolhas que mais custaram:',
  flip: (turn, name, place, best, value) =>
    `jogada ${turn}, ${name} em ${place}: probabilidade de ganhar de ${best} para ${value}`,
  flawless: 'Nenhuma escolha baixou a probabilidade de ganhar.',
  stopped: 'Jogo interrompido.',
};

export const TEXT = { en, pt };
