import { DAY } from '@/lib/domain/time';
import { decide, newDesk, queueOf, report, statementsOf } from '../testing/admin';
import { bring, undoImport } from '../testing/importing';
import { call } from '../testing/market';
import { edit, FORM, list, listGroup, variant } from '../testing/selling';
import { withMail } from '../testing/services';
import { expectFailure, newMember, setClock } from '../testing/steps';
import { notificationsOf } from '../testing/talk';
import { rowsHolding } from '../testing/traces';

let admin: string;
let seller: string;
let rival: string;

beforeEach(async () => {
  admin = await newDesk();
  [seller, rival] = [await newMember('selma'), await newMember('rival')];
});

const GRAVE = { reason: 'minors-or-consent' } as const;
const isShown = async (listingId: string) =>
  (await call(null, 'catalog.getProduct', { listingId })) !== null;

async function hides(who: string | null, id: string) {
  await report(who, id, GRAVE);
  return !(await isShown(id));
}

test('a member’s grave report hides the whole group and leads the queue, until it is dismissed', async () => {
  await report(rival, await list(seller));
  const [small, large] = await listGroup(seller, [variant('S'), variant('L')]);
  await report(rival, large!, GRAVE);
  expect([await isShown(small!), (await queueOf(admin))[0]]).toMatchObject([
    false,
    { id: large, band: 'grave' },
  ]);
  expect(await notificationsOf(seller, 'listing-hidden')).toHaveLength(1);

  await expectFailure(
    decide(admin, 'report', large!, { verdict: 'dismiss', reason: '' }),
    'invalid-input',
  );
  await decide(admin, 'report', large!, { verdict: 'dismiss' });
  expect(await notificationsOf(seller, 'listing-shown')).toHaveLength(1);
  expect(await isShown(small!)).toBe(true);
  expect(await notificationsOf(rival, 'report-dismissed')).toHaveLength(1);
});

test('the seller cannot bring it back by editing, copying, importing or deleting and undoing', async () => {
  const id = await list(seller, { sku: 'A' });
  await report(rival, id, GRAVE);
  await edit(seller, id, { title: 'Harmless' });
  await bring(seller, 'sku;title\nA;Also harmless');
  await undoImport(seller);
  await expectFailure(
    call(seller, 'selling.duplicateListing', { listingId: id }),
    'listing-hidden',
  );
  expect(await isShown(id)).toBe(false);

  await call(seller, 'selling.deleteListings', { listingIds: [id], canBeUndone: true });
  await decide(admin, 'report', id, { verdict: 'uphold' });
  const [deletion] = await call(seller, 'selling.listBatches', { of: 'bulk-actions' });
  await call(seller, 'selling.undoBatch', { batchId: deletion!.id });
  expect(await call(seller, 'selling.getOwnListing', { listingId: id })).toMatchObject({
    status: 'rejected',
    isHidden: false,
  });
  expect(await statementsOf(seller)).toMatchObject([
    { title: FORM.title, ground: 'minors-or-consent', origin: 'report' },
  ]);
});

test('a report on one variant holds for its group, whichever of them is deleted or dismissed', async () => {
  const [small, medium, large] = await listGroup(
    seller,
    ['S', 'M', 'L'].map((size) => variant(size)),
  );
  await call(seller, 'selling.deleteListings', { listingIds: [large!], canBeUndone: true });
  await report(rival, small!, GRAVE);
  await report(await newMember('other'), medium!, GRAVE);
  await decide(admin, 'report', small!, { verdict: 'dismiss' });
  expect([await isShown(small!), await notificationsOf(seller, 'listing-shown')]).toEqual([
    false,
    [],
  ]);

  await call(seller, 'selling.deleteListings', { listingIds: [small!, medium!] });
  const [deletion] = await call(seller, 'selling.listBatches', { of: 'bulk-actions' });
  await call(seller, 'selling.undoBatch', { batchId: deletion!.id });
  expect(await isShown(large!)).toBe(false);

  const [reported, left] = await listGroup(seller, [variant('S'), variant('L')]);
  await report(null, reported!);
  await call(seller, 'selling.deleteListings', { listingIds: [reported!] });
  await decide(admin, 'report', reported!, { verdict: 'uphold' });
  expect(await isShown(left!)).toBe(false);
});

test('a guest hides nothing, a new member one listing, and anyone else three at a time', async () => {
  const ids = [];
  for (let count = 0; count < 6; count++) ids.push(await list(seller));
  const outcomes = [
    await hides(null, ids[0]),
    await hides(rival, ids[1]),
    await hides(rival, ids[2]),
  ];
  setClock(2 * DAY);
  for (const id of ids.slice(3)) outcomes.push(await hides(rival, id));
  expect(outcomes).toEqual([false, true, false, true, true, false]);
  expect((await queueOf(admin)).filter(({ band }) => band === 'grave')).toHaveLength(6);
});

test('after a dismissal neither that reporter nor that listing can be used again at once', async () => {
  const [cleared, other] = [await list(seller), await list(seller)];
  await report(rival, cleared, GRAVE);
  await decide(admin, 'report', cleared, { verdict: 'dismiss' });
  expect([await hides(rival, other), await hides(await newMember('friend'), cleared)]).toEqual([
    false,
    false,
  ]);

  setClock(1000);
  await edit(seller, cleared, { title: 'Changed' });
  expect(await hides(await newMember('third'), cleared)).toBe(true);
});

test('a guest gets a receipt and the outcome by mail, but no mailbox can be flooded', async () => {
  const id = await list(seller);
  const collectMail = withMail();
  for (let count = 0; count < 7; count++)
    await report(null, id, { email: `ann+${count}@example.com`, language: 'sv' });
  expect((await queueOf(admin)).filter(({ kind }) => kind === 'report')).toHaveLength(1);
  await decide(admin, 'report', id, { verdict: 'dismiss' });
  const letters = (await collectMail()).map(({ letter, language }) => `${letter.kind} ${language}`);
  expect(letters.sort()).toEqual([
    ...Array(5).fill('report-dismissed sv'),
    ...Array(5).fill('report-received sv'),
  ]);
  expect(await rowsHolding('ann+')).toEqual([]);
});
