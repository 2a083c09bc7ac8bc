import { newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { ADDRESS, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { accountOf, notificationsOf } from '../testing/talk';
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

  test('leaves nothing that it wrote, once the cases about it are closed', async () => {
    const words = `I am Vera, on 070-123 45 67 or ${DETAILS.join(', ').toUpperCase()}.`;
    await leaveTraces(member, other, words);
    await call(null, 'catalog.countSearch', { filter: { searchQuery: 'by Vera_Lind' } });
    const admin = await newAdminSession();
    const [said] = (await rowsHolding(words)).filter(({ table }) => table === 'messages');
    await call(other, 'safety.fileReport', {
      kind: 'message',
      targetId: said!.row.id,
      reason: 'harassment',
    });
    for (const detail of DETAILS) expect(await rowsHolding(detail)).not.toEqual([]);

    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await accountOf(member)).toBeNull();
    const kept = await rowsHolding(...DETAILS, '070-123');
    expect(kept.map(({ table }) => table)).toEqual(['reports', 'reports', 'reports']);
    expect((await call(admin, 'admin.listReportCases')).items).toContainEqual(
      expect.objectContaining({ kind: 'message', evidence: words }),
    );

    for (const { row } of kept) await call(admin, 'admin.dismissReport', { reportId: row.id });
    expect(await rowsHolding(...DETAILS, '070-123')).toEqual([]);
  });

  test('leaves other people’s words alone, and a guest’s enquiry from its address', async () => {
    const velvet = await newMember('velvet');
    const threadId = await call(velvet, 'messages.contactSeller', { listingId: await list(other) });
    await call(velvet, 'messages.sendMessage', { threadId, message: 'Lined?' });
    await call(other, 'messages.sendMessage', { threadId, message: 'With velvet.' });
    await call(null, 'support.sendContactMessage', {
      name: 'V',
      email: 'velvet@example.com',
      subject: 'other',
      message: 'A secret',
    });
    await call(null, 'catalog.countSearch', { filter: { searchQuery: 'velvet robe' } });
    expect(await (await call(velvet, 'account.downloadMyData')).text()).not.toContain('A secret');

    await call(velvet, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect((await call(other, 'messages.listMessages', { threadId })).slice(1)).toMatchObject([
      { content: '', isRemoved: true },
      { content: 'With velvet.' },
    ]);
    expect(await rowsHolding('A secret', '"velvet robe"')).toHaveLength(2);
  });

  test('forgets the searches for its shop', async () => {
    const form = {
      city: '',
      bio: '',
      sellerType: 'private',
      businessName: '',
      organisationNumber: '',
    } as const;
    await call(member, 'account.saveProfile', { form: { ...form, shopName: 'Norra Garderoben' } });
    await call(null, 'catalog.countSearch', { filter: { searchQuery: 'norra garderoben' } });
    expect(await rowsHolding('"norra garderoben"')).not.toEqual([]);
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding('"norra garderoben"')).toEqual([]);
  });

  test('leaves no title in other people’s carts', async () => {
    await call(other, 'cart.addToCart', { listingId: await list(member, { title: 'Vera’s box' }) });
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding('Vera’s box')).toEqual([]);
  });

  test('tells no fan that its goods are back in stock', async () => {
    const [listingId, fan] = [await list(member), await newMember('fanny')];
    await call(fan, 'catalog.setLiked', { listingId, isLiked: true });
    await buyParcel(other, listingId);
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await notificationsOf(fan, 'back-in-stock')).toEqual([]);
  });

  test('keeps its note on a parcel only until the problem is settled', async () => {
    const parcelId = await buyParcel(member, await list(other));
    await call(other, 'orders.moveParcel', { parcelId, action: 'ship', ...SHIPMENT });
    await call(member, 'orders.moveParcel', {
      parcelId,
      action: 'reportProblem',
      reason: 'Call Vera',
    });
    await call(member, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await rowsHolding('Call Vera')).toMatchObject([
      { table: 'parcels' },
      { table: 'problemCases' },
    ]);
    await call(await newAdminSession(), 'admin.setParcelStatus', {
      parcelId,
      action: 'setRefunded',
      reason: 'Lost',
    });
    expect(await rowsHolding('Call Vera')).toEqual([]);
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
