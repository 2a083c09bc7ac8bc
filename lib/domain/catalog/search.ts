/**
 * Text in the form that searches compare: lower case, with accents dropped, except that å, ä and ö
 * are letters of their own.
 */
export function fold(text: string): string {
  return text
    .replace(/[´`]/g, "'")
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\s -~åäö]/gu, foldLetter);
}

function foldLetter(letter: string): string {
  if ('‘’ʼ'.includes(letter)) return "'";
  if (letter === 'ς') return 'σ';
  return letter.normalize('NFD').replace(/[\p{M}\p{Cf}]/gu, '');
}

/** Folded text as it is typed without a Swedish keyboard. */
export function withoutDots(folded: string): string {
  return folded.replace(/[åä]/g, 'a').replaceAll('ö', 'o');
}

export function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** A test for folded text: every word of the query must occur in it, in any order. */
export function wordMatcher(query: string): (folded: string) => boolean {
  const words = wordsOf(query);
  return (folded) => words.every((word) => folded.includes(word));
}

export interface SearchTerm {
  term: string;
  count: number;
  /** How many of those searches found nothing. */
  misses: number;
}
