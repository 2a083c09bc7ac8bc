import { kronor } from '@/lib/domain/money';
import { chargeTestCard, readTestCard, successfulEntry } from './test-cards';

const today = new Date(2026, 11, 31);
function charge(change) {
  const card = readTestCard({ ...successfulEntry(today), ...change }, today);
  chargeTestCard(card, kronor(10), 'id');
  return card;
}

test.each([{}, { number: '4242-4242-4242-4242' }, { expiry: '12 / 2026' }, { expiry: '127' }])(
  '%j is accepted',
  (change) => expect(charge(change)).toEqual({ brand: 'visa', last4: '4242' }),
);

test.each([
  [{ number: '4000 0000 0000 0002' }, 'card-declined'],
  [{ number: '4000 0000 0000 9995' }, 'card-insufficient-funds'],
  [{ number: '4000 0000 0000 0069' }, 'card-expired'],
  [{ number: '4000 0000 0000 0127' }, 'card-wrong-cvc'],
  [{ number: '4111 1111 1111 1111' }, 'card-not-test'],
  [{ expiry: '11/26' }, 'card-expired'],
  [{ expiry: '13/30' }, 'card-bad-expiry'],
  [{ cvc: '12' }, 'card-bad-cvc'],
])('%j gives %s', (change, code) => expect(() => charge(change)).toThrow(code));
