import { createHash } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { now, stockholmDay, DAY } from '@/lib/domain/time';
import {
  decide,
  newDesk,
  newModerator,
  overturn,
  queueOf,
  report,
  statementsOf,
} from '../testing/admin';
import { upload } from '../testing/importing';
import { call, runJobs, store } from '../testing/market';
import { edit, FORM, list } from '../testing/selling';
import { buy, expectFailure, newMember, PASSWORD, setClock, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';
import { buyParcel, rowsHolding, SHIPMENT } from '../testing/traces';

let admin: string;
let seller: string;
let buyer: string;

beforeEach(async () => {
  admin = await newDesk();
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
});

async function shipped() {
  const parcelId = await buyParcel(buyer, await list(seller));
  await call(seller, 'orders.moveParcel', { parcelId, action: 'ship', ...SHIPMENT });
  return parcelId;
}

async function problem() {
  const parcelId = await shipped();
  await call(buyer, 'orders.moveParcel', { parcelId, action: 'reportProblem', reason: 'Torn' });
  await call(buyer, 'orders.answerCase', { parcelId, kind: 'staff' });
  return parcelId;
}

async function reportedMessage(message: string, fields = {}) {
  const threadId = await call(buyer, 'messages.contactSeller', { listingId: await list(seller) });
  await call(seller, 'messages.sendMessage', { threadId, message, photos: [await upload(seller)] });
  const read = async () => (await call(buyer, 'messages.listMessages', { threadId })).at(-1)!;
  const { id } = await read();
  await report(buyer, id, { kind: 'message', ...fields });
  return { id, read };
}

async function appealLatest(member: string) {
  const [{ id }] = await statementsOf(member);
  await call(member, 'safety.appeal', { decisionId: id, reason: 'Wrong' });
  return id;
}

test('the queue has the gravest first, and of equals the oldest', async () => {
  const [older, newer] = [await list(seller), await list(seller)];
  await report(null, older, { reason: 'spam' });
  await call(admin, 'moderation.warnMember', { accountId: await idOf(buyer), reason: 'Rude' });
  const [appeal, parcelId] = [await appealLatest(buyer), await problem()];
  for (const id of [newer, older]) {
    setClock(1000);
    await report(null, id);
  }
  const { entries, counts } = await call(admin, 'moderation.listQueue', { limit: 5 });
  expect(entries.slice(0, 4).map(({ id }) => id)).toEqual([newer, older, parcelId, appeal]);
  expect([entries[4]!.band, counts]).toEqual([
    'live',
    { report: 2, problem: 1, appeal: 1, listing: 3 },
  ]);
});

test('two moderators cannot settle one case twice, nor one that has changed', async () => {
  const [moderator, id] = [await newModerator(admin), await list(seller)];
  await report(buyer, id);
  const seen = { kind: 'report', id, reason: 'No' } as const;
  const stale = (await call(admin, 'moderation.getCase', { kind: 'report', id }))!.version!;
  await report(null, id);
  await expectFailure(
    call(admin, 'moderation.decideCase', { ...seen, version: stale, verdict: 'dismiss' }),
    'case-changed',
  );

  const version = (await call(admin, 'moderation.getCase', { kind: 'report', id }))!.version!;
  const outcomes = await Promise.allSettled([
    call(admin, 'moderation.decideCase', { ...seen, version, verdict: 'uphold' }),
    call(moderator, 'moderation.decideCase', { ...seen, version, verdict: 'dismiss' }),
  ]);
  expect(outcomes.map((outcome) => outcome.reason?.code ?? 'done').sort()).toEqual([
    'case-settled',
    'done',
  ]);
  expect((await call(admin, 'moderation.listClosedCases')).total).toBe(1);
});

test('a case shows the listing as it was reported, who reported it, and the seller’s history', async () => {
  const [id, accountId] = [await list(seller), await idOf(seller)];
  await call(admin, 'moderation.warnMember', { accountId, reason: 'Once' });
  await call(admin, 'moderation.addNote', { accountId, text: 'Rang us' });
  await report(buyer, id, { name: 'Bruno B', inGoodFaith: true });
  await edit(seller, id, { title: 'Harmless' });
  expect(await call(admin, 'moderation.getCase', { kind: 'report', id })).toMatchObject({
    listing: { title: 'Harmless' },
    reports: [
      {
        evidence: expect.stringContaining(FORM.title),
        contact: { name: 'Bruno B' },
        reporter: { username: 'bruno' },
      },
    ],
    members: [
      { decisions: [{ reason: 'Once', staffName: 'admin' }], notes: [{ text: 'Rang us' }] },
    ],
  });
});

test('a removed message comes back on appeal, and there is only one appeal', async () => {
  const { id, read } = await reportedMessage('Rude words');
  await decide(admin, 'report', id, { verdict: 'uphold', reason: 'Rude' });
  expect(await read()).toMatchObject({ content: '', photos: [] });
  const [statement] = await statementsOf(seller);
  expect(statement).toMatchObject({
    measure: 'removal',
    ground: 'fraud',
    reason: 'Rude',
    origin: 'report',
  });
  expect(JSON.stringify(statement)).not.toMatch(/built-in|bruno|reportIds/);

  const decisionId = await appealLatest(seller);
  await decide(admin, 'appeal', decisionId, { verdict: 'confirm' });
  await expectFailure(appealLatest(seller), 'appeal-closed');
  await call(admin, 'moderation.reopenCase', { decisionId, reason: 'New facts' });
  await decide(admin, 'appeal', decisionId, { verdict: 'overturn' });
  const { content, photos } = await read();
  expect(content).toBe('Rude words');
  expect(
    await call(buyer, 'photos.getPhoto', { photoId: photos[0]!.slice(6), size: 'full' }),
  ).not.toBeNull();
});

test('after six months the evidence goes, and the appeal with it', async () => {
  const { id } = await reportedMessage('Rude words');
  await decide(admin, 'report', id, { verdict: 'uphold' });
  setClock(185 * DAY);
  await runJobs();
  expect(await rowsHolding('Rude words')).toEqual([]);
  expect(await store.read((tables) => tables.countAll('photos'))).toBe(0);
  await expectFailure(appealLatest(seller), 'appeal-closed');
});

test('a timed suspension ends by itself, and can be appealed without signing in', async () => {
  const accountId = await idOf(seller);
  await report(buyer, accountId, { kind: 'seller' });
  await expectFailure(decide(admin, 'report', accountId, { verdict: 'uphold' }), 'invalid-input');
  await decide(admin, 'report', accountId, { verdict: 'uphold', sanction: 'suspension', days: 3 });
  await call(admin, 'admin.suspendUser', { accountId, days: 1 });

  const login = { emailOrUsername: 'selma', password: PASSWORD };
  await expectFailure(
    call(null, 'safety.openStatements', { ...login, password: 'guess' }),
    'invalid-login',
  );
  const { items } = await call(null, 'safety.openStatements', login);
  expect(items).toMatchObject([{ measure: 'suspension', until: expect.any(String) }]);
  await call(null, 'safety.appealByLogin', { ...login, decisionId: items[0]!.id, reason: 'Wrong' });
  expect(await queueOf(admin)).toMatchObject([{ kind: 'appeal', username: 'selma' }]);

  setClock(2 * DAY);
  await runJobs();
  await expectFailure(signInAs('selma', PASSWORD), 'suspended');
  setClock(DAY + 1000);
  await runJobs();
  await expect(signInAs('selma', PASSWORD)).resolves.toBeTruthy();
});

test('overturning one suspension leaves the others, but not one that was lifted', async () => {
  const accountId = await idOf(seller);
  await call(admin, 'admin.suspendUser', { accountId });
  await call(admin, 'admin.activateUser', { accountId });
  for (const days of [3, undefined]) {
    setClock(1000);
    await call(admin, 'admin.suspendUser', { accountId, days });
  }
  const member = async () => (await call(admin, 'moderation.getMember', { accountId }))!;
  const [lasting, timed] = (await member()).decisions;
  await overturn(admin, lasting!.id);
  expect(await member()).toMatchObject({ isSuspended: true, suspendedUntil: timed!.until });
  await overturn(admin, timed!.id);
  expect((await member()).isSuspended).toBe(false);
});

test('a moderator decides a problem, and the side that loses is told why and can appeal', async () => {
  const [moderator, parcelId] = [await newModerator(admin), await problem()];
  const status = async () => (await call(seller, 'orders.getSale', { parcelId }))!.status;
  const { members, parcel } = (await call(moderator, 'moderation.getCase', {
    kind: 'problem',
    id: parcelId,
  }))!;
  expect([members.map(({ username }) => username), parcel!.problem!.steps[0]!.text]).toEqual([
    ['selma', 'bruno'],
    'Torn',
  ]);

  await decide(moderator, 'problem', parcelId, { verdict: 'release' });
  expect([await status(), await statementsOf(seller)]).toEqual(['completed', []]);
  await decide(moderator, 'appeal', await appealLatest(buyer), { verdict: 'overturn' });
  expect(await status()).toBe('refunded');
});

test('a closed case is found by name, number or title, and reopened once', async () => {
  const id = await list(seller);
  const reportId = await report(buyer, id, { reason: 'minors-or-consent' });
  await decide(admin, 'report', id, { verdict: 'dismiss' });
  const find = async (searchQuery: string) =>
    (await call(admin, 'moderation.listClosedCases', { searchQuery })).items;
  for (const text of ['Selma', `#${reportId.slice(-8).toUpperCase()}`, 'walnut box'])
    expect(await find(text)).toHaveLength(1);
  expect(await find('walnut robe')).toEqual([]);

  const reopening = { decisionId: (await find(''))[0]!.id, reason: 'Too quick' };
  await call(admin, 'moderation.reopenCase', reopening);
  await expectFailure(call(admin, 'moderation.reopenCase', reopening), 'case-changed');
  expect([
    await queueOf(admin),
    await call(null, 'catalog.getProduct', { listingId: id }),
  ]).toMatchObject([[{ id, band: 'grave' }], null]);
});

test('a seller answers and reports a review, and its removal corrects the rating', async () => {
  const [parcelId, sellerId] = [await shipped(), await idOf(seller)];
  await call(buyer, 'orders.moveParcel', { parcelId, action: 'deliver' });
  await call(buyer, 'orders.reviewParcel', { parcelId, stars: 1, text: 'Awful' });
  const shown = async () => [
    (await call(null, 'catalog.getSellerProfile', { username: 'selma' }))!.rating.count,
    (await call(null, 'catalog.listReviews', { sellerId })).items.map(({ answer }) => answer),
  ];
  for (const answer of ['You, at Storgatan 1', 'Köp direkt: swish 070-123 45 67'])
    await expectFailure(call(seller, 'orders.answerReview', { parcelId, answer }), 'invalid-input');
  await call(seller, 'orders.answerReview', { parcelId, answer: 'Sorry' });
  expect(await shown()).toEqual([1, ['Sorry']]);

  await report(seller, parcelId, { kind: 'review' });
  await decide(admin, 'report', parcelId, { verdict: 'uphold' });
  expect(await shown()).toEqual([0, []]);
  await expectFailure(
    call(buyer, 'orders.reviewParcel', { parcelId, stars: 1 }),
    'already-reviewed',
  );
  await decide(admin, 'appeal', await appealLatest(buyer), { verdict: 'overturn' });
  expect(await shown()).toEqual([1, ['Sorry']]);
});

test('an owner exports a grave case with its evidence, also after the account has gone', async () => {
  await reportedMessage('Grave words', { reason: 'minors-or-consent' });
  await call(admin, 'admin.deleteUser', { accountId: await idOf(seller) });
  const [{ id }] = (await call(admin, 'moderation.listClosedCases')).items;
  const zip = await call(admin, 'moderation.exportCase', { kind: 'appeal', id, reason: '5000-K1' });
  const { SHA256SUMS, ...files } = unzipSync(new Uint8Array(await zip.arrayBuffer()));

  expect(Object.keys(files)).toEqual(['case.json', expect.stringMatching(/^photos\/.*\.jpg$/)]);
  expect(JSON.parse(strFromU8(files['case.json']!)).case.decision.evidence).toBe('Grave words');
  const sums = Object.entries(files).map(
    ([name, bytes]) => `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`,
  );
  expect(strFromU8(SHA256SUMS!)).toBe(sums.join(''));
  expect((await call(admin, 'admin.listAuditLog')).items[0]).toMatchObject({
    action: 'export-case',
    reason: '5000-K1',
  });
});

test('orders are found by number, member, status and day', async () => {
  const [parcelId, orderId] = [await shipped(), await buy(buyer, await list(seller))];
  const shippedId = (await call(seller, 'orders.getSale', { parcelId }))!.orderId;
  const find = async (filter: object) =>
    (await call(admin, 'admin.listAllOrders', filter)).items.map(({ id }) => id);
  expect(await find({ searchQuery: ` Order #${orderId.slice(-8)}` })).toEqual([orderId]);
  expect(await find({ searchQuery: 'Selma' })).toEqual([orderId, shippedId]);
  expect(await find({ searchQuery: 'bruno@example.com', status: 'shipped' })).toEqual([shippedId]);
  expect(await find({ status: 'shipped', from: stockholmDay(now()) })).toEqual([shippedId]);
  expect([
    await find({ searchQuery: 'selma', to: '2020-01-01' }),
    await find({ searchQuery: 'nobody' }),
  ]).toEqual([[], []]);
});
