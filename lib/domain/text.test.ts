import * as v from 'valibot';
import { registrationSchema } from './account/account-forms';
import { addressSchema, formatAddress } from './account/address';
import { parsePriceRange } from './catalog/catalog-filter';
import { parseMove } from './orders/parcel-forms';
import { parsePrice } from './selling/price-text';
import { isolated, visibleText } from './text';

const pasted = (text: string) => `\u202a\ufeff${text}\u200d\u200b\u202c`;
const everyField = (form: object) =>
  Object.fromEntries(Object.entries(form).map(([name, text]) => [name, pasted(text)]));

test('what comes along unseen in a paste counts in no field but a password', () => {
  const address = {
    name: 'Åsa',
    email: 'asa@example.com',
    address: 'c/o Provsson',
    address2: 'Exempelvägen 1 lgh 1102',
    postalCode: '114 55',
    city: 'Lund',
  };
  expect(v.parse(addressSchema, everyField(address))).toEqual(v.parse(addressSchema, address));
  expect(formatAddress(v.parse(addressSchema, address)).slice(1, 3)).toEqual([
    address.address,
    address.address2,
  ]);
  expect(
    parseMove('ship', 'seller', { carrier: 'dhl', trackingNumber: pasted('JD 014') }).tracking!
      .number,
  ).toBe('JD014');
  expect(parsePrice(pasted('249,50'))).toBe(24950);
  expect(parsePriceRange(pasted('5'), '')).toEqual({ minPrice: 5, maxPrice: null });

  const form = {
    email: 'asa@example.com',
    username: 'asa',
    password: 'a password',
    confirmPassword: 'a password',
  };
  expect(v.parse(registrationSchema, everyField(form))).toMatchObject({
    email: form.email,
    username: 'asa',
    password: pasted('a password'),
  });
});

test.each([
  '👩\u200d❤️\u200d👩',
  'می\u200cخواهم',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'a\tb\nc',
])('%s keeps its joiners and breaks', (text) => {
  expect(visibleText(text)).toBe(text);
});

test('a user’s words cannot reorder the sentence around them', () => {
  expect(isolated('Box\u202e')).toBe('Box');
  expect(isolated('صندوق 2')).toBe('\u2068صندوق 2\u2069');
});

test.each([
  ['admin', false],
  ['Sammet', false],
  ['sammet_support2', false],
  ['sammetsros', true],
  ['badminton', true],
])('the username %s is allowed: %s', (username, isAllowed) => {
  const form = {
    email: 'a@example.com',
    username,
    password: 'a password',
    confirmPassword: 'a password',
  };
  expect(v.is(registrationSchema, form)).toBe(isAllowed);
});
