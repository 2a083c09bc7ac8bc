import fc from 'fast-check';
import { Failure } from '@/lib/domain/failure';
import { LIFE_CYCLE, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import { proceedsOf } from '@/lib/domain/orders/parcel';
import { DAY, MINUTE } from '@/lib/domain/time';
import { getDashboard } from '../account/dashboard';
import { saveProfile } from '../account/profile';
import { addToCart } from '../cart/cart';
import { getProduct } from '../catalog/product';
import { getSellerProfile } from '../catalog/sellers';
import { list, stockOf } from '../testing/selling';
import { buy, checkOut, expectFailure, newMember, setClock, signInAs } from '../testing/steps';
import { getOrder, listOrders } from './orders';
import { moveParcel, reviewParcel } from './parcels';
import { getSale } from './sales';

const ANSWERS = { carrier: 'dhl', trackingNumber: 'JD 014', reason: 'Dented', acknowledged: true };

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([newMember('maker'), signInAs('demo_buyer')]);
});

async function buyParcel(listingId: string) {
  return (await getOrder(buyer, await buy(buyer, listingId)))!.parcels[0]!;
}

test('a seller sees and moves only their own parcel, and is not told the e-mail', async () => {
  const orderId = await buy(buyer, await list(seller), '1');
  const { parcels } = (await getOrder(buyer, orderId))!;
  const own = parcels.find((parcel) => parcel.seller?.username === 'maker')!;
  const other = parcels.find((parcel) => parcel !== own)!;

  const sale = await getSale(seller, own.id);
  expect(sale).toMatchObject({ subtotal: 20000, fee: 1000, shipTo: { city: 'Stockholm' } });
  expect(JSON.stringify(sale)).not.toMatch(/@|Plum pebble/);
  expect(await getSale(seller, other.id)).toBeNull();
  expect(await getOrder(seller, orderId)).toBeNull();
  await expectFailure(moveParcel(seller, other.id, 'cancel'), 'not-yours');
  await expectFailure(moveParcel(buyer, own.id, 'ship', ANSWERS), 'parcel-moved-on');
  await expectFailure(moveParcel(seller, own.id, 'ship', { carrier: 'dhl' }), 'invalid-input');
});

test('both sides cancelling at once restore the stock once, and undo the sale', async () => {
  const listingId = await list(seller);
  const { id } = await buyParcel(listingId);
  expect(await getDashboard(seller)).toMatchObject({ activeListings: 0, totalSales: 20000 });
  await Promise.allSettled([buyer, seller].map((token) => moveParcel(token, id, 'cancel')));
  expect(await stockOf(listingId)).toBe(1);
  expect(await getDashboard(seller)).toMatchObject({ activeListings: 1, totalSales: 0 });
});

test('a buyer reviews once, after delivery, and the ratings follow', async () => {
  const listingId = await list(seller, { stock: '2' });
  for (const stars of [5, 2]) {
    const { id } = await buyParcel(listingId);
    const review = { stars, text: '' };
    await moveParcel(seller, id, 'ship', ANSWERS);
    await expectFailure(reviewParcel(buyer, id, review), 'parcel-moved-on');
    await moveParcel(buyer, id, 'deliver');
    await expectFailure(reviewParcel(seller, id, review), 'not-yours');
    await expectFailure(reviewParcel(buyer, id, { stars: 6, text: '' }), 'invalid-input');
    await reviewParcel(buyer, id, review);
    await expectFailure(reviewParcel(buyer, id, review), 'already-reviewed');
  }
  const rating = { average: 3.5, count: 2 };
  expect((await getSellerProfile('MAKER'))?.rating).toEqual(rating);
  expect((await getProduct(null, listingId))?.seller.rating).toEqual(rating);
});

test('a withdrawal needs a business, an acknowledgement and to be in time', async () => {
  const parcels = (await listOrders(buyer, 1)).items.flatMap((order) => order.parcels);
  const { id } = parcels.find(
    ({ status, actions }) => status === 'delivered' && actions.includes('withdraw'),
  )!;
  await expectFailure(moveParcel(buyer, id, 'withdraw'), 'invalid-input');

  const privateSale = await buyParcel(await list(seller));
  await moveParcel(seller, privateSale.id, 'ship', ANSWERS);
  await expectFailure(moveParcel(buyer, privateSale.id, 'withdraw', ANSWERS), 'parcel-moved-on');

  setClock(16 * DAY);
  const later = await signInAs('demo_buyer');
  await expectFailure(moveParcel(later, id, 'withdraw', ANSWERS), 'parcel-moved-on');
});

function becomeBusiness() {
  return saveProfile(seller, {
    city: '',
    bio: '',
    sellerType: 'business',
    businessName: 'Maker AB',
    organisationNumber: '550000-0004',
  });
}

test('opened goods stay with the buyer, and the rest go back as a parcel of their own', async () => {
  await becomeBusiness();
  const sealed = { sealed: true, category: 'toys-accessories' } as const;
  const [kept, sentBack] = [
    await list(seller, { ...sealed, price: '199,90' }),
    await list(seller, { ...sealed, price: '100,10' }),
  ];
  const orderId = await buy(buyer, kept, sentBack);
  const parcels = async () => (await getOrder(buyer, orderId))!.parcels;
  const { id, lines, fee } = (await parcels())[0]!;
  await moveParcel(seller, id, 'ship', ANSWERS);
  await moveParcel(buyer, id, 'deliver');
  const withdraw = (opened: typeof lines) =>
    moveParcel(buyer, id, 'withdraw', { ...ANSWERS, openedLineIds: opened.map((line) => line.id) });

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
  await expectFailure(reviewParcel(buyer, goes.id, { stars: 1, text: '' }), 'parcel-moved-on');
  expect(await stockOf(sentBack)).toBe(0);

  await moveParcel(seller, goes.id, 'receiveReturn');
  await expectFailure(moveParcel(seller, goes.id, 'receiveReturn'), 'parcel-moved-on');
  expect(await getSale(seller, goes.id)).toMatchObject({ status: 'returned' });
  expect([await stockOf(kept), await stockOf(sentBack)]).toEqual([0, 1]);
  expect(await getDashboard(seller)).toMatchObject({ totalSales: 19990 });
});

test('of two buyers who pay for the last item at once, one gets it', async () => {
  const listingId = await list(seller);
  const buyers = [buyer, await signInAs('demo_seller')];
  for (const token of buyers) await addToCart(token, listingId);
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
          await moveParcel(token, id, step.action, ANSWERS).catch(unlessRefused);
        } else if ((await stockOf(listingId)) > 0) ids.push((await buyParcel(listingId)).id);
        else await expectFailure(buy(buyer, listingId), 'listing-sold');

        const sales = await Promise.all(ids.map(async (id) => (await getSale(seller, id))!));
        const left = await stockOf(listingId);
        expect(left).toBeGreaterThanOrEqual(0);
        expect(left + sales.filter(({ status }) => status !== 'cancelled').length).toBe(stock);
        for (const sale of sales) expect(proceedsOf(sale) + sale.fee).toBe(price);
      }
    }),
    { numRuns: 12 },
  );
}, 30_000);
