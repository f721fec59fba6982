import { find, setText } from './dom.js';
import type { Players, Settings } from './settings.js';
import type { Text } from './text.js';
import type { Wording } from './wording.js';

export type Notice = keyof Text['notices'];

/** Draws what surrounds the game: its language, its theme, the settings and any notices. */
export function drawPage(
  settings: Settings,
  playing: Players,
  isOver: boolean,
  notices: ReadonlySet<Notice>,
  words: Wording,
): void {
  document.documentElement.lang = settings.locale;
  document.documentElement.dataset.theme = settings.theme;
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    setText(element, words.labels[element.dataset.text as keyof Text['labels']]);
  }
  document.querySelectorAll<HTMLInputElement>('[name$=Name]').forEach((field, seat) => {
    field.placeholder = words.player(seat);
  });
  find<HTMLInputElement>('[name=secondName]').disabled = ![settings, playing].some(
    ({ opponent }) => opponent === 'person',
  );
  find('#hints').setAttribute('aria-pressed', String(settings.hints === 'on'));
  setText(find('#names-for'), isOver ? words.namesOfNext : words.namesOfThis);
  const keys = Object.keys(playing) as (keyof Players)[];
  find('#next-game').hidden = keys.every((key) => playing[key] === settings[key]);
  setText(find('#next-game'), isOver ? words.keepsPlayers : words.keepsOpponent);
  setText(find('#notice'), [...notices].map((notice) => words.notices[notice]).join(' '));
}

export function drawProgress(fraction: number): void {
  find('#solving').hidden = fraction === 1;
  find<HTMLProgressElement>('progress').value = fraction;
}

/** Shows a link, selected. If the browser lets it be copied, it says that it was. */
export async function shareLink(link: string): Promise<void> {
  const field = find<HTMLInputElement>('#link input');
  find('#link').hidden = false;
  field.value = link;
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    find('#copied').hidden = false;
  } catch {
    find('#copied').hidden = true;
  }
  find('.extras').scrollIntoView({ block: 'nearest' });
}

export function hideLink(): void {
  find('#link').hidden = find('#copied').hidden = true;
}
