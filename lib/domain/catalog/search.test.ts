import fc from 'fast-check';
import { fold, wordMatcher } from './search';

const finds = (query: string, text: string) => wordMatcher(query)(fold(text));

test.each([
  ['olja', 'Massageolja', true],
  ['MANDEL  olja', 'Olja av mandel', true],
  ['sa\u0308rk', 'SÄRK', true],
  ['ｓｉｌｋ', 'silk', true],
  ['atelje', 'Ateljé', true],
  ["o'brien", 'O’Brien', true],
  ['sark', 'särk', false],
  ['här', 'hår', false],
  ['öl', 'olja', false],
  ['.*', 'silk', false],
])('%s in %s: %s', (query, text, expected) => expect(finds(query, text)).toBe(expected));

test('any text finds itself in either Unicode form', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'aåäöÅÄÖéÉüßñΣ -') });
  fc.assert(fc.property(letters, (text) => finds(text.normalize('NFD').toUpperCase(), text)));
});
