import { type Cell, DEFAULT_RULES } from 'memoria-de-baralho';
import type { Snapshot } from 'memoria-de-baralho/controller';
import type { Analysis } from 'memoria-de-baralho/solver';
import { find, html } from './dom.js';
import { sideOf } from './side.js';
import type { Wording } from './wording.js';

const { rows, columns } = DEFAULT_RULES;
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -columns,
  ArrowDown: columns,
};

const buttons = Array.from({ length: rows * columns }, () =>
  html('button', 'card', sideOf(null), html('span', 'hint')),
);

/** Lays the buttons. They are never replaced or disabled, so the keyboard's focus stays put. */
export function openBoard(onPick: (position: number) => void): void {
  buttons.forEach((button, position) => {
    button.tabIndex = position === 0 ? 0 : -1;
    button.addEventListener('click', () => onPick(position));
    button.addEventListener('focus', () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[position + step]?.focus();
    });
  });
  find('#board').append(...buttons);
}

export function focusBoard(): void {
  buttons.find((button) => button.tabIndex === 0)!.focus();
}

function labelOf(
  { position, card, state }: Cell,
  chance: number | undefined,
  words: Wording,
): string {
  return [
    words.at(position),
    card ? words.card(card) : words.faceDown,
    ...(state === 'matched' ? [words.matched] : []),
    ...(chance === undefined ? [] : [words.chance(words.percent(chance))]),
  ].join(', ');
}

/** It is given a snapshot, so it has no face-down card to put in the page. */
export function drawBoard(snapshot: Snapshot, hints: Analysis | undefined, words: Wording): void {
  for (const cell of snapshot.cells) {
    const button = buttons[cell.position]!;
    if ((button.dataset.card ?? '') !== (cell.card ?? '')) {
      button.dataset.card = cell.card ?? '';
      button.firstChild!.replaceWith(sideOf(cell.card));
    }
    const chance = hints?.moves.find((move) => move.position === cell.position)?.value;
    const hint = find('.hint', button);
    hint.textContent = chance === undefined ? '' : words.percent(chance);
    // In a lost position no card is worth pointing to.
    const hasChance = chance !== undefined && words.percent(chance) !== words.percent(0);
    hint.classList.toggle('best', hasChance && chance === hints?.value);
    button.className = `card ${cell.state}`;
    button.setAttribute('aria-label', labelOf(cell, chance, words));
    button.setAttribute('aria-disabled', String(!snapshot.flippable.includes(cell.position)));
  }
}
