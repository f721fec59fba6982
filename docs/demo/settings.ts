import type { Locale } from 'memoria-de-baralho/cards';
import type { Level } from '../examples/opponents.js';
import { find } from './dom.js';
import { read, write } from './storage.js';

export interface Settings {
  readonly opponent: Level | 'person';
  readonly firstName: string;
  readonly secondName: string;
  readonly locale: Locale;
  readonly theme: 'auto' | 'light' | 'dark';
}

// The form is the one home of the settings, and its options are the values that each may take.
const form = find<HTMLFormElement>('#settings');
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];

function fill(values: Partial<Record<string, unknown>>): void {
  for (const field of fields) {
    const [before, value] = [field.value, values[field.name]];
    if (typeof value !== 'string') continue;
    field.value = value;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = before;
  }
}

export function currentSettings(): Settings {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value])) as unknown as Settings;
}

export function openSettings(onChange: () => void): void {
  fill({ opponent: 'medium', locale: navigator.language.slice(0, 2) });
  try {
    fill(JSON.parse(read('settings') ?? '{}') as Record<string, unknown>);
  } catch {
    // Damaged settings leave the defaults in place.
  }
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', () => {
    write('settings', currentSettings());
    onChange();
  });
}
