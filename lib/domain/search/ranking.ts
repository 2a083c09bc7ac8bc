import type { CatalogEntry } from '../catalog/catalog-entry';
import { LINES, type Line } from './listing-text';
import type { Query, Term } from './query';
import { WORD_END, WORD_START, type Piece } from './word-forms';

/** A listing gets the points if that line of its search text has the pattern. */
export interface Merit {
  line: Line;
  pattern: string;
  points: number;
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const patternOf = ({ stem, pattern }: Piece): string => pattern ?? literal(stem);

function meritsOfTerm({ typed, readings }: Term): Merit[] {
  const anyForm = readings.flatMap((pieces) => pieces.slice(-1).map(patternOf)).join('|');
  const wholeWord = WORD_START + literal(typed) + WORD_END;
  return [
    { line: 'title', pattern: anyForm, points: 4 },
    { line: 'title', pattern: literal(typed), points: 2 },
    { line: 'title', pattern: wholeWord, points: 2 },
    { line: 'facts', pattern: literal(typed), points: 3 },
    { line: 'description', pattern: wholeWord, points: 1 },
  ];
}

/** What Best match goes by: the title before the facts and the description, and the very word first. */
export function meritsOf({ terms }: Query): Merit[] {
  return terms.flatMap(meritsOfTerm);
}

/** What can be bought comes first. Equals keep their order. */
export function byBestMatch(entries: CatalogEntry[], query: Query): CatalogEntry[] {
  const merits = meritsOf(query).map(({ line, pattern, points }) => ({
    line: LINES.indexOf(line),
    shape: new RegExp(pattern),
    points,
  }));
  return entries
    .map((entry) => {
      const lines = entry.text.split('\n');
      const earned = merits.filter(({ line, shape }) => shape.test(lines[line] ?? ''));
      return { entry, points: earned.reduce((total, { points }) => total + points, 0) };
    })
    .sort((a, b) => Number(a.entry.isSold) - Number(b.entry.isSold) || b.points - a.points)
    .map(({ entry }) => entry);
}
