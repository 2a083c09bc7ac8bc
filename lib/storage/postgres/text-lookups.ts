import type { Term } from '@/lib/domain/search/query';
import type { Reading } from '@/lib/domain/search/word-forms';
import type { SqlParameters } from './columns';
import type { Sql } from './transaction';

// Conditions for the two indexes of the search text. They hold for every match, and for few others.

/** Stems that are all in one text. */
type Stems = string[];

/** How much of a compound the indexes are asked for. */
export type Lookup = 'every part' | 'first part' | 'none';

const SAMPLE_SIZE = 500;
const COMMON_IN_SAMPLE = 20;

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

export function mayHaveText(parameters: SqlParameters, term: Term, lookup: Lookup): string[] {
  if (lookup === 'none') return [];
  const lookUp = (stem: string): string[] =>
    hasTrigram(stem) ? [parameters.contains('search_text', stem)] : pairsLookup(parameters, [stem]);
  const alternatives = widestOf(term.readings.flatMap((reading) => stemsOf(reading, lookup)));
  return [`(${alternatives.map((stems) => stems.flatMap(lookUp).join(' and ')).join(' or ')})`];
}

/**
 * The short words that many listings have. They are better not looked up, since the planner would
 * read row by row all the same, and working out a row's pairs takes a hundred times as long.
 */
export async function findCommon(sql: Sql, terms: Term[]): Promise<Term[]> {
  const short = terms.map(({ typed }) => typed).filter((word) => !hasTrigram(word));
  if (short.length === 0) return [];
  const common = await sql.query<{ word: string }>(
    `select word from unnest($1::text[]) as word,
       (select search_text from listings where shelved_at is not null
        order by shelved_at desc limit ${SAMPLE_SIZE}) sample
     where strpos(search_text, word) > 0 group by word having count(*) >= ${COMMON_IN_SAMPLE}`,
    short,
  );
  return terms.filter(({ typed }) => common.some(({ word }) => word === typed));
}
