import { MINUTE } from '@/lib/domain/time';
import { auditedActions, changeSettings, hasAdminSession, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { expectFailure, setClock, signInAs } from '../testing/steps';
import { accountOf } from '../testing/talk';

let admin: string;
beforeEach(async () => {
  setClock('2026-06-01T12:00:00Z');
  admin = await newAdminSession();
});

test('settings are validated, saved and logged', async () => {
  for (const text of ['', '0', '-1', '1.5', '1e3', 'ten']) {
    await expectFailure(changeSettings(admin, { rateLimit: text }), 'invalid-input');
    await expectFailure(changeSettings(admin, { sessionTimeout: text }), 'invalid-input');
  }
  await changeSettings(admin, { rateLimit: ' 1 000 ', ccpaCompliant: false });
  expect(await call(admin, 'admin.getSecurity')).toMatchObject({
    rateLimit: 1000,
    sessionTimeout: 30,
    twoFactorAuth: false,
  });
  expect(await call(null, 'support.listPrivacyLaws')).toEqual(['gdpr', 'pdpa', 'lgpd']);
  expect(await auditedActions(admin)).toEqual(['save-settings']);
});

test('the rate limit is for each account, counts a bulk action once and says how long', async () => {
  const [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
  await changeSettings(admin, { rateLimit: '3' });
  const first = await list(seller);
  setClock(20_000);
  await call(seller, 'selling.markSold', { listingIds: [first, await list(seller)] });

  await expect(list(await signInAs('demo_seller'))).rejects.toMatchObject({
    code: 'rate-limited',
    details: { count: 40 },
  });
  await call(buyer, 'catalog.setLiked', { listingId: '6', isLiked: true });
  setClock(39_999);
  await expectFailure(list(seller), 'rate-limited');
  setClock(1);
  await list(seller);
  await expectFailure(list(seller), 'rate-limited');
});

test('the timeout ends idle sessions, the admin’s too, but not remembered ones', async () => {
  await changeSettings(admin, { sessionTimeout: '5' });
  const [idle, busy, remembered] = await Promise.all([
    signInAs('demo_buyer'),
    signInAs('demo_buyer'),
    call(null, 'account.signIn', {
      emailOrUsername: 'demo_buyer',
      password: 'sammet-demo',
      rememberMe: true,
    }),
  ]);
  setClock(5 * MINUTE - 1);
  expect(await hasAdminSession(admin)).toBe(true);
  await call(busy, 'session.keepAlive');
  setClock(1);
  await expectFailure(call(idle, 'session.keepAlive'), 'signed-out');

  expect(await hasAdminSession(admin)).toBe(false);
  await expectFailure(
    call(idle, 'catalog.setLiked', { listingId: '6', isLiked: true }),
    'signed-out',
  );
  for (const token of [busy, remembered.token])
    expect(await accountOf(token)).toMatchObject({ username: 'demo_buyer' });
});

test('a longer timeout does not revive a session that has already timed out', async () => {
  const member = await signInAs('demo_buyer');
  setClock(30 * MINUTE);
  await changeSettings(await newAdminSession(), { sessionTimeout: '120' });
  expect(await accountOf(member)).toBeNull();
  expect(await hasAdminSession(admin)).toBe(false);
});

test.each([
  [
    'a member',
    (password: string) => signInAs('demo_buyer', password),
    'sammet-demo',
    'invalid-login',
  ],
  [
    'the admin',
    (password: string) => newAdminSession(password),
    'sammet-admin',
    'invalid-credentials',
  ],
] as const)(
  'wrong passwords for %s are slowed more and more',
  async (_, attempt, password, refusal) => {
    const expectPause = (count: number) =>
      expect(attempt(password)).rejects.toMatchObject({
        code: 'too-many-attempts',
        details: { count },
      });
    for (let guess = 0; guess < 5; guess++) await expectFailure(attempt('wrong'), refusal);
    await expectPause(5);
    await signInAs('demo_seller');
    setClock(5000);
    await expectFailure(attempt('wrong'), refusal);
    await expectPause(10);
    setClock(10_000);
    await attempt(password);
    await expectFailure(attempt('wrong'), refusal);
  },
);

test('a refused command counts against the rate limit too', async () => {
  const buyer = await signInAs('demo_buyer');
  await changeSettings(admin, { rateLimit: '2' });
  const add = (listingId: string) => call(buyer, 'cart.addToCart', { listingId });

  await expectFailure(add('15'), 'listing-sold');
  await expectFailure(add('1'.repeat(101)), 'invalid-input');
  await expectFailure(add('1'), 'rate-limited');
});

test('only the admin’s own name and password sign in, and not to the shop', async () => {
  const signIn = (username: string, password: string) =>
    call(null, 'admin.signIn', { username, password });
  await expectFailure(signIn('admin', 'sammet-demo'), 'invalid-credentials');
  await expectFailure(signIn('demo_buyer', 'sammet-demo'), 'invalid-credentials');
  await expectFailure(signIn('demo_buyer', 'sammet-admin'), 'invalid-credentials');

  const { token } = await signIn(' Admin ', 'sammet-admin');
  expect(await call(token, 'admin.getSession')).toMatchObject({
    staff: { username: 'admin', role: 'owner' },
  });
  expect(await accountOf(token)).toBeNull();
});
