export type Redact = (text: string) => string;

/** The runs of letters and digits in a text, in lower case. */
export function plainWordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Blanks out the given words wherever they stand whole, in any letter case. */
export function redactor(words: string[]): Redact {
  const alternatives = [...new Set(words)]
    // A short plain word, such as the username `och`, would take ordinary sentences with it.
    .filter((word) => word.length >= 4 || /[\d_]/.test(word))
    // Longest first, so that an e-mail address goes whole and not just the username in it.
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s+'));
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${alternatives.join('|')})(?![\\p{L}\\p{N}])`,
    'giu',
  );
  return (text) => text.replace(pattern, '[…]');
}
