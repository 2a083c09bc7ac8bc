import type { Term } from '@/lib/domain/search/query';
import type { Reading } from '@/lib/domain/search/word-forms';
import type { SqlParameters } from './columns';

// Conditions for the two indexes of the search text. They hold for every match, and for few others.

/** Stems that are all in one text. */
type Stems = string[];

/** How much of a compound the indexes are asked for. */
export type Lookup = 'every part' | 'first part';

/** Which characters make a trigram depends on the database's locale, so only plain ones are relied on. */
const hasTrigram = (word: string): boolean => /[a-z\d]{3}/.test(word);

export function pairsLookup(parameters: SqlParameters, words: string[]): string[] {
  if (words.some(hasTrigram)) return [];
  const pairs = words.flatMap((word) => {
    const characters = [...word];
    return characters.length === 1
      ? characters
      : characters.slice(1).map((second, index) => characters[index] + second);
  });
  return pairs.length > 0 ? [`pairs_in(search_text) @> ${parameters.add(pairs)}::text[]`] : [];
}

function stemsOf([first, ...others]: Reading, lookup: Lookup): Stems[] {
  if (!first) return [];
  // A stem of two trigrams is rare enough, and takes one scan where its forms would take several.
  if (first.forms && first.stem.length < 4) return first.forms.map((form) => [form]);
  return [(lookup === 'every part' ? [first, ...others] : [first]).map(({ stem }) => stem)];
}

const covers = (wider: Stems, other: Stems): boolean =>
  wider.every((part) => other.some((stem) => stem.includes(part)));

function widestOf(alternatives: Stems[]): Stems[] {
  return alternatives.reduce<Stems[]>(
    (kept, stems) =>
      kept.some((wider) => covers(wider, stems))
        ? kept
        : [...kept.filter((other) => !covers(stems, other)), stems],
    [],
  );
}

/** Those with a trigram come first, since they are quicker to check on a row. */
function alternativesOf({ readings }: Term, lookup: Lookup): Stems[] {
  const all = widestOf(readings.flatMap((reading) => stemsOf(reading, lookup)));
  return all.sort((a, b) => Number(b.some(hasTrigram)) - Number(a.some(hasTrigram)));
}

/** Whether only the index of pairs can find some of the word's matches. */
export function needsPairs(term: Term, lookup: Lookup): boolean {
  return alternativesOf(term, lookup).some((stems) => !stems.some(hasTrigram));
}

export function mayHaveText(parameters: SqlParameters, term: Term, lookup: Lookup): string {
  const lookUp = (stem: string): string[] =>
    hasTrigram(stem) ? [parameters.contains('search_text', stem)] : pairsLookup(parameters, [stem]);
  const conditions = alternativesOf(term, lookup).map((stems) =>
    stems.flatMap(lookUp).join(' and '),
  );
  return `(${conditions.join(' or ')})`;
}
