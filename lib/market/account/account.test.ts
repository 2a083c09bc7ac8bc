import { contactSeller, sendMessage } from '../messages/messaging';
import { moveParcel } from '../orders/parcels';
import { getSale } from '../orders/sales';
import { countSearch } from '../search-terms';
import { getAccount } from '../session/session';
import { sendContactMessage } from '../support/contact';
import { list } from '../testing/selling';
import { ADDRESS, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { buyParcel, leaveTraces, rowsHolding, SHIPMENT } from '../testing/traces';
import { changeEmail, changePassword, deleteAccount } from './account';

const EMAIL = 'v.lind@post.example';
const DETAILS = ['vera_lind', EMAIL, ADDRESS.name, ADDRESS.email, ADDRESS.address];
const NEW_PASSWORD = { password: 'battery staple 7', confirmPassword: 'battery staple 7' };

let member: string;
let other: string;
beforeEach(async () => {
  [member, other] = await Promise.all([newMember('vera_lind', EMAIL), signInAs('demo_seller')]);
});

test('a new e-mail needs the password, must be free, and replaces the old one', async () => {
  await expectFailure(changeEmail(member, 'new@post.example', 'guess'), 'wrong-password');
  await expectFailure(changeEmail(member, 'no address', PASSWORD), 'invalid-input');
  const taken = (await getAccount(other))!.email.toUpperCase();
  await expectFailure(changeEmail(member, taken, PASSWORD), 'email-taken');

  await changeEmail(member, ' New@post.example ', PASSWORD);
  const again = await signInAs('new@post.example', PASSWORD);
  expect(await getAccount(again)).toMatchObject({ username: 'vera_lind' });
  expect(await rowsHolding(EMAIL)).toEqual([]);
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const elsewhere = await signInAs('vera_lind', PASSWORD);
  const change = (currentPassword: string) =>
    changePassword(member, { currentPassword, ...NEW_PASSWORD });
  await expectFailure(change('guess'), 'wrong-password');
  await change(PASSWORD);

  expect(await getAccount(elsewhere)).toBeNull();
  expect(await getAccount(member)).not.toBeNull();
  await expectFailure(change(PASSWORD), 'wrong-password');
  expect(await getAccount(await signInAs(EMAIL, NEW_PASSWORD.password))).not.toBeNull();
  expect(await rowsHolding(NEW_PASSWORD.password)).toEqual([]);
});

describe('deleting an account', () => {
  test('needs the password', async () => {
    await expectFailure(deleteAccount(member, 'guess'), 'wrong-password');
    expect(await getAccount(member)).not.toBeNull();
  });

  test('leaves its e-mail, username and address nowhere, wherever they were typed', async () => {
    await leaveTraces(member, other, `Write to ${DETAILS.join(', ').toUpperCase()}.`);
    await sendContactMessage(null, { name: 'V', email: EMAIL, subject: 'other', message: 'Hello' });
    await countSearch('vera_lind', 0);
    for (const detail of DETAILS) expect(await rowsHolding(detail)).not.toEqual([]);

    await deleteAccount(member, PASSWORD);
    expect(await rowsHolding(...DETAILS)).toEqual([]);
    expect(await getAccount(member)).toBeNull();
  });

  test('blanks a short username too', async () => {
    const short = await newMember('ylva');
    await sendMessage(short, await contactSeller(short, '6'), 'Hello, this is ylva.');
    await deleteAccount(short, PASSWORD);
    expect(await rowsHolding('ylva')).toEqual([]);
  });

  test('keeps the address on a parcel for only as long as it is under way', async () => {
    const parcelId = await buyParcel(member, await list(other));
    await deleteAccount(member, PASSWORD);
    expect(await rowsHolding(...DETAILS)).toMatchObject([
      { table: 'parcels', row: { id: parcelId, shipTo: { address: ADDRESS.address } } },
    ]);
    expect(await rowsHolding('vera_lind', EMAIL, ADDRESS.email)).toEqual([]);

    await moveParcel(other, parcelId, 'ship', SHIPMENT);
    await moveParcel(other, parcelId, 'deliver');
    expect(await getSale(other, parcelId)).toMatchObject({ status: 'delivered' });
    expect(await rowsHolding(...DETAILS)).toEqual([]);
  });

  test("cancels the seller's unsent parcels, and the buyer keeps no trace of the name", async () => {
    const parcelId = await buyParcel(other, await list(member));
    await deleteAccount(member, PASSWORD);
    expect(await rowsHolding(parcelId)).toContainEqual({
      table: 'parcels',
      row: expect.objectContaining({ status: 'cancelled' }),
    });
    expect(await rowsHolding('vera_lind', EMAIL)).toEqual([]);
  });
});
