import type { Locale } from 'memoria-de-baralho/cards';
import type { Level } from '../examples/opponents.js';
import { find } from './dom.js';
import { onOutsideChange, readJson, write } from './storage.js';

export interface Players {
  readonly opponent: Level | 'person';
  readonly firstName: string;
  readonly secondName: string;
}

export interface Settings extends Players {
  readonly locale: Locale;
  readonly theme: 'auto' | 'light' | 'dark';
  readonly hints: 'on' | 'off';
}

type Field = HTMLInputElement | HTMLSelectElement;

// The form is the home of the settings, and its options are the values that each may take.
const form = find<HTMLFormElement>('#settings');
const fields = [...form.querySelectorAll<Field>('[name]')];

// The name fields show a game under way, so the names for a new game are kept here.
let chosenNames = { firstName: '', secondName: '' };

function fill(values: Partial<Record<string, unknown>>): void {
  for (const field of fields) {
    const [before, value] = [field.value, values[field.name]];
    if (typeof value !== 'string' || value === before) continue;
    field.value = value;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = before;
  }
}

function storedSettings(): Record<string, unknown> {
  return { ...(readJson('settings') as object) };
}

export function currentSettings(): Settings {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value])) as unknown as Settings;
}

export function chosenPlayers(): Players {
  return { opponent: currentSettings().opponent, ...chosenNames };
}

export function showNames({ firstName, secondName }: Players): void {
  fill({ firstName, secondName });
}

/** The two names are chosen together, so that a new game never has one name from each of two pairs. */
function chooseShownNames(): typeof chosenNames {
  const { firstName, secondName } = currentSettings();
  return (chosenNames = { firstName, secondName });
}

function loadSettings(): void {
  fill({ ...chosenNames, ...storedSettings() });
  chooseShownNames();
}

/** `onChange` is told the name of the setting, if it was changed in this tab. */
export function openSettings(onChange: (name?: string) => void): void {
  /** Only the setting that changed is written, or both names, so that another tab's changes stay. */
  function change(name: string, value: string): void {
    fill({ [name]: value });
    const changes = name in chosenNames ? chooseShownNames() : { [name]: value };
    write('settings', { ...storedSettings(), ...changes });
    onChange(name);
  }

  fill({ opponent: 'medium', locale: navigator.language.slice(0, 2) });
  loadSettings();
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) =>
    change((target as Field).name, (target as Field).value),
  );
  find('#hints').addEventListener('click', () =>
    change('hints', currentSettings().hints === 'on' ? 'off' : 'on'),
  );
  onOutsideChange(() => {
    loadSettings();
    onChange();
  });
}
