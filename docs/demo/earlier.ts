// The list of the other stored matches.
import { view } from 'memoria-de-baralho';
import type { Locale } from 'memoria-de-baralho/cards';
import { find, html, ignoreSecondTap } from './dom.js';
import { isFinished, type Match } from './match.js';
import { shownScores } from './scoreboard.js';
import { chosenPlayers } from './settings.js';
import { findMatch, removeMatch, startedMatches, storeMatch } from './shelf.js';
import { TEXT } from './text.js';
import { wordingFor } from './wording.js';

interface Earlier {
  /** Reads the stored matches again. That replays each of them, so it is not done at every draw. */
  readonly refresh: (current: Match) => void;
  readonly draw: (locale: Locale) => void;
  readonly isRemoved: (match: Match) => boolean;
}

function summaryOf(match: Match, locale: Locale): [string, string] {
  const { game, players, playedAt } = match;
  const words = wordingFor(locale, players ?? chosenPlayers());
  const current = view(game);
  const left = isFinished(match)
    ? words.finished
    : `${current.turnsLeft} ${words.turnsLeft(current.turnsLeft!)}`;
  return [
    `${words.against(words.name(0), words.name(1))}: ${shownScores(current).join('–')}, ${left}`,
    playedAt ? words.date(playedAt) : '',
  ];
}

export function openEarlier(onPick: (match: Match) => void, onChange: () => void): Earlier {
  // A removed match keeps its row until the page is left, so no other row slides under the finger.
  const removed = new Map<string, Match>();
  let matches: Match[] = [];
  let drawn = '';

  function refresh(current: Match): void {
    const stored = startedMatches();
    for (const { id } of stored) removed.delete(id);
    matches = [...stored, ...removed.values()]
      .filter(({ id }) => id !== current.id)
      .sort((a, b) => b.playedAt - a.playedAt || a.id.localeCompare(b.id));
  }

  function toggle(match: Match): void {
    if (!removed.has(match.id)) {
      // Another tab may have played on since the row was drawn.
      removed.set(match.id, findMatch(match.id) ?? match);
      removeMatch(match.id);
    } else if (storeMatch(removed.get(match.id)!)) {
      removed.delete(match.id);
    }
    onChange();
    const row = find('#earlier ul').children[matches.findIndex(({ id }) => id === match.id)];
    find('button', row).focus({ preventScroll: true });
  }

  /** The undo is not where Remove was, or a double tap would press both. */
  function rowOf(match: Match, locale: Locale): HTMLElement {
    const [score, date] = summaryOf(match, locale);
    const { remove: removeText, undo } = TEXT[locale];
    const isRemoved = removed.has(match.id);
    const main = isRemoved
      ? html('button', 'undo', html('s', '', `${score} `), html('small', '', undo))
      : html('button', 'pick', `${score} `, html('small', '', date));
    main.addEventListener('click', (click) => {
      ignoreSecondTap(click);
      if (isRemoved) toggle(match);
      else onPick(match);
    });
    const remove = html('button', 'remove', removeText);
    remove.setAttribute('aria-label', `${removeText}: ${score} ${date}`);
    remove.toggleAttribute('disabled', isRemoved);
    remove.addEventListener('click', () => toggle(match));
    return html('li', '', main, remove);
  }

  /** A list that has not changed is left alone, with its focus. */
  function draw(locale: Locale): void {
    const rows = matches.map((match) => [
      match.id,
      removed.has(match.id),
      summaryOf(match, locale),
    ]);
    const content = JSON.stringify(rows);
    if (content === drawn) return;
    drawn = content;
    find('#earlier').hidden = matches.length === 0;
    find('#earlier ul').replaceChildren(...matches.map((match) => rowOf(match, locale)));
  }

  return { refresh, draw, isRemoved: ({ id }) => removed.has(id) };
}
