import type { Locale } from 'memoria-de-baralho/cards';
import { view } from 'memoria-de-baralho';
import { find, html } from './dom.js';
import type { Match } from './match.js';
import { chosenPlayers } from './settings.js';
import { wordingFor } from './wording.js';

function summaryOf({ game, players }: Match, locale: Locale): string {
  const words = wordingFor(locale, players ?? chosenPlayers());
  const { scores, turnsLeft } = view(game);
  const left = turnsLeft ? `${turnsLeft} ${words.turnsLeft(turnsLeft)}` : words.finished;
  return `${words.name(0)} ${scores.join('–')} ${words.name(1)}, ${left}`;
}

let drawn = '';

/** Lists the other stored matches. A list that has not changed is left alone, with its focus. */
export function drawEarlier(
  matches: readonly Match[],
  locale: Locale,
  onPick: (match: Match) => void,
): void {
  const summaries = matches.map((match) => summaryOf(match, locale));
  const content = JSON.stringify([matches.map(({ id }) => id), summaries]);
  if (content === drawn) return;
  drawn = content;
  find('#earlier').hidden = matches.length === 0;
  find('#earlier ul').replaceChildren(
    ...matches.map((match, index) => {
      const button = html('button', '', summaries[index]!);
      button.addEventListener('click', () => {
        onPick(match);
        find('.card[tabindex="0"]').focus();
      });
      return html('li', '', button);
    }),
  );
}
