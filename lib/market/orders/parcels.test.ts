import fc from 'fast-check';
import { Failure } from '@/lib/domain/failure';
import { LIFE_CYCLE, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import { DAY, MINUTE } from '@/lib/domain/time';
import { call } from '../testing/market';
import { list, stockOf } from '../testing/selling';
import {
  becomeBusiness,
  buy,
  checkOut,
  expectFailure,
  newMember,
  setClock,
  signInAs,
} from '../testing/steps';

const ANSWERS = { carrier: 'dhl', trackingNumber: 'JD 014', reason: 'Dented', acknowledged: true };

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([newMember('maker'), signInAs('demo_buyer')]);
});

async function buyParcel(listingId: string) {
  return (await call(buyer, 'orders.getOrder', { orderId: await buy(buyer, listingId) }))!
    .parcels[0]!;
}

test('a seller sees and moves only their own parcel, and is not told the e-mail', async () => {
  const orderId = await buy(buyer, await list(seller), '1');
  const { parcels } = (await call(buyer, 'orders.getOrder', { orderId }))!;
  const own = parcels.find((parcel) => parcel.seller?.username === 'maker')!;
  const other = parcels.find((parcel) => parcel !== own)!;

  const sale = await call(seller, 'orders.getSale', { parcelId: own.id });
  expect(sale).toMatchObject({ subtotal: 20000, fee: 1000, shipTo: { city: 'Stockholm' } });
  expect(JSON.stringify(sale)).not.toMatch(/@|Plum pebble/);
  expect(await call(seller, 'orders.getSale', { parcelId: other.id })).toBeNull();
  expect(await call(seller, 'orders.getOrder', { orderId })).toBeNull();
  await expectFailure(
    call(seller, 'orders.moveParcel', { parcelId: other.id, action: 'cancel' }),
    'not-yours',
  );
  await expectFailure(
    call(buyer, 'orders.moveParcel', { parcelId: own.id, action: 'ship', ...ANSWERS }),
    'parcel-moved-on',
  );
  await expectFailure(
    call(seller, 'orders.moveParcel', { parcelId: own.id, action: 'ship', carrier: 'dhl' }),
    'invalid-input',
  );
});

test('both sides cancelling at once restore the stock once, and undo the sale', async () => {
  const listingId = await list(seller);
  const { id } = await buyParcel(listingId);
  expect(await call(seller, 'account.getDashboard')).toMatchObject({
    activeListings: 0,
    totalSales: 20000,
  });
  await Promise.allSettled(
    [buyer, seller].map((token) =>
      call(token, 'orders.moveParcel', { parcelId: id, action: 'cancel' }),
    ),
  );
  expect(await stockOf(listingId)).toBe(1);
  expect(await call(seller, 'account.getDashboard')).toMatchObject({
    activeListings: 1,
    totalSales: 0,
  });
});

test('a buyer reviews once, after delivery, and the ratings follow', async () => {
  const listingId = await list(seller, { stock: '2' });
  for (const stars of [5, 2]) {
    const { id } = await buyParcel(listingId);
    const review = { stars, text: '' };
    await call(seller, 'orders.moveParcel', { parcelId: id, action: 'ship', ...ANSWERS });
    await expectFailure(
      call(buyer, 'orders.reviewParcel', { parcelId: id, ...review }),
      'parcel-moved-on',
    );
    await call(buyer, 'orders.moveParcel', { parcelId: id, action: 'deliver' });
    await expectFailure(
      call(seller, 'orders.reviewParcel', { parcelId: id, ...review }),
      'not-yours',
    );
    await expectFailure(
      call(buyer, 'orders.reviewParcel', { parcelId: id, stars: 6, text: '' }),
      'invalid-input',
    );
    await call(buyer, 'orders.reviewParcel', { parcelId: id, ...review });
    await expectFailure(
      call(buyer, 'orders.reviewParcel', { parcelId: id, ...review }),
      'already-reviewed',
    );
  }
  const rating = { average: 3.5, count: 2 };
  expect((await call(null, 'catalog.getSellerProfile', { username: 'MAKER' }))?.rating).toEqual(
    rating,
  );
  expect((await call(null, 'catalog.getProduct', { listingId }))?.seller.rating).toEqual(rating);
});

test('a withdrawal needs a business, an acknowledgement and to be in time', async () => {
  const parcels = (await call(buyer, 'orders.listOrders')).items.flatMap((order) => order.parcels);
  const { id } = parcels.find(
    ({ status, actions }) => status === 'delivered' && actions.includes('withdraw'),
  )!;
  await expectFailure(
    call(buyer, 'orders.moveParcel', { parcelId: id, action: 'withdraw' }),
    'invalid-input',
  );

  const privateSale = await buyParcel(await list(seller));
  await call(seller, 'orders.moveParcel', { parcelId: privateSale.id, action: 'ship', ...ANSWERS });
  await expectFailure(
    call(buyer, 'orders.moveParcel', { parcelId: privateSale.id, action: 'withdraw', ...ANSWERS }),
    'parcel-moved-on',
  );

  setClock(16 * DAY);
  const later = await signInAs('demo_buyer');
  await expectFailure(
    call(later, 'orders.moveParcel', { parcelId: id, action: 'withdraw', ...ANSWERS }),
    'parcel-moved-on',
  );
});

test('opened goods stay with the buyer, and the rest go back as a parcel of their own', async () => {
  await becomeBusiness(seller);
  const sealed = { sealed: true, category: 'toys-accessories' } as const;
  const [kept, sentBack] = [
    await list(seller, { ...sealed, price: '199,90' }),
    await list(seller, { ...sealed, price: '100,10' }),
  ];
  const orderId = await buy(buyer, kept, sentBack);
  const parcels = async () => (await call(buyer, 'orders.getOrder', { orderId }))!.parcels;
  const { id, lines, fee } = (await parcels())[0]!;
  await call(seller, 'orders.moveParcel', { parcelId: id, action: 'ship', ...ANSWERS });
  await call(buyer, 'orders.moveParcel', { parcelId: id, action: 'deliver' });
  const withdraw = (opened: typeof lines) =>
    call(buyer, 'orders.moveParcel', {
      parcelId: id,
      action: 'withdraw',
      ...ANSWERS,
      openedLineIds: opened.map((line) => line.id),
    });

  await expectFailure(withdraw(lines), 'all-opened');
  await withdraw(lines.filter(({ listingId }) => listingId === kept));
  const stays = (await parcels()).find((parcel) => parcel.id === id)!;
  const goes = (await parcels()).find((parcel) => parcel.splitFrom === id)!;
  expect(stays).toMatchObject({
    status: 'delivered',
    subtotal: 19990,
    lines: [{ listingId: kept }],
  });
  expect(goes).toMatchObject({
    status: 'withdrawn',
    subtotal: 10010,
    lines: [{ listingId: sentBack }],
  });
  expect(stays.fee + goes.fee).toBe(fee);
  await expectFailure(withdraw([]), 'parcel-moved-on');
  await expectFailure(
    call(buyer, 'orders.reviewParcel', { parcelId: goes.id, stars: 1, text: '' }),
    'parcel-moved-on',
  );
  expect(await stockOf(sentBack)).toBe(0);

  await call(seller, 'orders.moveParcel', { parcelId: goes.id, action: 'receiveReturn' });
  await expectFailure(
    call(seller, 'orders.moveParcel', { parcelId: goes.id, action: 'receiveReturn' }),
    'parcel-moved-on',
  );
  expect(await call(seller, 'orders.getSale', { parcelId: goes.id })).toMatchObject({
    status: 'returned',
  });
  expect([await stockOf(kept), await stockOf(sentBack)]).toEqual([0, 1]);
  expect(await call(seller, 'account.getDashboard')).toMatchObject({ totalSales: 19990 });
});

test('of two buyers who pay for the last item at once, one gets it', async () => {
  const listingId = await list(seller);
  const buyers = [buyer, await signInAs('demo_seller')];
  for (const token of buyers) await call(token, 'cart.addToCart', { listingId });
  const results = await Promise.allSettled(buyers.map(checkOut));
  expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { code: 'cart-changed' } },
  ]);
  expect(await stockOf(listingId)).toBe(0);
});

function unlessRefused(error: unknown) {
  if (!(error instanceof Failure) || error.code === 'unexpected') throw error;
}

test('whatever is bought and moved, no goods and no öre appear or vanish', async () => {
  const action = fc.constantFrom(...(Object.keys(LIFE_CYCLE) as ParcelAction[]));
  const move = fc.record({ action, byBuyer: fc.boolean(), which: fc.nat() });
  const steps = fc.array(fc.oneof(fc.constant('buy'), move), { minLength: 10, maxLength: 14 });
  const prices = fc.integer({ min: 100, max: 99_999_900 });

  await fc.assert(
    fc.asyncProperty(prices, fc.integer({ min: 1, max: 3 }), steps, async (price, stock, run) => {
      // Each run has a minute of its own, as an account may write only so much in one.
      setClock(MINUTE + 1);
      const listingId = await list(seller, { price: (price / 100).toFixed(2), stock: `${stock}` });
      const ids = [(await buyParcel(listingId)).id];
      for (const step of run) {
        if (step !== 'buy') {
          const id = ids[step.which % ids.length]!;
          const token = step.byBuyer ? buyer : seller;
          await call(token, 'orders.moveParcel', {
            parcelId: id,
            action: step.action,
            ...ANSWERS,
          }).catch(unlessRefused);
        } else if ((await stockOf(listingId)) > 0) ids.push((await buyParcel(listingId)).id);
        else await expectFailure(buy(buyer, listingId), 'listing-sold');

        const sales = await Promise.all(
          ids.map(async (id) => (await call(seller, 'orders.getSale', { parcelId: id }))!),
        );
        const left = await stockOf(listingId);
        expect(left).toBeGreaterThanOrEqual(0);
        expect(left + sales.filter(({ status }) => status !== 'cancelled').length).toBe(stock);
        for (const { money, status } of sales) {
          const isUndone = ['cancelled', 'refunded'].includes(status);
          expect([money.proceeds + money.fee, money.refunded]).toEqual(
            isUndone ? [0, price] : [price, 0],
          );
        }
      }
    }),
    { numRuns: 12 },
  );
}, 30_000);
