import { call } from '../testing/market';
import { expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { accountOf } from '../testing/talk';

test('e-mail and username match whole, whatever their case and surrounding spaces', async () => {
  await newMember('Asa_O', ' Asa@Example.com ');
  for (const login of ['asa_o', ' ASA@example.COM ']) {
    const account = await accountOf(await signInAs(login, PASSWORD));
    expect(account).toMatchObject({ username: 'Asa_O', email: 'Asa@Example.com' });
  }
  await expectFailure(signInAs('asa', PASSWORD), 'invalid-login');
  await expectFailure(signInAs('asa_o', PASSWORD.toUpperCase()), 'invalid-login');
  await expectFailure(newMember('other', 'asa@example.com'), 'email-taken');
  await expectFailure(newMember('ASA_O'), 'username-taken');
});

test('the command checks its input itself', () => expectFailure(newMember('a b'), 'invalid-input'));

test('a sample seller without a password cannot be signed in to', () =>
  expectFailure(signInAs('plommon'), 'invalid-login'));

test('signing out ends all of that account’s sessions and no others', async () => {
  const [first, second] = [await signInAs('demo_buyer'), await signInAs('demo_buyer')];
  const seller = await signInAs('demo_seller');
  await call(first, 'session.signOut');
  expect(await accountOf(second)).toBeNull();
  expect(await accountOf(seller)).not.toBeNull();
});
