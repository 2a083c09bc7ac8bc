import { readPastedTracking } from './packing';

const read = (text: string) => readPastedTracking(text, ['AB12CD34', '12345678']);

test.each([
  '#AB12CD34\t00370712345678901234',
  '00370712345678901234;ab12cd34',
  '"#AB12CD34","003707 1234 5678 901234"',
  'AB12CD34   00370712345678901234\r\n',
  '2026-03-01\t#AB12CD34\tÅsa Öberg\t114 55\t#00370712345678901234',
])('%j is an order and its tracking number', (text) => {
  expect(read(text)).toEqual({
    found: new Map([['AB12CD34', { number: '00370712345678901234' }]]),
    unused: [],
  });
});

test('a carrier is taken from its own column', () => {
  expect(read('12345678\tDHL\tJD014600').found.get('12345678')).toEqual({
    number: 'JD014600',
    carrier: 'dhl',
  });
});

test.each([
  'order\ttracking',
  'FFFFFFFF\tSE123456',
  'AB12CD34\t3,70712E+17',
  'AB12CD34\tSE123456\t0701740605',
])('%j is not guessed at', (text) =>
  expect(read(text)).toEqual({ found: new Map(), unused: [text] }),
);
