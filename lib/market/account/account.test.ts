import { call } from '../testing/market';
import { list } from '../testing/selling';
import { ADDRESS, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { accountOf } from '../testing/talk';
import { buyParcel, leaveTraces, rowsHolding, SHIPMENT } from '../testing/traces';

const EMAIL = 'v.lind@post.example';
const DETAILS = ['vera_lind', EMAIL, ADDRESS.name, ADDRESS.email, ADDRESS.address];
const NEW_PASSWORD = { password: 'battery staple 7', confirmPassword: 'battery staple 7' };

let member: string;
let other: string;
beforeEach(async () => {
  [member, other] = await Promise.all([newMember('vera_lind', EMAIL), signInAs('demo_seller')]);
});

test('a new e-mail needs the password, must be free, and replaces the old one', async () => {
  await expectFailure(
    call(member, 'account.changeEmail', { email: 'new@post.example', currentPassword: 'guess' }),
    'wrong-password',
  );
  await expectFailure(
    call(member, 'account.changeEmail', { email: 'no address', currentPassword: PASSWORD }),
    'invalid-input',
  );
  const taken = (await accountOf(other))!.email.toUpperCase();
  await expectFailure(
    call(member, 'account.changeEmail', { email: taken, currentPassword: PASSWORD }),
    'email-taken',
  );

  await call(member, 'account.changeEmail', {
    email: ' New@post.example ',
    currentPassword: PASSWORD,
  });
  const again = await signInAs('new@post.example', PASSWORD);
  expect(await accountOf(again)).toMatchObject({ username: 'vera_lind' });
  expect(await rowsHolding(EMAIL)).toEqual([]);
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const elsewhere = await signInAs('vera_lind', PASSWORD);
  const change = (currentPassword: string) =>
    call(member, 'account.changePassword', { currentPassword, ...NEW_PASSWORD });
  await expectFailure(change('guess'), 'wrong-password');
  await change(PASSWORD);

  expect(await accountOf(elsewhere)).toBeNull();
  expect(await accountOf(member)).not.toBeNull();
  await expectFailure(change(PASSWORD), 'wrong-password');
  expect(await accountOf(await signInAs(EMAIL, NEW_PASSWORD.password))).not.toBeNull();
  expect(await rowsHolding(NEW_PASSWORD.password)).toEqual([]);
});

describe('deleting an account', () => {
  test('needs the password', async () => {
    await expectFailure(
      call(member, 'account.deleteAccount', { currentPassword: 'guess' }),
      'wrong-password',
    );
    expect(await accountOf(member)).not.toBeNull();
  });

  test('leaves its e-mail, username and address nowhere, wherever they were typed', async () => {
    await leaveTraces(member, other, `Write to ${DETAILS.join(', ').toUpperCase()}.`);
    await call(null, 'support.sendContactMessage', {
      name: 'V',
      email: EMAIL,
      subject: 'other',
      message: 'Hello',
    });
    await call(null, 'catalog.countSearch', { filter: { searchQuery: 'by Vera_Lind' } });
    for (const detail of DETAILS) expect(await rowsHolding(detail)).not.toEqual([]);

    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding(...DETAILS)).toEqual([]);
    expect(await accountOf(member)).toBeNull();
  });

  test('blanks a short username too', async () => {
    const short = await newMember('ylva');
    await call(short, 'messages.sendMessage', {
      threadId: await call(short, 'messages.contactSeller', { listingId: '6' }),
      message: 'Hello, this is ylva.',
    });
    await call(short, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding('ylva')).toEqual([]);
  });

  test('keeps the address on a parcel for only as long as it is under way', async () => {
    const parcelId = await buyParcel(member, await list(other));
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding(...DETAILS)).toMatchObject([
      { table: 'parcels', row: { id: parcelId, shipTo: { address: ADDRESS.address } } },
    ]);
    expect(await rowsHolding('vera_lind', EMAIL, ADDRESS.email)).toEqual([]);

    await call(other, 'orders.moveParcel', { parcelId, action: 'ship', ...SHIPMENT });
    await call(other, 'orders.moveParcel', { parcelId, action: 'deliver' });
    expect(await call(other, 'orders.getSale', { parcelId })).toMatchObject({
      status: 'delivered',
    });
    expect(await rowsHolding(...DETAILS)).toEqual([]);
  });

  test("cancels the seller's unsent parcels, and the buyer keeps no trace of the name", async () => {
    const parcelId = await buyParcel(other, await list(member));
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding(parcelId)).toContainEqual({
      table: 'parcels',
      row: expect.objectContaining({ status: 'cancelled' }),
    });
    expect(await rowsHolding('vera_lind', EMAIL)).toEqual([]);
  });
});
