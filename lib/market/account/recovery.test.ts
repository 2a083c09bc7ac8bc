import { MINUTE } from '@/lib/domain/time';
import { getAccount } from '../session/session';
import { expectFailure, newMember, PASSWORD, setClock, signInAs } from '../testing/steps';
import { rowsHolding } from '../testing/traces';
import { collectRecoveryCode, recoverAccount, renewRecoveryCode } from './recovery';

const NEW_PASSWORD = 'battery staple 7';

const recover = (recoveryCode: string, emailOrUsername = 'vera') =>
  recoverAccount({
    emailOrUsername,
    recoveryCode,
    password: NEW_PASSWORD,
    confirmPassword: NEW_PASSWORD,
  });

let member: string;
let code: string;
beforeEach(async () => {
  member = await newMember('vera');
  code = (await collectRecoveryCode(member))!;
});

test('the code is handed out once, and never stored as text', async () => {
  expect(code).toMatch(/^\w{5}(-\w{5}){3}$/);
  expect(await collectRecoveryCode(member)).toBeNull();
  expect(await rowsHolding(code, code.replaceAll('-', ''))).toEqual([]);
});

test('it sets the password, ends the old sessions and works once', async () => {
  const { token } = await recover(code.toLowerCase().replaceAll('-', ' '), ' VERA@example.com ');
  expect(await getAccount(token)).toMatchObject({ username: 'vera' });
  expect(await getAccount(member)).toBeNull();
  expect(await getAccount(await signInAs('vera', NEW_PASSWORD))).not.toBeNull();
  await expectFailure(recover(code), 'invalid-recovery');
  expect(await collectRecoveryCode(token)).toMatch(/^\w{5}-/);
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
  await expectFailure(renewRecoveryCode(member, 'guess'), 'wrong-password');
  const renewed = await renewRecoveryCode(member, PASSWORD);
  await expectFailure(recover(code), 'invalid-recovery');
  expect(await getAccount((await recover(renewed!)).token)).not.toBeNull();
});

test('five wrong codes bring a pause, which does not use up the right one', async () => {
  setClock(0);
  for (const wrong of 'ABCDE') await expectFailure(recover(wrong), 'invalid-recovery');
  await expectFailure(recover(code), 'too-many-attempts');
  setClock(MINUTE);
  expect(await getAccount((await recover(code)).token)).not.toBeNull();
});
