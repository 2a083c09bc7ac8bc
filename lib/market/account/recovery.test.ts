import { MINUTE } from '@/lib/domain/time';
import { call } from '../testing/market';
import { expectFailure, newMember, PASSWORD, setClock, signInAs } from '../testing/steps';
import { accountOf } from '../testing/talk';
import { rowsHolding } from '../testing/traces';

const NEW_PASSWORD = 'battery staple 7';

const recover = (recoveryCode: string, emailOrUsername = 'vera') =>
  call(null, 'account.recoverAccount', {
    emailOrUsername,
    recoveryCode,
    password: NEW_PASSWORD,
    confirmPassword: NEW_PASSWORD,
  });

let member: string;
let code: string;
beforeEach(async () => {
  member = await newMember('vera');
  code = (await call(member, 'account.collectRecoveryCode'))!;
});

test('the code is handed out once, and never stored as text', async () => {
  expect(code).toMatch(/^\w{5}(-\w{5}){3}$/);
  expect(await call(member, 'account.collectRecoveryCode')).toBeNull();
  expect(await rowsHolding(code, code.replaceAll('-', ''))).toEqual([]);
});

test('a code is owed until the member says that it is saved', async () => {
  const newcomer = await newMember('nils');
  const state = () => call(newcomer, 'account.getRecoveryState');
  expect(await state()).toBe('none');
  await expectFailure(call(newcomer, 'account.confirmRecoveryCode'), 'gone');
  await call(newcomer, 'account.collectRecoveryCode');
  expect(await state()).toBe('unsaved');
  await call(newcomer, 'account.confirmRecoveryCode');
  expect(await state()).toBe('saved');
});

test('it sets the password, ends the old sessions and works once', async () => {
  const { token } = await recover(code.toLowerCase().replaceAll('-', ' '), ' VERA@example.com ');
  expect(await accountOf(token)).toMatchObject({ username: 'vera' });
  expect(await accountOf(member)).toBeNull();
  expect(await accountOf(await signInAs('vera', NEW_PASSWORD))).not.toBeNull();
  await expectFailure(recover(code), 'invalid-recovery');
  expect(await call(token, 'account.collectRecoveryCode')).toMatch(/^\w{5}-/);
});

test('it opens no other account, and does not tell which accounts exist', async () => {
  await expectFailure(recover(code, 'demo_buyer'), 'invalid-recovery');
  await expectFailure(recover(code, 'nobody'), 'invalid-recovery');
});

test('of two tabs that use it at once, one gets in', async () => {
  const outcomes = await Promise.allSettled([recover(code), recover(code)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('renewing needs the password, and retires the old code', async () => {
  await expectFailure(
    call(member, 'account.renewRecoveryCode', { currentPassword: 'guess' }),
    'wrong-password',
  );
  const renewed = await call(member, 'account.renewRecoveryCode', { currentPassword: PASSWORD });
  await expectFailure(recover(code), 'invalid-recovery');
  expect(await accountOf((await recover(renewed!)).token)).not.toBeNull();
});

test('five wrong codes bring a pause, which does not use up the right one', async () => {
  setClock(0);
  for (const wrong of 'ABCDE') await expectFailure(recover(wrong), 'invalid-recovery');
  await expectFailure(recover(code), 'too-many-attempts');
  setClock(MINUTE);
  expect(await accountOf((await recover(code)).token)).not.toBeNull();
});
