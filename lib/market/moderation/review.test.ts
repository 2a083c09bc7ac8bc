import { toListingForm } from '@/lib/domain/selling/listing-form';
import {
  changeSettings,
  decide,
  newDesk,
  overturn,
  queueOf,
  report,
  statementsOf,
} from '../testing/admin';
import { boxes, bring, importsOf, undoImport, upload } from '../testing/importing';
import { ask, call, services, store } from '../testing/market';
import { edit, FORM, list, listGroup, variant } from '../testing/selling';
import { withMail } from '../testing/services';
import { expectFailure, newMember, setClock } from '../testing/steps';
import { idOf, notificationsOf } from '../testing/talk';

let admin: string;
let seller: string;

beforeEach(async () => {
  admin = await newDesk({ reviewListings: true });
  seller = await newMember('selma');
});

const isShown = async (listingId: string) =>
  (await call(null, 'catalog.getProduct', { listingId })) !== null;
const approve = (id: string) => decide(admin, 'listing', id, { verdict: 'approve' });
const isTrusted = async () => !(await call(seller, 'selling.getReviewState')).waitsForReview;
const trust = async () =>
  call(admin, 'moderation.setTrust', { accountId: await idOf(seller), isTrusted: true });

async function listApproved(fields = {}) {
  const id = await list(seller, fields);
  await approve(id);
  return id;
}

test('new text and pictures wait for a moderator, and a price or a quantity does not', async () => {
  const id = await list(seller);
  expect(await isShown(id)).toBe(false);
  await approve(id);
  expect(await notificationsOf(seller, 'listing-approved')).toHaveLength(1);

  await edit(seller, id, { price: '150', stock: '4' });
  await call(seller, 'selling.changePrices', { listingIds: [id], kind: 'lower', price: '10' });
  expect([await isShown(id), await queueOf(admin)]).toEqual([true, []]);

  for (const change of [{ brand: 'Ek' }, { images: [await upload(seller)] }]) {
    await edit(seller, id, change);
    await edit(seller, id, { price: '99' });
    expect([await isShown(id), await queueOf(admin)]).toMatchObject([
      false,
      [{ id, band: 'held' }],
    ]);
    await approve(id);
  }
});

test('trust is earned by three different listings, lost by a rejection, and back if that is overturned', async () => {
  const first = await listApproved();
  await edit(seller, first, { title: 'Again' });
  await approve(first);
  await listApproved();
  expect(await isTrusted()).toBe(false);
  await listApproved();
  const free = await list(seller);
  expect([await isTrusted(), await isShown(free)]).toEqual([true, true]);

  await decide(admin, 'listing', free, { verdict: 'reject' });
  expect(await isTrusted()).toBe(false);
  const [{ id: decisionId }] = await statementsOf(seller);
  await call(seller, 'safety.appeal', { decisionId, reason: 'It is allowed' });
  await decide(admin, 'appeal', decisionId, { verdict: 'overturn' });
  expect([await isTrusted(), await isShown(free)]).toEqual([true, true]);
});

test('overturning one rejection leaves a later one, and the trust that it cost', async () => {
  await trust();
  const id = await list(seller);
  for (const title of ['Bad', 'Worse']) {
    setClock(1000);
    await edit(seller, id, { title });
    await decide(admin, 'listing', id, { verdict: 'reject' });
  }
  const [later, earlier] = await statementsOf(seller);
  await overturn(admin, earlier!.id);
  expect([await isShown(id), await isTrusted()]).toEqual([false, false]);
  await overturn(admin, later!.id);
  expect([await isShown(id), await isTrusted()]).toEqual([true, true]);
});

test('a reopened approval is not brought back by undoing an import', async () => {
  const id = await listApproved({ sku: 'A' });
  await bring(seller, 'sku;price\nA;120');
  setClock(1000);
  const [{ id: decisionId }] = (await call(admin, 'moderation.listClosedCases')).items;
  await call(admin, 'moderation.reopenCase', { decisionId, reason: 'Too quick' });
  await call(seller, 'selling.undoBatch', {
    batchId: (await importsOf(seller))[0]!.id,
    includesEdited: true,
  });
  expect([await isShown(id), await queueOf(admin)]).toMatchObject([false, [{ id }]]);
});

test('a flag holds a trusted seller’s listing too, but only where review is on', async () => {
  await trust();
  const description = 'Otvättade. Ring 070-123 45 67 och swisha.';
  const id = await list(seller, { description });
  expect(await queueOf(admin)).toMatchObject([
    { id, band: 'flagged', flags: ['word:otvätta*', 'phone', 'payment'] },
  ]);
  await edit(seller, id, { description: FORM.description });
  expect(await isShown(id)).toBe(false);

  await changeSettings(admin, { reviewListings: false });
  await call(admin, 'moderation.saveLists', {
    form: { watchWords: 'Latex*, \n', savedReasons: '' },
  });
  const live = await list(seller, { title: 'Latexhandskar' });
  expect([await isShown(live), (await queueOf(admin))[0]]).toMatchObject([
    true,
    { id: live, flags: ['word:Latex*'] },
  ]);
});

test('a variant, an import and an undo get nothing past the moderator', async () => {
  const [small, large] = await listGroup(seller, [variant('S'), variant('L')]);
  await approve((await queueOf(admin))[0]!.id);
  const original = toListingForm(
    (await call(seller, 'selling.getOwnListing', { listingId: small! }))!,
  );
  await call(seller, 'selling.saveListing', {
    ...{ form: original, editing: { id: small!, original } },
    variants: [
      { id: small, ...variant('S', '', { price: '90' }) },
      { id: large, ...variant('Swish') },
    ],
  });
  expect([await isShown(small!), await isShown(large!)]).toEqual([false, false]);

  await call(seller, 'selling.deleteListings', { listingIds: [small!, large!], canBeUndone: true });
  const [deletion] = await call(seller, 'selling.listBatches', { of: 'bulk-actions' });
  await call(seller, 'selling.undoBatch', { batchId: deletion!.id });
  expect(await isShown(large!)).toBe(false);

  const id = await listApproved({ sku: 'A' });
  await bring(seller, 'sku;price\nA;120');
  expect(await isShown(id)).toBe(true);
  setClock(1000);
  await bring(seller, 'sku;title\nA;Something else');
  expect(await isShown(id)).toBe(false);
  await undoImport(seller);
  expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({
    title: FORM.title,
  });
});

test('a whole import is decided at once, with one notice, but not what is flagged or changed since', async () => {
  const skus = Array.from({ length: 45 }, (_, index) => `A${index}`);
  await bring(seller, boxes(...skus, 'swish'));
  const { batch, listing } = (await call(admin, 'moderation.getCase', {
    kind: 'listing',
    id: (await queueOf(admin))[1]!.id,
  }))!;
  setClock(1000);
  await edit(seller, listing!.id, { title: 'Changed' });

  const among = { batchId: batch!.id, seenAt: listing!.updatedAt };
  expect(await call(admin, 'moderation.decideListings', { ...among, verdict: 'approve' })).toEqual({
    decided: 44,
    left: 2,
  });
  expect(await notificationsOf(seller, 'listing-approved')).toMatchObject([{ count: 44 }]);

  const rest = {
    searchQuery: 'selma',
    seenAt: new Date(Date.now()).toISOString(),
    verdict: 'reject',
  } as const;
  await expectFailure(call(admin, 'moderation.decideListings', rest), 'invalid-input');
  await call(admin, 'moderation.decideListings', { ...rest, reason: 'No' });
  expect([await queueOf(admin), await statementsOf(seller)]).toMatchObject([
    [],
    [{ targetIds: { length: 2 }, origin: 'flag' }],
  ]);
  await overturn(admin, (await statementsOf(seller))[0]!.id);
  expect(await queueOf(admin)).toMatchObject([{ band: 'flagged' }, { band: 'held' }]);
});

test.each(['held', 'hidden', 'rejected'])(
  'a %s listing is reachable by no public route',
  async (state) => {
    const collectMail = withMail();
    const { sendMail } = services.always;
    services.always = {};
    const [fan, sellerId] = [await newMember('fan'), await idOf(seller)];
    const [id, neighbour] = [await listApproved(), await listApproved()];
    await store.write(async (tables) => {
      const account = (await tables.get('accounts', sellerId))!;
      await tables.put('accounts', { ...account, mailing: { language: 'en', muted: [] } });
    });
    services.always = { sendMail };
    await call(fan, 'catalog.setLiked', { listingId: id, isLiked: true });
    await call(fan, 'cart.addToCart', { listingId: id });
    await call(fan, 'catalog.saveSearch', { filter: { searchQuery: 'zebra' } });
    const threadId = await call(fan, 'messages.contactSeller', { listingId: id });

    const picture = await upload(seller);
    await edit(seller, id, {
      title: 'Zebrarandig',
      brand: 'Zebramärke',
      size: 'Zebra',
      images: [picture],
    });
    if (state !== 'held') await approve(id);
    if (state === 'hidden') await report(fan, id, { reason: 'minors-or-consent' });
    if (state === 'rejected')
      await call(admin, 'admin.rejectListing', { listingId: id, reason: 'No' });

    const questions = [
      ...['zebra', 'zebrarandg', ''].flatMap((searchQuery) => [
        ['catalog.searchProducts', { filter: { searchQuery } }],
        ['catalog.searchProducts', { filter: { searchQuery }, sellerId }],
        ['catalog.listFacets', { filter: { searchQuery } }],
        ['catalog.suggest', { searchQuery }],
      ]),
      ['catalog.listProducts', { sellerId }],
      ['catalog.listArrivals', {}],
      ['catalog.listRelated', { listingId: neighbour }],
      ['catalog.listCards', { listingIds: [id] }],
      ['catalog.getProduct', { listingId: id }],
      ['catalog.listFavourites', {}],
      ['cart.getCart', {}],
      ['messages.listThreads', {}],
      ['messages.listMessages', { threadId }],
    ] as [string, object][];
    const answers = await Promise.all(
      questions.map(async ([name, input]) => (await ask(fan, name, input)).answer),
    );
    const { items: news } = await call(fan, 'notifications.listNotifications');
    const seen = JSON.stringify([answers, news.map(({ title }) => title), await collectMail()]);
    expect(seen).toContain(neighbour);
    expect(seen).not.toMatch(new RegExp(`zebra|${picture}`, 'i'));
    expect(
      await call(fan, 'catalog.listWiderSearches', {
        filter: { searchQuery: 'zebra', size: ['M'] },
      }),
    ).not.toContainEqual(
      expect.objectContaining({ filter: expect.objectContaining({ searchQuery: 'zebra' }) }),
    );
    if (state === 'held') expect(news).toEqual([]);
    for (const size of ['full', 'thumbnail'] as const)
      expect(
        await call(fan, 'photos.getPhoto', { photoId: picture.slice('photo:'.length), size }),
      ).toBeNull();
  },
);
