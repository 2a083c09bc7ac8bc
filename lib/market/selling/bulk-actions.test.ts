import { bring, HEADER, own, row } from '../testing/importing';
import { call } from '../testing/market';
import { expectFailure, newMember } from '../testing/steps';

const prices = async () => (await own(seller)).map(({ price }) => price);
let seller: string;
let ids: string[];

beforeEach(async () => {
  seller = await newMember('selma');
  await bring(seller, [HEADER, row('A', '199,99'), row('B', '1'), row('C', '50')].join('\n'));
  ids = (await own(seller)).slice(0, 2).map(({ id }) => id);
});

test.each([
  ['set', '1 299:-', [129900, 129900, 5000]],
  ['raise', '12,5 %', [22499, 113, 5000]],
] as const)('%s %s changes the chosen prices', async (kind, value, expected) => {
  await call(seller, 'selling.changePrices', { listingIds: ids, kind, price: value });
  expect(await prices()).toEqual(expected);
});

test('one price out of range stops them all', async () => {
  await expectFailure(
    call(seller, 'selling.changePrices', { listingIds: ids, kind: 'lower', price: '10' }),
    'invalid-input',
  );
  expect(await prices()).toEqual([19999, 100, 5000]);
});

test("someone else's listing stops them all", async () => {
  const before = await own(seller);
  await expectFailure(
    call(seller, 'selling.changePrices', { listingIds: [...ids, '6'], kind: 'set', price: '5' }),
    'not-yours',
  );
  await expectFailure(call(seller, 'selling.markSold', { listingIds: [...ids, '6'] }), 'not-yours');
  await expectFailure(
    call(seller, 'selling.deleteListings', { listingIds: [...ids, '6'] }),
    'not-yours',
  );
  expect(await own(seller)).toEqual(before);
});
