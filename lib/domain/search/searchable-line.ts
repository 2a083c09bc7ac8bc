import { fold } from '../catalog/search';

/** A percent sign, and the like, belongs to its word. */
const WITHIN_PUNCTUATION = /[\p{L}\p{N}\p{S}%#@](?:.*[\p{L}\p{N}\p{S}%#@])?/u;
const NOT_ONLY_LETTERS = /(?<![^ ])\p{L}*[^ \p{L}][^ ]*/gu;

/** Without the punctuation around it. */
export function bareWord(word: string): string {
  return WITHIN_PUNCTUATION.exec(word)?.[0] ?? '';
}

/** `(t-shirt)` is also `t-shirt`, `tshirt` and `shirt`, and `bh75b` is also `bh`. */
function spellingsOf(written: string): string[] {
  const bare = bareWord(written);
  const joined = /\p{L}-\p{L}/u.test(bare) ? [bare.replaceAll('-', '')] : [];
  const parts = bare.match(/\p{L}{2,}/gu) ?? [];
  return [bare, ...joined, ...parts].filter((word) => word && word !== written);
}

/**
 * The text folded, and then once more the words that touch punctuation or digits, so that each
 * stands between spaces. A word's edge is then a character to look for, which an index can do.
 */
export function searchableLine(text: string): string {
  const line = fold(text).replace(/[^\S ]/g, ' ');
  const spellings = new Set(line.match(NOT_ONLY_LETTERS)?.flatMap(spellingsOf));
  return ['', line, ...spellings, ''].join(' ');
}
