import type { Card } from 'memoria-de-baralho';
import { cardName, type Locale, rankOf } from 'memoria-de-baralho/cards';
import type { Odds } from './line.js';

const en = {
  // What `data-text` attributes name.
  labels: {
    docs: 'Docs',
    table: 'The table',
    wayBack: 'Back to the last game',
    toReview: 'See the review',
    review: 'Review',
    earlier: 'Your other games',
    kept: 'This browser keeps every unfinished game, and the last ten finished ones.',
    copied: 'Link copied.',
    newGame: 'New game',
    hints: 'Hints',
    share: 'Share deal',
    solving: 'Solving the game…',
    link: 'This link deals the same cards',
    flawless: 'No flip cost a chance large enough to show.',
    judges:
      'The review judges each choice by what was known then, and not by its luck. Under each is the line that best play would follow, up to its first uncertain card.',
    keyUp: 'Gold: the first card of that turn.',
    keyMatched: 'Faded: a pair that had been taken.',
    settings: 'Players and looks',
    opponent: 'Opponent',
    person: 'Another person',
    easy: 'Easy bot',
    medium: 'Medium bot',
    hard: 'Hard bot',
    perfect: 'Perfect bot',
    firstName: 'First player',
    secondName: 'Second player',
    language: 'Language',
    theme: 'Theme',
    auto: 'Automatic',
    light: 'Light',
    dark: 'Dark',
    rulesTitle: 'How to play',
    pair: 'a pair',
    suit: 'same suit',
    rank: 'same rank',
    none: 'no match',
    rules:
      'Each player has five turns of two cards. A pair stays up. Other cards turn back, and ' +
      'anyone can score them again. A hint is your winning chance if both play perfectly from ' +
      'there, a draw counting half.',
    keys: 'Arrow keys move over the cards; Enter or Space turns one.',
  },
  player: (seat: number): string => `Player ${seat + 1}`,
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  faceDown: 'face down',
  matched: 'matched',
  chance: (percent: string): string => `winning chance ${percent}`,
  toPlay: (name: string): string => `${name} to play.`,
  shown: (name: string, card: string): string => `${name}: ${card}.`,
  points: (points: number): string => `${points} points`,
  wins: (name: string): string => `${name} wins`,
  draw: 'A draw',
  against: (first: string, second: string): string => `${first} against ${second}`,
  turnsLeft: (count: number): string => (count === 1 ? 'turn left' : 'turns left'),
  finished: 'finished',
  remove: 'Remove',
  undo: 'Removed. Undo',
  namesOfThis: 'These name the game on screen. For other players, press New game first.',
  namesOfNext: 'These name the players of the next game.',
  keepsOpponent: 'This game keeps its opponent. Your choice applies to the next game.',
  keepsPlayers: 'A finished game keeps its players. Your choice applies to the next game.',
  turnAxis: 'Turn',
  chanceAxis: 'Winning chance',
  chanceOf: (name: string): string => `Winning chance of ${name}`,
  mistakeBy: (name: string): string => `Mistake by ${name}`,
  markSize: 'A larger mark is a costlier mistake.',
  gaveUp: (name: string, loss: string): string => `${name} gave up ${loss}`,
  flip: (turn: number, up: Card | null | undefined): string =>
    up
      ? `Turn ${turn}, second card, after the ${cardName(up, 'en')}.`
      : `Turn ${turn}, first card.`,
  showed: (card: string, chance: string): string => `Showed: ${card}. Chance: ${chance}.`,
  better: (choices: string, chance: string): string => `Better: ${choices}. Chance: ${chance}.`,
  anyUnseen: 'any card not yet seen',
  both: (first: string, second: string): string => `${first} and ${second}`,
  lastPair: 'the last pair',
  turnedOut: (place: string, card: Card): string =>
    `an unseen card (${place}), which turned out to be the ${cardName(card, 'en')}`,
  unseenFirst: ({ twins, unseen }: Odds): string =>
    `an unseen card (${twins} of ${unseen} with a twin already seen)`,
  unseenSecond: (card: string, { twins, unseen }: Odds): string =>
    `${card}, then an unseen card (${twins} in ${unseen} to be its twin)`,
  notices: {
    damaged: 'A saved game was damaged, and could not be opened.',
    removed: 'The game that was here is no longer saved, so this is a new one.',
    unsaved: 'This browser is not saving the game, so a reload will lose it.',
  },
};

export type Text = typeof en;

const articleOf = (card: Card): string => (rankOf(card) === 'q' ? 'a' : 'o');

const pt: Text = {
  labels: {
    docs: 'Documentação',
    table: 'A mesa',
    wayBack: 'Voltar ao jogo anterior',
    toReview: 'Ver a análise',
    review: 'Análise',
    earlier: 'Os seus outros jogos',
    kept: 'Este navegador guarda todos os jogos por acabar, e os últimos dez terminados.',
    copied: 'Ligação copiada.',
    newGame: 'Novo jogo',
    hints: 'Dicas',
    share: 'Partilhar',
    solving: 'A resolver o jogo…',
    link: 'Esta ligação dá as mesmas cartas',
    flawless: 'Nenhuma escolha baixou de forma visível a probabilidade de ganhar.',
    judges:
      'A análise avalia cada escolha pelo que se sabia na altura, e não pela sorte. Por baixo de cada uma vem a melhor continuação, até à primeira carta incerta.',
    keyUp: 'Dourada: a primeira carta dessa jogada.',
    keyMatched: 'Esbatida: um par já feito.',
    settings: 'Jogadores e aspeto',
    opponent: 'Adversário',
    person: 'Outra pessoa',
    easy: 'Robô fácil',
    medium: 'Robô médio',
    hard: 'Robô difícil',
    perfect: 'Robô perfeito',
    firstName: 'Primeiro jogador',
    secondName: 'Segundo jogador',
    language: 'Língua',
    theme: 'Tema',
    auto: 'Automático',
    light: 'Claro',
    dark: 'Escuro',
    rulesTitle: 'Como se joga',
    pair: 'um par',
    suit: 'mesmo naipe',
    rank: 'mesmo valor',
    none: 'nada em comum',
    rules:
      'Cada jogador tem cinco jogadas de duas cartas. Um par fica à vista. As outras cartas voltam ' +
      'a ser tapadas, e qualquer um pode pontuar com elas de novo. Uma dica é a probabilidade de ' +
      'ganhar se ambos jogarem na perfeição a partir daí; um empate vale metade.',
    keys: 'As setas percorrem as cartas; Enter ou Espaço vira uma.',
  },
  player: (seat) => `Jogador ${seat + 1}`,
  place: (row, column) => `linha ${row}, coluna ${column}`,
  faceDown: 'tapada',
  matched: 'emparelhada',
  chance: (percent) => `probabilidade de ganhar ${percent}`,
  toPlay: (name) => `Joga ${name}.`,
  shown: (name, card) => `${name}: ${card}.`,
  points: (points) => `${points} pontos`,
  wins: (name) => `Ganha ${name}`,
  draw: 'Empate',
  against: (first, second) => `${first} contra ${second}`,
  turnsLeft: (count) => (count === 1 ? 'jogada restante' : 'jogadas restantes'),
  finished: 'terminado',
  remove: 'Apagar',
  undo: 'Apagado. Anular',
  namesOfThis:
    'Estes nomes são os do jogo em curso. Para outros jogadores, comece primeiro um novo jogo.',
  namesOfNext: 'Estes nomes são os do próximo jogo.',
  keepsOpponent: 'Este jogo mantém o seu adversário. A escolha vale para o próximo.',
  keepsPlayers: 'Um jogo terminado mantém os seus jogadores. A escolha vale para o próximo.',
  turnAxis: 'Jogada',
  chanceAxis: 'Probabilidade de ganhar',
  chanceOf: (name) => `Probabilidade de ${name} ganhar`,
  mistakeBy: (name) => `Erro de ${name}`,
  markSize: 'Quanto maior a marca, maior o erro.',
  gaveUp: (name, loss) => `${name} perdeu ${loss}`,
  flip: (turn, up) =>
    up
      ? `Jogada ${turn}, segunda carta, depois d${articleOf(up)} ${cardName(up, 'pt')}.`
      : `Jogada ${turn}, primeira carta.`,
  showed: (card, chance) => `Mostrou: ${card}. Probabilidade: ${chance}.`,
  better: (choices, chance) => `Melhor: ${choices}. Probabilidade: ${chance}.`,
  anyUnseen: 'qualquer carta ainda não vista',
  both: (first, second) => `${first} e ${second}`,
  lastPair: 'o último par',
  turnedOut: (place, card) =>
    `uma carta nova (${place}), que era ${articleOf(card)} ${cardName(card, 'pt')}`,
  unseenFirst: ({ twins, unseen }) => `uma carta nova (${twins} de ${unseen} com o par já visto)`,
  unseenSecond: (card, { twins, unseen }) =>
    `${card}, e depois uma carta nova (probabilidade de ${twins} em ${unseen} de ser o seu par)`,
  notices: {
    damaged: 'Um jogo guardado estava danificado, e não foi possível abri-lo.',
    removed: 'O jogo que estava aqui já não está guardado, por isso este é novo.',
    unsaved: 'Este navegador não está a guardar o jogo; recarregar a página apaga-o.',
  },
};

export const TEXT: Record<Locale, Text> = { en, pt };
