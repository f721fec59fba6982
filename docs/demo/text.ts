import type { Locale } from 'memoria-de-baralho/cards';

const en = {
  // What `data-text` attributes name.
  labels: {
    docs: 'Docs',
    table: 'The table',
    turnsLeft: 'turns left',
    newGame: 'New game',
    hints: 'Hints',
    share: 'Share deal',
    solving: 'Solving the game…',
    link: 'This link deals the same cards',
    flawless: 'No flip cost any winning chance.',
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
  review: (name: string): string => `${name}: winning chance, flip by flip`,
  mistake: (flip: number, name: string, place: string, loss: string): string =>
    `Flip ${flip}, ${place}: ${name} gave up ${loss}.`,
  notices: {
    damaged: 'The saved game was damaged, so this is a new one.',
    unsaved: 'This browser is not saving the game, so a reload will lose it.',
    solverFailed: 'The solver and the bots could not run. Reload to try again.',
  },
};

export type Text = typeof en;

const pt: Text = {
  labels: {
    docs: 'Documentação',
    table: 'A mesa',
    turnsLeft: 'jogadas',
    newGame: 'Novo jogo',
    hints: 'Dicas',
    share: 'Partilhar',
    solving: 'A resolver o jogo…',
    link: 'Esta ligação dá as mesmas cartas',
    flawless: 'Nenhuma escolha baixou a probabilidade de ganhar.',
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
  review: (name) => `${name}: probabilidade de ganhar, carta a carta`,
  mistake: (flip, name, place, loss) => `Carta ${flip}, ${place}: ${name} perdeu ${loss}.`,
  notices: {
    damaged: 'O jogo guardado estava danificado, por isso este é novo.',
    unsaved: 'Este navegador não está a guardar o jogo; recarregar a página apaga-o.',
    solverFailed: 'As dicas e os robôs não arrancaram. Recarregue a página para tentar de novo.',
  },
};

export const TEXT: Record<Locale, Text> = { en, pt };
