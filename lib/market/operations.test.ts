import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { MINUTE } from '@/lib/domain/time';
import { isForStaff } from './operation';
import { badInputs, quotesInput } from './testing/bad-input';
import { casesIn } from './testing/examples';
import { ask, call, dump, store } from './testing/market';
import { resetScene, setScene, type Scene } from './testing/scene';
import { expectFailure, newMember, PASSWORD, setClock, signInAs } from './testing/steps';

/** The only ones that a guest may call. Opening another to guests is a decision to make here too. */
const OPEN_TO_GUESTS =
  /^(session\.(getSession|signOut)|account\.(register|signIn|recoverAccount|(request|confirm)Registration|requestPasswordReset|resetPassword|resendCode|unsubscribe)|admin\.(signIn|enrol|getSession)|catalog\.(searchProducts|listFacets|listWiderSearches|suggest|listArrivals|listCards|countSearch|getProduct|listRelated|recordView|getSellerProfile|listProducts|listReviews)|cart\.(getCart|addToCart|removeFromCart|acceptCartChanges)|photos\.getPhoto|safety\.(fileReport|openStatements|appealByLogin)|support\.\w+)$/;

/** Settings, backups, money and staff. A moderator may call every other staff operation. */
const FOR_OWNERS = [
  ...['getSecurity', 'saveSecurity', 'makeBackup', 'restoreBackup', 'resetToSampleData'],
  ...[
    'getMoney',
    'getAnalytics',
    'refundParcel',
    'setParcelStatus',
    'listChargebacks',
    'checkLedger',
  ],
  ...[
    'exportOrders',
    'exportSellerYear',
    'listFailingJobs',
    'retryJob',
    'settleElsewhere',
    'dropMail',
  ],
  ...['listStaff', 'addStaff', 'setStaffRole', 'resetStaff', 'removeStaff', 'listAuditLog'],
]
  .map((name) => `admin.${name}`)
  .concat('moderation.exportCase');

function accessOf(name: string) {
  if (OPEN_TO_GUESTS.test(name)) return 'anyone';
  if (FOR_OWNERS.includes(name)) return 'owner';
  return /^(admin|moderation)\./.test(name) ? 'staff' : 'member';
}

let scene: Scene;
let cases: Awaited<ReturnType<typeof casesIn>>;

beforeEach(async () => {
  scene = await setScene();
  cases = await casesIn(scene);
});

const outcomeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'done',
    (failure) => failure.code ?? failure,
  );

test('what is declared can be called, and nothing else', async () => {
  const sources = readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^\w+\/[\w-]+\.ts$/.test(file),
  );
  const declared = sources.flatMap((file) =>
    [
      ...readFileSync(path.join(__dirname, file), 'utf8').matchAll(
        /const (\w+) = (?:query|command)\(/g,
      ),
    ].map(([, name]) => `${path.dirname(file)}.${name}`),
  );
  expect(cases.map(({ name }) => name).sort()).toEqual(declared.sort());

  for (const name of [
    '',
    'cart',
    'cart.readCart',
    'cart.__esModule',
    'constructor.name',
    'admin.audit',
  ]) {
    await expectFailure(ask(scene.admin, name, {}), 'unknown-operation');
  }
});

test('only those entitled get in, and the others change nothing', async () => {
  const { admin, moderator, buyer } = scene;
  const [idle, signedOut] = [await signInAs('bruno', PASSWORD), await newMember('leaver')];
  await call(signedOut, 'session.signOut');
  setClock(29 * MINUTE);
  for (const staff of [admin, moderator]) await call(staff, 'admin.keepAlive');
  setClock(MINUTE);
  const strangers = { guest: null, madeUp: 'admin', idle, signedOut };
  const before = await dump();

  for (const { name, operation, input } of cases) {
    const access = accessOf(name);
    expect([name, operation.access]).toEqual([name, access]);
    if (access === 'anyone') continue;
    const others = {
      member: { ...strangers, owner: admin, moderator },
      staff: { ...strangers, member: buyer },
      owner: { ...strangers, member: buyer, moderator },
    }[access];
    for (const [caller, token] of Object.entries(others)) {
      const refusal =
        access === 'member' ? 'signed-out' : token === moderator ? 'not-owner' : 'not-admin';
      expect([name, caller, await outcomeOf(ask(token, name, input))]).toEqual([
        name,
        caller,
        refusal,
      ]);
    }
  }
  expect(await dump()).toEqual(before);
});

test('guests, members and staff all get in where anyone may', async () => {
  for (const { name, operation, input } of cases.filter(
    ({ name }) => accessOf(name) === 'anyone',
  )) {
    // The staff's token belongs to the admin area; elsewhere they come as a guest or a member.
    for (const token of [null, scene.buyer, ...(name.startsWith('admin.') ? [scene.admin] : [])]) {
      expect([name, await outcomeOf(ask(token, name, input))]).toEqual([name, 'done']);
      if (operation.kind === 'command') await resetScene(scene);
    }
  }
});

test('a moderator can do all that is not for owners', async () => {
  for (const { name, operation, input } of cases.filter(({ name }) => accessOf(name) === 'staff')) {
    expect([name, await outcomeOf(ask(scene.moderator, name, input))]).toEqual([name, 'done']);
    if (operation.kind === 'command') await resetScene(scene);
  }
});

function watchScans() {
  const scanned: string[] = [];
  for (const method of ['read', 'write'] as const) {
    const run = store[method];
    jest
      .spyOn(store, method)
      .mockImplementation((work) =>
        run((tables) =>
          work({ ...tables, scan: (table) => (scanned.push(table), tables.scan(table)) }),
        ),
      );
  }
  return scanned;
}

test('each one works for its owner, answers in JSON, and reads a whole table only for staff', async () => {
  const scanned = watchScans();
  await call(scene.admin, 'admin.exportOrders');
  expect(scanned).toEqual(['parcels']);

  for (const { name, operation, who, input } of cases) {
    scanned.length = 0;
    const { answer } = await ask(who, name, input).catch((cause) => {
      throw new Error(name, { cause });
    });
    if (!isForStaff(operation.access)) expect([name, scanned]).toEqual([name, []]);
    // Both sides are cloned, since the database's objects come from outside Jest's sandbox.
    const [sent, received] = [{ name, answer }, JSON.parse(JSON.stringify({ name, answer }))].map(
      (value) => structuredClone(value),
    );
    if (!operation.carriesFiles) expect(isDeepStrictEqual(received, sent) || name).toBe(true);
    if (operation.kind === 'command') await resetScene(scene);
  }
});

test('missing, mistyped, oversized and extra input is refused by name, and changes nothing', async () => {
  const faults = new Set<string>();
  for (const { name, operation, who, input } of cases) {
    for (const [what, bad] of badInputs(operation.input, input)) {
      const failure = await ask(who, name, bad).catch((error) => error);
      expect([name, what, failure]).toMatchObject([
        name,
        what,
        {
          code: 'invalid-input',
          details: { field: expect.any(String), problem: expect.any(String) },
        },
      ]);
      expect([name, what, quotesInput(failure)]).toEqual([name, what, false]);
      faults.add(what.split(' ').at(-1)!);
    }
  }
  expect([...faults]).toEqual(
    expect.arrayContaining(['missing', 'mistyped', 'oversized', 'extra']),
  );
  expect(await dump()).toEqual(scene.rows);
});

test('a text loses NUL and half a surrogate pair at the door', async () => {
  const { buyer, threadId } = scene;
  await call(buyer, 'messages.sendMessage', { threadId, message: 'a\0b\ud83d' });
  expect((await call(buyer, 'messages.listMessages', { threadId })).at(-1)!.content).toBe(
    'ab\ufffd',
  );
});
