import { randomUUID } from 'node:crypto';
import { kronor } from '@/lib/domain/money';
import type { Gateway } from '@/lib/domain/payments/provider';
import { addTime, MINUTE, now } from '@/lib/domain/time';
import { stripeGateway } from './gateway';
import { FakeStripe, KEYS } from './testing/fake-stripe';

// `npm test` runs these against the fake, and `npm run test:stripe` against Stripe's test mode.

const testKey = process.env.SAMMET_STRIPE_UNDER_TEST;
const AMOUNT = kronor(250);

let gateway: Gateway;
let fake: FakeStripe | undefined;
let payee = process.env.STRIPE_TEST_PAYEE;

beforeAll(async () => {
  fake = testKey ? undefined : await FakeStripe.start();
  if (fake) payee = fake.onboard(fake.createAccount()).id;
  gateway = stripeGateway({
    ...KEYS,
    ...(testKey ? { secretKey: testKey } : { localPort: fake!.port }),
  });
});

afterAll(() => fake?.stop());

async function present(card: string) {
  const orderId = randomUUID();
  const reference = await gateway.open(orderId, AMOUNT);
  return { payment: { orderId, reference }, state: await gateway.authorise(reference, card) };
}

async function charged() {
  const { payment } = await present('pm_card_visa');
  await gateway.capture(payment.reference, randomUUID());
  return payment;
}

test('a card is authorised, and then captured once', async () => {
  const { payment, state } = await present('pm_card_visa');
  const facts = { amount: AMOUNT, currency: 'sek', card: { brand: 'visa', last4: '4242' } };
  expect(state).toEqual({ is: 'authorised', ...facts });
  expect(await gateway.listMovements(payment)).toEqual([]);

  for (const key of [randomUUID(), randomUUID()])
    expect(await gateway.capture(payment.reference, key)).toEqual({ is: 'captured', ...facts });
  expect((await gateway.release(payment.reference, randomUUID())).is).toBe('captured');
  const charges = (await gateway.listMovements(payment)).filter(({ kind }) => kind === 'charge');
  expect(charges).toMatchObject([{ id: payment.reference, amount: AMOUNT }]);
});

test.each([
  ['pm_card_chargeDeclined', 'card-declined'],
  ['pm_card_chargeDeclinedInsufficientFunds', 'card-insufficient-funds'],
])('%s is declined, and stays so', async (card, why) => {
  const { payment, state } = await present(card);
  expect([state, await gateway.inspect(payment.reference)]).toEqual(
    Array(2).fill({ is: 'failed', why }),
  );
});

test.each(['pm_card_visa', 'pm_card_authenticationRequired'])(
  '%s cannot be captured once released',
  async (card) => {
    const { payment, state } = await present(card);
    if (card !== 'pm_card_visa')
      expect(state).toEqual({ is: 'waiting', challenge: expect.stringContaining('secret') });
    expect((await gateway.release(payment.reference, randomUUID())).is).toBe('failed');
    expect((await gateway.capture(payment.reference, randomUUID())).is).toBe('failed');
  },
);

test('a refund is made once for a key, and never for more than the charge', async () => {
  const payment = await charged();
  const instruction = { ...payment, amount: kronor(100), key: randomUUID() };
  const [refund] = await gateway.refund(instruction);
  expect(await gateway.refund(instruction)).toEqual([refund]);
  await expect(
    gateway.refund({ ...payment, amount: kronor(151), key: randomUUID() }),
  ).rejects.toMatchObject({ isFinal: true });

  const listed = [];
  for await (const movement of gateway.listAllMovements(addTime(now(), -MINUTE)))
    listed.push(movement);
  expect(
    listed.filter(
      ({ reference, kind }) => reference === payment.reference && kind !== 'provider-fee',
    ),
  ).toMatchObject([
    { kind: 'charge', amount: AMOUNT, orderId: payment.orderId },
    { kind: 'repayment', amount: kronor(100), id: refund!.id },
  ]);
});

test('a new payee has a link to follow, and cannot be paid yet', async () => {
  const newcomer = await gateway.openPayee();
  expect(await gateway.isPayeeReady(newcomer)).toBe(false);
  expect(await gateway.linkForPayee(newcomer, 'https://shop.example/payouts')).toMatch(
    /^https:\/\/connect\.stripe\.com\//,
  );
  const payout = {
    ...(await charged()),
    parcelId: 'a',
    payee: newcomer,
    amount: kronor(100),
    key: randomUUID(),
  };
  await expect(gateway.payOut(payout)).rejects.toMatchObject({ isFinal: true });
});

test('a share is paid out once, and can be taken back', async () => {
  const payment = await charged();
  const payout = { ...payment, parcelId: 'a', payee, amount: kronor(100), key: randomUUID() };
  const [paid] = await gateway.payOut(payout);
  expect(await gateway.payOut(payout)).toEqual([paid]);
  await gateway.reverse({ ...payout, amount: kronor(40), key: randomUUID() });

  expect(
    (await gateway.listMovements(payment)).filter(({ parcelId }) => parcelId === 'a'),
  ).toMatchObject([
    { kind: 'payout', amount: kronor(100), payee },
    { kind: 'reversal', amount: kronor(40) },
  ]);
});
