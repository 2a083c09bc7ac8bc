import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { HOUR, MINUTE } from '@/lib/domain/time';
import type { FakeStripe } from '@/lib/server/stripe/testing/fake-stripe';
import { call, dump, runJobs } from '../testing/market';
import { authorise, letPass, move, noticesOf, saleOf } from '../testing/money';
import { FORM, list, stockOf } from '../testing/selling';
import { tell, withStripe } from '../testing/services';
import { ADDRESS, buy, expectFailure, newMember } from '../testing/steps';

const CHALLENGED = 'pm_card_authenticationRequired';
const CONFIRM = /POST .*confirm/;
const CAPTURE = /POST .*capture/;

let fake: FakeStripe;
let seller: string;
let buyer: string;
let listingId: string;

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  listingId = await list(seller);
  fake = await withStripe(1000);
});

const ordersOf = async (who: string) => (await call(who, 'orders.listOrders')).items;

/** When all that is going to happen has happened. */
async function expectOutcome(outcome: 'one' | 'neither') {
  fake.recover();
  for (const pause of [MINUTE, HOUR]) await letPass(pause);
  const standing = (await ordersOf(buyer)).filter(({ status }) => status !== 'cancelled');
  expect({
    ...fake.cards(),
    orders: standing.map(({ parcels }) => parcels[0]!.paymentHold),
  }).toEqual(
    outcome === 'one'
      ? { charged: [20000], reserved: [], orders: [null] }
      : { charged: [], reserved: [], orders: [] },
  );
  expect(await stockOf(listingId)).toBe(outcome === 'one' ? 0 : 1);
  expect((await dump()).checkouts).toEqual([]);
}

async function challenge() {
  return (await authorise(buyer, [listingId], CHALLENGED)) as {
    checkoutId: string;
    challenge: string;
  };
}

test('a card is authorised, the order placed, and nothing ships before the capture', async () => {
  expect(await authorise(buyer, [listingId])).toMatchObject({ is: 'placed' });
  const [order] = await ordersOf(buyer);
  expect(order).toMatchObject({ provider: 'stripe', card: { brand: 'visa', last4: '4242' } });
  expect(fake.cards()).toEqual({ charged: [], reserved: [20000] });
  await expectFailure(move(seller, order!.parcels[0]!.id, 'ship'), 'parcel-moved-on');
  expect(await noticesOf(seller)).not.toContain('sale');

  await expectOutcome('one');
  expect(await noticesOf(seller)).toContain('sale');
  await move(seller, order!.parcels[0]!.id, 'ship');
  expect(fake.heard.join()).not.toMatch(
    new RegExp(`${FORM.title.split(' ')[0]}|bruno|selma|Storgatan|example\\.com`, 'i'),
  );
  expect(fake.intents[0]!.statement_descriptor_suffix).toMatch(/^ORDER [0-9A-F]{8}$/);
});

test('a card’s summary buys nothing at a gateway', async () => {
  await expectFailure(buy(buyer, listingId), 'wrong-provider');
  await expectOutcome('neither');
});

test('a declined card is named, and five of them make the buyer wait', async () => {
  expect(await authorise(buyer, [listingId], 'pm_card_chargeDeclinedInsufficientFunds')).toEqual({
    is: 'refused',
    why: 'card-insufficient-funds',
  });
  for (let count = 0; count < 4; count++) await authorise(buyer, [], 'pm_card_chargeDeclined');
  await expectFailure(authorise(buyer, []), 'too-many-declines');
  expect(fake.intents).toHaveLength(5);
  await expectOutcome('neither');
  await authorise(buyer, []);
  await expectOutcome('one');
});

test('attempts made side by side count too', async () => {
  await call(buyer, 'cart.addToCart', { listingId });
  await Promise.allSettled(
    Array.from({ length: 9 }, () => authorise(buyer, [], 'pm_card_chargeDeclined')),
  );
  expect(fake.heard.filter((line) => CONFIRM.test(line))).toHaveLength(5);
});

test.each([
  ['2,99', 1, 'amount-small'],
  ['999999', 2, 'amount-large'],
] as const)(
  '%s kronor times %i is explained before Stripe is asked',
  async (price, count, code) => {
    const odd = await list(seller, { price, stock: '2' });
    await expectFailure(authorise(buyer, Array(count).fill(odd)), code);
    expect(fake.heard).toEqual([]);
  },
);

test.each([true, false])(
  'a challenge is decided by Stripe’s word (passed: %s)',
  async (isPassed) => {
    const { checkoutId, challenge: secret } = await challenge();
    expect(await call(buyer, 'payments.completeCheckout', { checkoutId })).toMatchObject({
      is: 'waiting',
    });
    fake.answerChallenge(secret, isPassed);
    const outcome = isPassed
      ? { is: 'placed', orderId: checkoutId }
      : { is: 'refused', why: 'payment-unconfirmed' };
    for (let tap = 0; tap < 2; tap++)
      expect(await call(buyer, 'payments.completeCheckout', { checkoutId })).toEqual(outcome);
    await expectOutcome(isPassed ? 'one' : 'neither');
  },
);

test('a tab closed after the challenge ends in an order, by webhook, however often that comes', async () => {
  const intent = fake.answerChallenge((await challenge()).challenge, true);
  const early = structuredClone(intent);
  await tell(fake, 'payment_intent.amount_capturable_updated', early);
  expect(await ordersOf(buyer)).toHaveLength(1);
  for (const type of [
    'amount_capturable_updated',
    'succeeded',
    'succeeded',
    'payment_failed',
    'canceled',
  ] as const)
    await tell(fake, `payment_intent.${type}`, early);
  await expectOutcome('one');
  expect(
    (await dump()).ledger!.filter(
      ({ kind, provider }) => kind === 'charge' && provider === 'stripe',
    ),
  ).toHaveLength(1);
});

test('and without any webhook', async () => {
  fake.answerChallenge((await challenge()).challenge, true);
  await expectOutcome('one');
});

test('a challenge that nobody answers is released, and a late answer is of no use', async () => {
  const { challenge: secret } = await challenge();
  await expectOutcome('neither');
  expect(() => fake.answerChallenge(secret, true)).toThrow('unexpected_state');
});

test('if the goods go meanwhile, the authorisation is released and the buyer told', async () => {
  const { checkoutId, challenge: secret } = await challenge();
  await authorise(await newMember('rival'), [listingId]);
  fake.answerChallenge(secret, true);
  expect(await call(buyer, 'payments.completeCheckout', { checkoutId })).toEqual({
    is: 'refused',
    why: 'goods-gone',
  });
  await runJobs();
  expect(fake.intents.map(({ status }) => status)).toEqual(['canceled', 'succeeded']);
  expect(await noticesOf(buyer)).toEqual(['payment-released']);
  expect(await ordersOf(buyer)).toEqual([]);
});

test('paying in two tabs at once gives one charge', async () => {
  await call(buyer, 'cart.addToCart', { listingId });
  const payment = {
    address: ADDRESS,
    agreed: agreedItemsOf(await call(buyer, 'cart.getCart')),
    paymentMethodId: 'pm_card_visa',
  };
  await Promise.allSettled([1, 2].map(() => call(buyer, 'payments.authorise', payment)));
  await expectOutcome('one');
});

test('someone else’s payment buys nothing', async () => {
  const { checkoutId, challenge: secret } = await challenge();
  const { id } = fake.answerChallenge(secret, true);
  const thief = await newMember('thief');
  expect(await authorise(thief, [listingId], id)).toMatchObject({ is: 'refused' });
  await expectFailure(call(thief, 'payments.completeCheckout', { checkoutId }), 'not-yours');
  await expectOutcome('one');
  await expectFailure(call(thief, 'payments.completeCheckout', { checkoutId }), 'not-yours');
  expect(await ordersOf(thief)).toEqual([]);
});

test.each([{ amount_capturable: 300 }, { currency: 'eur' }])(
  'nor does one with %j',
  async (change) => {
    const { checkoutId, challenge: secret } = await challenge();
    Object.assign(fake.answerChallenge(secret, true), change);
    expect(await call(buyer, 'payments.completeCheckout', { checkoutId })).toMatchObject({
      is: 'refused',
    });
    await expectOutcome('neither');
  },
);

describe.each([
  ['500', 'before'],
  ['500', 'after'],
  ['hang', 'before'],
  ['hang', 'after'],
] as const)('with a %s %s its effect', (how, when) => {
  test('opening the payment fails cleanly', async () => {
    void fake.fail(/POST \/v1\/payment_intents$/, how, when);
    await expectFailure(authorise(buyer, [listingId]), 'provider-away');
    await expectOutcome('neither');
  });

  test('an authorisation is given up and released', async () => {
    void fake.fail(CONFIRM, how, when);
    expect(await authorise(buyer, [listingId])).toEqual({ is: 'refused', why: 'payment-failed' });
    await expectOutcome('neither');
  });

  test('a capture is tried again', async () => {
    void fake.fail(CAPTURE, how, when);
    await authorise(buyer, [listingId]);
    await runJobs();
    expect((await ordersOf(buyer))[0]!.parcels[0]!.paymentHold).toBe('uncaptured');
    await expectOutcome('one');
  });
});

test.each(['refused', 'expired'])('a capture that is %s cancels the order', async (why) => {
  await authorise(buyer, [listingId]);
  if (why === 'expired') fake.cancel(fake.intents[0]!.id);
  else void fake.fail(CAPTURE, 'card_declined');
  await runJobs();
  await expectOutcome('neither');
  const { id } = (await ordersOf(buyer))[0]!.parcels[0]!;
  expect((await saleOf(seller, id)).history.at(-1)).toMatchObject({
    status: 'cancelled',
    by: 'payment',
  });
  expect(await noticesOf(buyer)).toContain('payment-released');
  expect(fake.refunds).toEqual([]);
});

test('an order cancelled before its capture is released, not charged and refunded', async () => {
  await authorise(buyer, [listingId]);
  await move(buyer, (await ordersOf(buyer))[0]!.parcels[0]!.id, 'cancel');
  await expectOutcome('neither');
});
