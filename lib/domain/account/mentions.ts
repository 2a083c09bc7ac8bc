/** The runs of letters and digits in a text, in lower case. */
export function plainWordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A detail of letters alone, such as the username `velvet`, may be an ordinary word, and never counts. */
export function mentions(text: string, detail: string): boolean {
  const spaced = (words: string): string => ` ${plainWordsOf(words).join(' ')} `;
  return /\P{L}/u.test(detail) && spaced(text).includes(spaced(detail));
}
