import type { CatalogEntry } from '../catalog/catalog-entry';
import { LINES, type Line } from './listing-text';
import type { Query, Term } from './query';

/** A listing gets the points if that line of its search text has one of the forms. */
export interface Merit {
  line: Line;
  forms: string[];
  points: number;
}

function meritsOfTerm({ typed, readings }: Term): Merit[] {
  const anyForm = readings.flatMap((pieces) => pieces.at(-1)?.forms ?? []);
  const wholeWord = [` ${typed} `];
  return [
    { line: 'title', forms: anyForm, points: 4 },
    { line: 'title', forms: [typed], points: 2 },
    { line: 'title', forms: wholeWord, points: 2 },
    { line: 'facts', forms: [typed], points: 3 },
    { line: 'description', forms: wholeWord, points: 1 },
  ];
}

/** What Best match goes by: the title before the facts and the description, and the very word first. */
export function meritsOf({ terms }: Query): Merit[] {
  return terms.flatMap(meritsOfTerm);
}

/** What can be bought comes first. Equals keep their order. */
export function byBestMatch(entries: CatalogEntry[], query: Query): CatalogEntry[] {
  const merits = meritsOf(query);
  return entries
    .map((entry) => {
      const lines = entry.text.split('\n');
      const earned = merits.filter(({ line, forms }) => {
        const text = lines[LINES.indexOf(line)] ?? '';
        return forms.some((form) => text.includes(form));
      });
      return { entry, points: earned.reduce((total, { points }) => total + points, 0) };
    })
    .sort((a, b) => Number(a.entry.isSold) - Number(b.entry.isSold) || b.points - a.points)
    .map(({ entry }) => entry);
}
