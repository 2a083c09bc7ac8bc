import { PASSWORD } from '@/lib/market/testing/steps';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { outcomeOf, Person } from './testing/person';
import { newDatabase, startShop } from './testing/shop';

test('a session is a cookie that no script can read, is stored hashed, and expires', async () => {
  const database = await newDatabase();
  const shop = await startShop({ ...database, SAMMET_PROXIES: '127.0.0.1' });
  const selma = await new Person(shop).register('selma');
  const body = JSON.stringify({ emailOrUsername: 'selma', password: PASSWORD, rememberMe: false });
  const signIn = (headers = {}) =>
    selma.request('account.signIn', { method: 'POST', body, headers });

  expect((await signIn()).headers.getSetCookie()).toEqual([
    expect.stringMatching(/; HttpOnly; SameSite=Lax$/),
  ]);
  const response = await signIn({ 'x-forwarded-proto': 'https' });
  expect(response.headers.get('set-cookie')).toContain('; Secure');

  const token = selma.cookies.get('sammet_session')!;
  const stored = await runSql(database.DATABASE_URL, 'select * from sessions');
  expect(stored).toHaveLength(1);
  expect(JSON.stringify(stored) + (await response.text())).not.toContain(token);
  const thief = new Person(shop);
  thief.cookies.set('sammet_session', stored[0]!.token);
  expect(await thief.account()).toBeNull();

  await runSql(
    database.DATABASE_URL,
    `update sessions set last_active_at = '2020-01-01T00:00:00.000Z'`,
  );
  expect(await selma.account()).toBeNull();
});

test('logout ends one session; Settings, a new password and a suspension end others and their streams', async () => {
  const shop = await startShop(await newDatabase(), '--demo');
  const laptop = await new Person(shop).register('selma');
  const staff = await new Person(shop).signInAsStaff();
  const tablet = await new Person(shop).signIn('selma');
  await tablet.call('session.signOut');
  const { id: accountId } = (await laptop.account())!;

  const password = 'battery staple 7';
  const endings = [
    [PASSWORD, () => laptop.call('account.endOtherSessions')],
    [
      PASSWORD,
      () =>
        laptop.call('account.changePassword', {
          currentPassword: PASSWORD,
          password,
          confirmPassword: password,
        }),
    ],
    [password, () => staff.call('admin.suspendUser', { accountId })],
  ] as const;
  for (const [current, end] of endings) {
    const phone = await new Person(shop).signIn('selma', current);
    const stream = await phone.listen();
    await end();
    expect(await stream.hears('never said')).toBe(false);
    expect(await phone.account()).toBeNull();
  }
});

test('a guest’s cart is that browser’s own', async () => {
  const shop = await startShop(await newDatabase(), '--demo');
  const [one, other] = [new Person(shop), new Person(shop)];
  await one.call('cart.addToCart', { listingId: '1' });
  expect((await one.call('cart.getCart')).items).toHaveLength(1);
  expect((await other.call('cart.getCart')).items).toEqual([]);
});

test('a stranger’s guesses lock out the stranger alone, the same for a name that does not exist', async () => {
  const shop = await startShop(await newDatabase());
  const selma = await new Person(shop).register('selma');
  async function guessAt(name: string) {
    const [stranger, outcomes] = [new Person(shop), [] as string[]];
    for (let count = 0; count < 8; count++)
      outcomes.push(await outcomeOf(stranger.signIn(name, 'a wrong guess')));
    return outcomes;
  }
  const outcomes = await guessAt('selma');
  expect(outcomes.at(-1)).toBe('too-many-attempts');
  expect(await guessAt('nobody')).toEqual(outcomes);
  expect(await outcomeOf(selma.signIn('selma'))).toBe('done');
});

test('a new browser for each guess does not help', async () => {
  const shop = await startShop({ ...(await newDatabase()), SAMMET_SIGN_INS_PER_NAME: '2' });
  const outcomes = [];
  for (const name of ['olga', 'OLGA', ' olga', 'other']) {
    const stranger = new Person(shop);
    stranger.cookies.set('sammet_guest', `browser${outcomes.length}`);
    outcomes.push(await outcomeOf(stranger.signInAsStaff(name, 'a wrong guess')));
  }
  expect(outcomes).toEqual([
    'invalid-credentials',
    'invalid-credentials',
    'too-many-requests',
    'invalid-credentials',
  ]);
});
