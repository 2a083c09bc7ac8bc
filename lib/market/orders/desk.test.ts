import type { DeskTab } from '@/lib/domain/orders/desk-tabs';
import { pickList } from '@/lib/domain/orders/packing';
import { referenceOf } from '@/lib/domain/reference';
import { DAY } from '@/lib/domain/time';
import { changeSettings, newAdminSession } from '../testing/admin';
import { exportedSales } from '../testing/importing';
import { call } from '../testing/market';
import { move, finish, letPass, saleOf } from '../testing/money';
import { list } from '../testing/selling';
import { ADDRESS, becomeBusiness, buy, expectFailure, newMember, setClock } from '../testing/steps';
import { buyParcel } from '../testing/traces';

let seller: string;
let buyer: string;
let listingId: string;

const found = (searchQuery: string, tab: DeskTab | 'all' = 'all') =>
  call(seller, 'orders.listSaleIds', { tab, searchQuery });
const ship = (...parcelIds: string[]) =>
  call(seller, 'orders.shipParcels', {
    shipments: parcelIds.map((parcelId, index) => ({
      parcelId,
      carrier: 'dhl' as const,
      trackingNumber: `JD 10${index}`,
    })),
  });

async function sell() {
  setClock(1000);
  return buyParcel(buyer, listingId);
}

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  await changeSettings(await newAdminSession(), { sessionTimeout: '1000000' });
  listingId = await list(seller, { stock: '9', sku: 'BOX-7', size: 'XL' });
});

test('sales are in tabs, the most urgent to ship first, and are found by what is on them', async () => {
  const [first, second, sent, cancelled] = [await sell(), await sell(), await sell(), await sell()];
  await ship(sent);
  await move(buyer, cancelled, 'cancel');
  const { items, counts } = await call(seller, 'orders.listSales', { tab: 'toShip' });
  expect(items.map(({ id }) => id)).toEqual([first, second]);
  expect(counts).toEqual({ all: 4, toShip: 2, sent: 1, problems: 0, returns: 0, done: 1 });
  expect(await found(`Order #${referenceOf(items[1]!.orderId)}`)).toEqual([second]);
  expect(await found('jd100')).toEqual([sent]);
  expect(await found('box-7 xl BRUNO', 'done')).toEqual([cancelled]);
});

test('parcels are shipped together or not at all, and sending it again does no harm', async () => {
  const [first, second, third] = [await sell(), await sell(), await sell()];
  await move(buyer, third, 'cancel');
  await expectFailure(ship(first, third), 'not-to-ship');
  expect(await found('', 'sent')).toEqual([]);
  await ship(first, second);
  await ship(first, second);
  expect(await found('', 'sent')).toEqual([second, first]);
  expect((await saleOf(seller, second)).history).toHaveLength(2);
});

test('a pick list adds up what is left to pack', async () => {
  const parcelIds = [await sell(), await sell()];
  setClock(1000);
  await buy(buyer, listingId, listingId, await list(seller, { sku: 'A-1' }));
  const [last] = (await call(seller, 'orders.listSales', {})).items;
  const lines = [{ lineId: last!.lines.find(({ sku }) => sku === 'BOX-7')!.id, quantity: 1 }];
  await call(seller, 'orders.refundParcel', { parcelId: last!.id, lines, refundedBefore: 0 });
  const picks = pickList(
    await call(seller, 'orders.getSales', { parcelIds: [...parcelIds, last!.id] }),
  );
  expect(picks.map(({ line, units, orders }) => [line.sku, units, orders.length])).toEqual([
    ['A-1', 1, 1],
    ['BOX-7', 3, 3],
  ]);
});

describe('the buyer’s name and address', () => {
  const isShown = async (parcelId: string) => {
    const places = [
      (await saleOf(seller, parcelId)).shipTo !== null,
      (await (await exportedSales(seller)).text()).includes(ADDRESS.address),
      (await found(ADDRESS.name)).length > 0,
    ];
    expect(new Set(places).size).toBe(1);
    return places[0];
  };

  test('go when a private sale is completed', async () => {
    const parcelId = await sell();
    expect(await isShown(parcelId)).toBe(true);
    await finish(seller, buyer, parcelId);
    expect(await isShown(parcelId)).toBe(false);
  });

  test('go when a parcel is cancelled', async () => {
    const parcelId = await sell();
    await move(buyer, parcelId, 'cancel');
    expect(await isShown(parcelId)).toBe(false);
  });

  test('stay with a business until the right of withdrawal has run out', async () => {
    await becomeBusiness(seller);
    const parcelId = await sell();
    await finish(seller, buyer, parcelId);
    await letPass(13 * DAY);
    expect(await isShown(parcelId)).toBe(true);
    await letPass(8 * DAY);
    expect(await isShown(parcelId)).toBe(false);
    expect((await call(buyer, 'orders.listOrders', {})).items[0]!.shippingAddress).not.toBeNull();
  });
});
