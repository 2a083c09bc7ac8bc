import { EMPTY_LISTING_FORM } from '../selling/listing-form';
import { DEFAULT_WATCH_WORDS, flagFinder, mentionsPayingOutside } from './flags';

const flagsOf = (fields: object, isBusiness = false, words = DEFAULT_WATCH_WORDS) =>
  flagFinder(words, isBusiness)({ ...EMPTY_LISTING_FORM, ...fields } as never).join(' ');

test.each([
  ['OTVÄTTADE trosor', 'word:otvätta*'],
  ['otvattade', 'word:otvätta*'],
  ['Unwashed, pay by Swish: 070-123 45 67', 'word:unwashed phone payment'],
  ['använda\ntrosor', 'word:använda trosor'],
  ['ring 0701234567', 'phone'],
  ['+46 (0)70 123 45 67', 'phone'],
  ['0 7 0 1 2 3 4 5 6 7', 'phone'],
  ['08-465 004 00', 'phone'],
  ['anna@post.example', 'email'],
  ['anna (at) post punkt se', 'email'],
  ['mer på minbutik.se', 'link'],
  ['skriv på Telegram', 'link'],
  ['skriv på snap', 'link'],
  ['MINBUTIK.SE', 'link'],
  ['anna@post.se', 'email'],
  ['swisha mig', 'payment'],
])('%j is flagged: %s', (description, flags) => {
  expect(flagsOf({ description })).toBe(flags);
});

test.each([
  'Fourteen buttons, sateen lining, for the specialist.',
  'Tvättad. Mått 70 x 120 cm, köpt 01.02.2024 för 1 299 kr.',
  'Fint skick.Se bilderna. Snap fasteners.',
  'EAN 7312345678901, ISBN 978-91-0-012345-6, 0,75 l.',
  'Revolutionerande passform.Sedan tvättad. Ibland använd.',
])('%j is not flagged', (description) => {
  expect(flagsOf({ description })).toBe('');
});

test('only a business may give a manufacturer’s contact details', () => {
  const manufacturer = 'Tyg AB, 08-465 004 00';
  expect([flagsOf({ manufacturer }, true), flagsOf({ manufacturer })]).toEqual(['', 'phone']);
});

test('a watch word is text, not a pattern, and an empty list flags nothing', () => {
  const description = 'Size (a+) 18';
  expect(flagsOf({ description }, false, ['(A+) 18', '.*x'])).toBe('word:(A+) 18');
  expect(flagsOf({ description }, false, [])).toBe('');
});

test.each([
  ['Kan jag swisha dig?', true],
  ['Vi kan betala lite billigare utanför sajten', true],
  ['Could you pay me directly?', true],
  ['Jag betalar i kassan i kväll', false],
  ['Is it fine to wear outside?', false],
])('%j is about paying outside: %s', (message, isSo) => {
  expect(mentionsPayingOutside(message)).toBe(isSo);
});
