import type { Term } from '@/lib/domain/search/query';
import type { Piece, Reading } from '@/lib/domain/search/word-forms';
import { containing, type SqlParameters } from './columns';

// Conditions for the two indexes of the search text. They hold for every match, and for few others.

/** Stems that are all in one text. */
type Stems = string[];

export interface Lookup {
  /** How much of a compound the indexes are asked for. */
  parts: 'every' | 'first';
  /** Whether the planner guesses how common each stem is, which takes it longer than many a search. */
  isEstimated: boolean;
}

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

/** A stem of one trigram is in too many words, so its forms are looked up. A longer one takes fewer scans. */
function formsOf({ stem, forms }: Piece): string[] {
  if (stem.length > 3) return [stem];
  // Nearly every listing has the trigrams of a word's edges, so only the bare stem keeps one.
  return forms.map((form) =>
    form.endsWith(`${stem} `) && hasTrigram(stem) ? `${stem} ` : form.trim(),
  );
}

function stemsOf([first, ...others]: Reading, { parts }: Lookup): Stems[] {
  if (!first) return [];
  if (others.length === 0) return formsOf(first).map((form) => [form]);
  return [(parts === 'every' ? [first, ...others] : [first]).map(({ stem }) => stem)];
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

/** Whether the index of pairs is asked for any part of the word. */
export function usesPairs(term: Term, lookup: Lookup): boolean {
  return !alternativesOf(term, lookup).flat().every(hasTrigram);
}

export function mayHaveText(parameters: SqlParameters, term: Term, lookup: Lookup): string {
  function lookUp(stem: string): string[] {
    if (!hasTrigram(stem)) return pairsLookup(parameters, [stem]);
    const pattern = parameters.add(containing(stem));
    return [`search_text like ${lookup.isEstimated ? pattern : `(select ${pattern}::text)`}`];
  }
  const conditions = alternativesOf(term, lookup).map((stems) =>
    stems.flatMap(lookUp).join(' and '),
  );
  return `(${conditions.join(' or ')})`;
}
