import { addToCart } from '../cart/cart';
import { getCart } from '../cart/cart-lines';
import { placeOrder } from '../orders/checkout';
import { setBlocked } from '../safety/blocks';
import { getAccount } from '../session/session';
import { sendContactMessage } from '../support/contact';
import { ADDRESS, CARD, expectFailure, newMember, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';
import { leaveTraces, rowsHolding } from '../testing/traces';
import { downloadMyData } from './data-download';
import { collectRecoveryCode } from './recovery';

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
  await collectRecoveryCode(member);
  await addToCart(other, await leaveTraces(member, other, 'Well wrapped, thank you.'));
  const agreed = (await getCart(other)).items;
  await placeOrder(other, { address: OTHERS_ADDRESS, card: CARD, agreed });
  await setBlocked(other, await idOf(member), true);
});

const download = async () => (await downloadMyData(member)).text();

test('every stored row that names the account is in the download', async () => {
  const id = await idOf(member);
  const file = JSON.parse(await download());
  expect(file.account).toEqual(await getAccount(member));

  // Secrets, counters, and other people's own rows that merely point at the account.
  const rows = (await rowsHolding(id)).filter(
    ({ table, row }) =>
      !['accounts', 'credentials', 'sessions', 'throttles'].includes(table) &&
      (row.blockerId ?? row.accountId ?? id) === id,
  );
  expect(rows.map(({ table }) => table)).toEqual(
    expect.arrayContaining(['orders', 'parcels', 'messages', 'offers', 'reports', 'photos']),
  );
  for (const { table, row } of rows) {
    const expected = row.id ? expect.objectContaining({ id: row.id }) : row;
    expect({ [table]: file[table] }).toEqual({ [table]: expect.arrayContaining([expected]) });
  }
  expect(file.orderLines).toHaveLength(2);
  expect(file.sessions).toHaveLength(1);
});

test("an enquiry sent from the account's e-mail while signed out is in it too", async () => {
  const { email } = (await getAccount(member))!;
  await sendContactMessage(null, {
    name: 'Vera',
    email,
    subject: 'support',
    message: 'Locked out',
  });
  expect(JSON.parse(await download()).contactMessages).toContainEqual(
    expect.objectContaining({ message: 'Locked out' }),
  );
});

test('it holds no hash or token, and nothing private about anyone else', async () => {
  const text = await download();
  const [id, otherAccount] = [await idOf(member), (await getAccount(other))!];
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
  await expectFailure(downloadMyData(null), 'signed-out');
});
