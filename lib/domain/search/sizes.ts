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

/** `S/M` is both `s` and `m`. */
export function sizeTokens(size: string): string[] {
  return (fold(size).match(/[\p{L}\d]+(?:[.,]\d+)?/gu) ?? []).map((word) =>
    sizeToken(word.replace(',', '.')),
  );
}

/** After a number, `m` and `l` are units, as is the `g` of `100g`. */
export function isPlainSize(word: string, before = ''): boolean {
  if (/^\d+$/.test(before) && word.length === 1 && word !== 's') return false;
  const parts = word.split(/[/-]/);
  return parts.every((part) => PLAIN_SIZE.test(part) && !/^\d+k?g$/.test(part));
}

/** It may be a size, and may be anything else: `38`, `medium`. */
export function mayBeSize(word: string): boolean {
  return /^\d{1,3}(?:[.,]5)?$/.test(word) || SPELT_OUT.has(word);
}
