import { find, setText } from './dom.js';
import type { Settings } from './settings.js';
import type { Text } from './text.js';
import type { Wording } from './wording.js';

export type Notice = keyof Text['notices'];

/** Draws what surrounds the game: its language, its theme and any notice. */
export function drawPage(settings: Settings, notice: Notice | undefined, words: Wording): void {
  document.documentElement.lang = settings.locale;
  document.documentElement.dataset.theme = settings.theme;
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    setText(element, words.labels[element.dataset.text as keyof Text['labels']]);
  }
  document.querySelectorAll<HTMLInputElement>('#settings input').forEach((field, seat) => {
    field.placeholder = words.player(seat);
  });
  find<HTMLInputElement>('[name=secondName]').disabled = settings.opponent !== 'person';
  setText(find('#notice'), notice ? words.notices[notice] : '');
}

export function drawProgress(fraction: number): void {
  find('#solving').hidden = fraction === 1;
  find<HTMLProgressElement>('progress').value = fraction;
}

/** Shows a link, selected and, where the browser allows it, copied; or hides the one shown. */
export function drawLink(link: string | undefined): void {
  const field = find<HTMLInputElement>('#link input');
  find('#link').hidden = link === undefined;
  field.value = link ?? '';
  if (link === undefined) return;
  field.focus();
  field.select();
  navigator.clipboard?.writeText(link).catch(() => undefined);
}
