import { MINUTE } from '@/lib/domain/time';
import { getSecurity } from './admin/security';
import { hasAdminSession, signInAsAdmin } from './admin/session';
import { setLiked } from './likes';
import { markSold } from './selling/selling';
import { getAccount, touchSession } from './session/session';
import { signIn } from './session/sign-in';
import { listPrivacyLaws } from './support/privacy-laws';
import { auditedActions, changeSettings, newAdminSession } from './testing/admin';
import { list } from './testing/selling';
import { expectFailure, setClock, signInAs } from './testing/steps';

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
  expect(await getSecurity(admin)).toMatchObject({
    rateLimit: 1000,
    sessionTimeout: 30,
    twoFactorAuth: false,
  });
  expect(await listPrivacyLaws()).toEqual(['gdpr', 'pdpa', 'lgpd']);
  expect(await auditedActions(admin)).toEqual(['save-settings']);
});

test('the rate limit is for each account, counts a bulk action once and says how long', async () => {
  const [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
  await changeSettings(admin, { rateLimit: '3' });
  const first = await list(seller);
  setClock(20_000);
  await markSold(seller, [first, await list(seller)]);

  await expect(list(await signInAs('demo_seller'))).rejects.toMatchObject({
    code: 'rate-limited',
    details: { count: 40 },
  });
  await setLiked(buyer, '6', true);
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
    signIn({ emailOrUsername: 'demo_buyer', password: 'sammet-demo', rememberMe: true }),
  ]);
  setClock(5 * MINUTE - 1);
  expect(await hasAdminSession(admin)).toBe(true);
  await touchSession(busy);
  setClock(1);
  await touchSession(idle);

  expect(await hasAdminSession(admin)).toBe(false);
  await expectFailure(setLiked(idle, '6', true), 'signed-out');
  for (const token of [busy, remembered.token])
    expect(await getAccount(token)).toMatchObject({ username: 'demo_buyer' });
});

test('a longer timeout does not revive a session that has already timed out', async () => {
  const member = await signInAs('demo_buyer');
  setClock(30 * MINUTE);
  await changeSettings(await newAdminSession(), { sessionTimeout: '120' });
  expect(await getAccount(member)).toBeNull();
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
    (password: string) => signInAsAdmin('admin', password),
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
