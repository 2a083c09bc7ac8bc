import { fold } from '../catalog/search';

const SPELT_OUT = new Map(Object.entries({ small: 's', medium: 'm', large: 'l' }));

/** Written before a size: `storlek M`, `stl. 38`. */
export const SIZE_WORD = /^(?:storlek|strl|stl|size)$/;

/** Such a word can be nothing but a size: `M`, `2XL`, `75B`. */
const PLAIN_SIZE = /^(?:x{0,4}[sl]|m|[2-5]x[sl]|(?:[6-9]|1[01])[05][a-k]{1,2})$/;

/** One spelling for each size: `2XL` is `xxl`, and `Medium` is `m`. */
function sizeToken(word: string): string {
  return SPELT_OUT.get(word) ?? word.replace(/^([2-5])x/, (_, count: string) => 'x'.repeat(+count));
}

/** Folded text with each size as one word, apart from the word before it: `stl.75 b` is `stl 75b`. */
export function withWholeSizes(folded: string): string {
  return folded
    .replace(/\b(storlek|strl|stl|size)(?:[.:]|(?=\d))/g, '$1 ')
    .replace(/\b(?:(x{1,4})|extra)[ -]?(l(?=arge)|s(?=mall))....\b/g, (_, x = 'x', end) => x + end)
    .replace(/\b([6-9][05]) ([a-fh]|dd)(?![\p{L}\d])/gu, '$1$2')
    .replace(/(?<![\p{L}\d])([a-h])([6-9][05])\b/gu, '$2$1');
}

/** `S/M` is both `s` and `m`, and `10 m` is a length. */
export function sizeTokens(size: string): string[] {
  const text = withWholeSizes(fold(size)).replace(/^([12]?\d(?:[.,]\d+)?) [ml]$/, '$1');
  return (text.match(/[\p{L}\d]+(?:[.,]\d+)?/gu) ?? []).map((word) =>
    sizeToken(word.replace(',', '.')),
  );
}

/** After a number, `m` and `l` are units, as is the `g` of `100g`. */
export function isPlainSize(word: string, before = ''): boolean {
  if (SIZE_WORD.test(before))
    return /^\d|^[a-z]$/.test(word) || SPELT_OUT.has(word) || isPlainSize(word);
  if (/^\d+(?:[.,]\d+)?$/.test(before) && word.length === 1 && word !== 's') return false;
  const parts = word.split(/[/-]/);
  return parts.every((part) => PLAIN_SIZE.test(part) && !/^\d+k?g$/.test(part));
}

/** It may be a size, and may be anything else: `38`, `medium`. */
export function mayBeSize(word: string): boolean {
  return /^\d{1,3}(?:[.,]5)?$/.test(word) || SPELT_OUT.has(word);
}
