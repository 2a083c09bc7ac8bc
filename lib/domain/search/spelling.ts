import { distance } from 'fastest-levenshtein';
import { withoutDots } from '../catalog/search';
import { vocabularyOf } from './listing-text';
import { textMatcher } from './matching';
import { CATEGORY_TEXTS, typedWords, type Query, type Term } from './query';
import { inflectionsOf, isPlainWord } from './word-forms';

/** A slip leaves the beginning of a word or its end as they were. Both are without dots. */
export interface WordEnds {
  first: string;
  last: string;
}

/** How many of the catalogue's words with those ends are looked at, the commonest first. */
export const MOST_KNOWN_WORDS = 2000;

export function endsOf(word: string): WordEnds {
  const length = word.length >= 7 ? 3 : 2;
  const plain = withoutDots(word);
  return { first: plain.slice(0, length), last: plain.slice(-length) };
}

/** Numbers and codes are never guessed at. */
export function doubtfulTerms({ terms }: Query): Term[] {
  return terms.filter(
    ({ typed, categories }) => isPlainWord(typed) && typed.length >= 3 && categories.length === 0,
  );
}

const withStems = (word: string): string[] => [
  word,
  ...inflectionsOf(word).map(({ stem }) => stem),
];

/** Takes å, ä and ö from known words that the typed one starts or ends like, or has as its parts. */
function restoreDots(typed: string, known: string[]): string {
  const plain = withoutDots(typed);
  const stems = withStems(plain).filter((stem) => plain.startsWith(stem) && stem.length >= 4);
  let restored = typed;
  // The commonest word has the last say.
  for (const word of known.toReversed()) {
    const other = withoutDots(word);
    if (other === word || word.length < 4) continue;
    const start = plain.startsWith(other) ? other : stems.find((stem) => other.startsWith(stem));
    const end = plain.endsWith(other) ? other : other.endsWith(plain) && plain;
    if (start) restored = word.slice(0, start.length) + restored.slice(start.length);
    else if (end) restored = restored.slice(0, -end.length) + word.slice(-end.length);
  }
  return restored;
}

const sorted = (word: string): string => [...word].sort().join('');

/** Two letters that have changed places are one slip. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  return edits === 2 && sorted(one) === sorted(other) ? 1 : edits;
}

function nearestWord(typed: string, known: string[]): string | undefined {
  const others = known.map(withoutDots);
  for (const form of withStems(withoutDots(typed)).filter(({ length }) => length >= 4)) {
    // What is left without an ending is a guess already, so it has to be long to allow another.
    if (form.length < typed.length && form.length < 6) continue;
    const slips = others.map((other) => slipsBetween(form, other));
    const fewest = Math.min(...slips);
    if (fewest <= (form.length >= 8 ? 2 : 1)) return known[slips.indexOf(fewest)];
  }
  return undefined;
}

const CATEGORY_WORDS = [...vocabularyOf(CATEGORY_TEXTS.map(({ text }) => text).join(' '))];

/** The likeliest meaning of a word, given the catalogue's words with its ends. */
export function guessWord(term: Term, catalogueWords: string[]): string {
  const { typed } = term;
  const known = [...catalogueWords, ...CATEGORY_WORDS];
  if (known.includes(typed)) return typed;
  const dotted = known.find((word) => withoutDots(word) === withoutDots(typed));
  if (dotted) return dotted;
  if (textMatcher(term)(` ${known.join(' ')} `)) return typed;
  const restored = restoreDots(typed, known);
  return restored === typed ? (nearestWord(typed, known) ?? typed) : restored;
}

/** The query with each guess in its word's place, or null if that changes nothing. */
export function correctedQuery(text: string, guesses: Map<string, string>): string | null {
  const words = typedWords(text);
  const corrected = words.map((word) => guesses.get(word) ?? word);
  return corrected.some((word, index) => word !== words[index]) ? corrected.join(' ') : null;
}
