import { LIMITS } from '../limits';
import { countCharacters, tidyLine } from '../text';
import { recogniseCategory, recogniseCondition, recogniseVatRate } from './import-labels';
import type { Cells, ImportRow } from './import-row';

const RECOGNISERS = {
  category: recogniseCategory,
  condition: recogniseCondition,
  vatRate: recogniseVatRate,
};

export type ListedField = keyof typeof RECOGNISERS;
const LISTED_FIELDS = Object.keys(RECOGNISERS) as ListedField[];

/** What the seller decides in the dry run. A blank value decides nothing. */
export interface ImportChoices {
  forAll: Record<ListedField | 'location', string>;
  /** What each unknown value stands for, by its `key`. That goes before `forAll`. */
  meanings: Record<string, string>;
  shortensTitles: boolean;
}

export const NO_CHOICES: ImportChoices = {
  forAll: { location: '', category: '', condition: '', vatRate: '' },
  meanings: {},
  shortensTitles: false,
};

export interface UnknownValue {
  key: string;
  field: ListedField;
  value: string;
  rowCount: number;
}

const keyOf = (field: ListedField, value: string): string =>
  `${field}:${tidyLine(value).toLowerCase()}`;

/** The commonest first. */
export function findUnknownValues(rows: ImportRow[]): UnknownValue[] {
  const found = new Map<string, UnknownValue>();
  for (const { cells } of rows) {
    for (const field of LISTED_FIELDS) {
      const value = cells[field];
      if (!value) continue;
      const key = keyOf(field, value);
      const seen = found.get(key) ?? { key, field, value, rowCount: 0 };
      found.set(key, { ...seen, rowCount: seen.rowCount + 1 });
    }
  }
  return [...found.values()]
    .filter(({ field, value }) => !RECOGNISERS[field](value))
    .sort((a, b) => b.rowCount - a.rowCount);
}

export function hasLongTitle({ cells: { title = '' } }: ImportRow): boolean {
  return title.length > LIMITS.title && countCharacters(tidyLine(title)) > LIMITS.title;
}

/** Ends after a whole word, unless that would lose most of it. */
function shortened(title: string): string {
  const letters = [...tidyLine(title)];
  const lastSpace = letters.lastIndexOf(' ', LIMITS.title);
  const end = lastSpace > LIMITS.title / 2 ? lastSpace : LIMITS.title;
  return letters
    .slice(0, end)
    .join('')
    .replace(/[\s,;:|/\p{Pd}]+$/u, '');
}

export function applyChoices(rows: ImportRow[], choices: ImportChoices): ImportRow[] {
  const { forAll, meanings, shortensTitles } = choices;
  return rows.map((row) => {
    const cells: Cells = { ...row.cells };
    if (forAll.location.trim()) cells.location = forAll.location;
    for (const field of LISTED_FIELDS) {
      const chosen = meanings[keyOf(field, cells[field] ?? '')] || forAll[field];
      if (chosen) cells[field] = chosen;
    }
    if (shortensTitles && hasLongTitle(row)) cells.title = shortened(cells.title ?? '');
    return { ...row, cells };
  });
}
