import { HOUR, MINUTE } from '@/lib/domain/time';
import { call, store } from '../testing/market';
import { withMail } from '../testing/services';
import { expectFailure, newMember, PASSWORD, setClock, signInAs } from '../testing/steps';

const NEW = { password: 'battery staple 7', confirmPassword: 'battery staple 7' };
const currentPassword = PASSWORD;

let collect: ReturnType<typeof withMail>;
let veteran: string;

beforeEach(async () => {
  veteran = await newMember('veteran');
  collect = withMail();
});

const apply = (email: string, username = 'selma') =>
  call(null, 'account.requestRegistration', {
    email,
    username,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    language: 'sv',
  });

async function typed(asking: Promise<string>) {
  return { ticket: await asking, code: (await collect()).at(-1)!.code! };
}

const join = async (email = 'selma@example.com') =>
  (await call(null, 'account.confirmRegistration', await typed(apply(email)))).token;
const wrong = (code: string) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const failureOf = (attempt: Promise<unknown>) =>
  attempt.catch(({ code, details }) => ({ code, details }));
const askForReset = (emailOrUsername: string) =>
  call(null, 'account.requestPasswordReset', { emailOrUsername });

test('there is no account before the code, which works once, however it is typed', async () => {
  await expectFailure(newMember('selma'), 'code-needed');
  const { ticket, code } = await typed(apply('selma@example.com'));
  expect(code).toMatch(/^\d{6}$/);
  await expectFailure(signInAs('selma', PASSWORD), 'invalid-login');

  const { token } = await call(null, 'account.confirmRegistration', {
    ticket,
    code: ` ${code.slice(0, 3)} ${code.slice(3)}\n`,
  });
  expect((await call(token, 'session.getSession')).account).toMatchObject({
    username: 'selma',
    mailing: { language: 'sv' },
  });
  await expectFailure(call(null, 'account.confirmRegistration', { ticket, code }), 'code-expired');
});

test('a taken address is answered as a free one is, and only its owner learns', async () => {
  const [free, taken] = [await apply('free@example.com'), await apply('Veteran@example.com')];
  const [letter, notice] = (await collect()).sort((a, b) => a.address.localeCompare(b.address));
  expect(notice).toMatchObject({ letter: { kind: 'address-taken' }, code: undefined });
  expect(taken).toHaveLength(free.length);

  for (let guess = 0; guess < 6; guess++) {
    const answerTo = (ticket: string) =>
      failureOf(call(null, 'account.confirmRegistration', { ticket, code: wrong(letter!.code!) }));
    expect(await answerTo(taken)).toEqual(await answerTo(free));
  }
});

test('a code allows five guesses, also side by side, and runs out', async () => {
  const { ticket, code } = await typed(apply('selma@example.com'));
  const guesses = Array.from({ length: 9 }, () =>
    failureOf(call(null, 'account.confirmRegistration', { ticket, code: wrong(code) })),
  );
  expect(
    (await Promise.all(guesses)).filter((failure) => failure.code === 'code-wrong'),
  ).toHaveLength(4);
  await expectFailure(call(null, 'account.confirmRegistration', { ticket, code }), 'code-expired');

  const late = await typed(apply('selma@example.com'));
  setClock(15 * MINUTE);
  await expectFailure(call(null, 'account.confirmRegistration', late), 'code-expired');
});

test('a mailbox gets five codes an hour and ten a day, however it is spelt or asked for', async () => {
  for (const hour of [1, 2]) {
    const ticket = await apply('a.b@example.com');
    await call(null, 'account.resendCode', { ticket });
    for (const email of ['AB@ｅxample.com', `ab+${hour}@example.com`, 'a.b+x.y@example.com'])
      await apply(email);
    const unsent = await apply('ab@example.com');
    await call(null, 'account.resendCode', { ticket });
    expect(await collect()).toHaveLength(5);
    expect(await store.read((tables) => tables.get('codes', unsent))).toMatchObject({ code: null });
    setClock(HOUR + 1);
  }
  await apply('ab@example.com');
  expect(await collect()).toEqual([]);
});

test.each(['ab(1)@example.com', '"ab"@example.com', 'list:ab@example.com', 'a\\b@example.com'])(
  '%s, which a mail program would read as another address, is refused',
  (email) => expectFailure(apply(email), 'invalid-input'),
);

test('resets are counted by account, and strangers who register its address use none up', async () => {
  await join();
  for (let round = 0; round < 6; round++) await apply('selma@example.com', 'other');
  await collect();
  for (let round = 0; round < 4; round++)
    for (const login of ['selma', 'selma@example.com']) await askForReset(login);
  expect(await collect()).toHaveLength(5);
});

test('a password is reset by a code to a confirmed address, and to no other', async () => {
  const old = await join();
  for (const login of ['veteran', 'veteran@example.com', 'nobody@example.com']) {
    const ticket = await askForReset(login);
    await expectFailure(
      call(null, 'account.resetPassword', { ticket, code: '123456', ...NEW }),
      'code-wrong',
    );
  }
  expect(await collect()).toEqual([]);

  await call(null, 'account.resetPassword', { ...(await typed(askForReset('SELMA'))), ...NEW });
  await expectFailure(call(old, 'orders.listOrders'), 'signed-out');
  await signInAs('selma', NEW.password);
  expect(await collect()).toMatchObject([
    { address: 'selma@example.com', letter: { kind: 'password-changed' } },
  ]);
});

test('a code does only what it was sent for, for whom it was sent', async () => {
  const member = await join();
  await expectFailure(
    call(null, 'account.resetPassword', {
      ...(await typed(apply('eva@example.com', 'eva'))),
      ...NEW,
    }),
    'code-expired',
  );
  const change = await typed(
    call(member, 'account.requestEmailChange', { email: 'new@example.com', currentPassword }),
  );
  await expectFailure(call(veteran, 'account.confirmEmailChange', change), 'code-expired');
});

test('a new address needs the password and its code, and the old one is told and loses its say', async () => {
  const member = await join();
  const form = { email: 'new@example.com', currentPassword };
  await expectFailure(call(member, 'account.changeEmail', form), 'code-needed');
  await expectFailure(
    call(member, 'account.requestEmailChange', { ...form, currentPassword: 'guess' }),
    'wrong-password',
  );
  await call(member, 'account.requestEmailChange', { ...form, email: 'veteran@example.com' });
  expect(await collect()).toMatchObject([
    { address: 'veteran@example.com', letter: { kind: 'address-taken' } },
  ]);

  const reset = await typed(askForReset('selma'));
  const change = await typed(call(member, 'account.requestEmailChange', form));
  expect((await call(member, 'session.getSession')).account!.email).toBe('selma@example.com');
  await call(member, 'account.confirmEmailChange', change);
  expect(await collect()).toMatchObject([
    { address: 'selma@example.com', letter: { kind: 'email-changed' } },
  ]);
  await signInAs('new@example.com', PASSWORD);
  await expectFailure(call(null, 'account.resetPassword', { ...reset, ...NEW }), 'code-expired');
});

test('a member from before there was mail confirms the address that they have', async () => {
  const own = await typed(
    call(veteran, 'account.requestEmailChange', { email: 'veteran@example.com', currentPassword }),
  );
  await call(veteran, 'account.confirmEmailChange', own);
  expect(await collect()).toEqual([]);
  expect((await typed(askForReset('veteran'))).code).toMatch(/^\d{6}$/);
});
