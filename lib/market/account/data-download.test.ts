import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { pick } from '@/lib/domain/pick';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { ADDRESS, CARD, expectFailure, newMember, signInAs } from '../testing/steps';
import { accountOf, idOf } from '../testing/talk';
import { leaveTraces, rowsHolding } from '../testing/traces';

const OTHERS_ADDRESS = {
  ...ADDRESS,
  name: 'Nils Ek',
  email: 'ek@post.example',
  address: 'Ekgatan 9',
};

let member: string;
let other: string;
beforeEach(async () => {
  [member, other] = await Promise.all([newMember('vera_lind'), signInAs('demo_seller')]);
  await call(member, 'account.collectRecoveryCode');
  await call(other, 'cart.addToCart', {
    listingId: await leaveTraces(member, other, 'Well wrapped, thank you.'),
  });
  const agreed = agreedItemsOf(await call(other, 'cart.getCart'));
  await call(other, 'orders.placeOrder', { address: OTHERS_ADDRESS, card: CARD, agreed });
  await call(other, 'safety.setBlocked', { accountId: await idOf(member), isBlocked: true });
});

const download = async () => (await call(member, 'account.downloadMyData')).text();

test('every stored row that names the account is in the download', async () => {
  const id = await idOf(member);
  const file = JSON.parse(await download());
  expect(file.account).toEqual({ ...(await accountOf(member)), lastActiveOn: expect.any(String) });

  // Secrets, counters, and other people's own rows that merely point at the account.
  const rows = (await rowsHolding(id)).filter(
    ({ table, row }) =>
      !['accounts', 'credentials', 'sessions', 'throttles', 'tallies'].includes(table) &&
      (row.blockerId ?? row.accountId ?? id) === id,
  );
  expect(rows.map(({ table }) => table)).toEqual(
    expect.arrayContaining(['orders', 'parcels', 'messages', 'offers', 'reports', 'photos']),
  );
  for (const { table, row } of rows) {
    const known = row.id ? pick(row, 'id') : row.stars && pick(row, 'parcelId', 'text');
    const expected = known ? expect.objectContaining(known) : row;
    expect({ [table]: file[table] }).toEqual({ [table]: expect.arrayContaining([expected]) });
  }
  expect(file.orderLines).toHaveLength(2);
  expect(file.sessions).toHaveLength(1);
});

test('someone who has opened a thread, and written nothing, is not in it', async () => {
  const looker = await newMember('looker');
  await call(looker, 'messages.contactSeller', { listingId: await list(member) });
  expect(await download()).not.toContain(await idOf(looker));
});

test('it holds no hash or token, and nothing private about anyone else', async () => {
  const text = await download();
  const [id, otherAccount] = [await idOf(member), (await accountOf(other))!];
  const hashes = (await rowsHolding('passwordHash'))
    .flatMap(({ row }) => [row.passwordHash, row.recoveryHash])
    .filter((hash) => typeof hash === 'string');
  expect(hashes.length).toBeGreaterThan(2);
  const { name, email, address } = OTHERS_ADDRESS;
  const secrets = [...hashes, member, other, otherAccount.email, name, email, address];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);

  const { blocks, reports } = JSON.parse(text);
  expect(blocks).toMatchObject([{ blockerId: id }]);
  expect(reports).toHaveLength(2);
  expect(JSON.stringify(reports)).not.toContain(`"reporterId":"${otherAccount.id}"`);
  await expectFailure(call(null, 'account.downloadMyData'), 'signed-out');
});
