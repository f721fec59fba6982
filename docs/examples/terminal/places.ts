import { DEFAULT_RULES } from 'memoria-de-baralho';

export const COLUMNS = ['a', 'b', 'c'];

const PLACE = /([a-c]) *([1-4])|([1-4]) *([a-c])/g;

export function placeName(position: number): string {
  const { columns } = DEFAULT_RULES;
  return `${COLUMNS[position % columns]}${Math.floor(position / columns) + 1}`;
}

/** The positions in a line such as `a1`, `B 3` or `a1, 3b`; none if anything else is in it. */
export function readPlaces(line: string): number[] {
  const text = line.toLowerCase().replace(/[\s,;.]+/g, ' ');
  if (text.replace(PLACE, '').trim() !== '') return [];
  return [...text.matchAll(PLACE)].map((match) => {
    const [column, row] = [match[1] ?? match[4]!, match[2] ?? match[3]!];
    return (Number(row) - 1) * DEFAULT_RULES.columns + COLUMNS.indexOf(column);
  });
}
