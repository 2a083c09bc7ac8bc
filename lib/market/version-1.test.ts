import { readFileSync } from 'node:fs';
import path from 'node:path';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { photoId } from '@/lib/domain/photos/picture';
import { restoreBackup } from './admin/backup';
import { listInbox } from './admin/inbox';
import { listAuditLog } from './admin/overview';
import { listProducts } from './admin/products';
import { getSecurity } from './admin/security';
import { signInAsAdmin } from './admin/session';
import { getCart } from './cart/cart-lines';
import { searchProducts } from './catalog/catalog';
import { getProduct } from './catalog/product';
import { listSavedSearches } from './catalog/saved-searches';
import { onDamage } from './changes';
import { getLastImport } from './importing/importing';
import { listMessages } from './messages/threads';
import { getOrder, listOrders } from './orders/orders';
import { getPhoto } from './photos';
import { listBlocked } from './safety/blocks';
import { getAccount } from './session/session';
import { stockOf } from './testing/selling';
import { checkOut, PASSWORD, setClock, signInAs } from './testing/steps';
import { threadWith } from './testing/talk';
import { countUnread } from './unread';

// The fixtures are what version 1 left in people's browsers and on their disks. Every release must
// open them as they are: when this test fails, mend the migration and leave the files alone.

interface Store {
  name: string;
  keyPath: string | string[];
  indexes: (IDBIndexParameters & { name: string; keyPath: string | string[] })[];
  rows: Record<string, unknown>[];
}

const fixture = (name: string) =>
  readFileSync(path.join(__dirname, 'testing/fixtures', name), 'utf8');

const { stores } = JSON.parse(fixture('version-1-database.json'), (_key, value) =>
  value?.$blob ? new Blob([Buffer.from(value.$blob, 'base64')], { type: value.type }) : value,
) as { stores: Store[] };

const rowsOf = (table: string) => stores.find(({ name }) => name === table)!.rows;

function createVersion1Database() {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open('sammet', 1);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const row of rows) store.add(row);
      }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.close();
      resolve();
    };
  });
}

async function expectPhoto(id: string) {
  for (const size of ['full', 'thumbnail'] as const) {
    const [found, stored] = [(await getPhoto(id, size))!, rowsOf('photos')[0]![size] as Blob];
    expect(found.type).toBe('image/png');
    expect(Buffer.from(await found.arrayBuffer())).toEqual(Buffer.from(await stored.arrayBuffer()));
  }
}

async function expectVersion1Marketplace(admin: string) {
  const damaged = jest.fn();
  const stopWatching = onDamage(damaged);
  const [seller, buyer] = [await signInAs('selma', PASSWORD), await signInAs('bruno', PASSWORD)];

  const { items: found } = await searchProducts({ ...NO_FILTER, searchQuery: 'valnöt' }, 1);
  expect(found).toMatchObject([{ title: 'Smyckeskrin i valnöt' }]);
  expect((await searchProducts(NO_FILTER, 1)).items).toEqual(found);
  const box = (await getProduct(buyer, found[0]!.id))!;
  expect(box).toMatchObject({ price: 24950, stock: 3, views: 1, isLiked: true, offerPrice: 20000 });
  await expectPhoto(photoId(box.images[0]!)!);

  expect((await listOrders(buyer, 1)).items).toMatchObject([
    {
      totalAmount: 49900,
      shippingAddress: { name: "Åsa O'Brien-Öberg" },
      parcels: [
        {
          status: 'delivered',
          fee: 2495,
          tracking: { carrier: 'postnord', number: 'SE123' },
          lines: [{ quantity: 2, unitPrice: 24950 }],
          review: { stars: 4, text: 'Well packed.' },
        },
      ],
    },
  ]);
  expect(await listMessages(seller, (await threadWith(seller, 'bruno'))!.id, 1)).toMatchObject([
    { listing: { id: box.id } },
    { content: 'Har du en till?' },
    { offer: { price: 20000, state: 'accepted' } },
  ]);
  expect(await countUnread(seller)).toEqual({ messages: 2, notifications: 4 });
  expect(await listBlocked(seller)).toMatchObject([{ username: 'cilla' }]);
  expect(await getLastImport(seller)).toMatchObject({ count: 1 });
  expect(await listSavedSearches(buyer)).toMatchObject([{ query: 'searchQuery=valn%C3%B6t' }]);

  expect(await getSecurity(admin)).toMatchObject({ rateLimit: 77, sessionTimeout: 45 });
  expect((await listInbox(admin, 'open', 1)).items).toMatchObject([
    { message: 'Do you ship to Åland?' },
  ]);
  expect((await listProducts(admin, { tab: 'reported', searchQuery: '' }, 1)).items).toMatchObject([
    { id: box.id, openReports: [{ details: 'Listed twice.' }] },
  ]);
  expect((await listAuditLog(admin, 1)).items.map(({ action }) => action)).toContain(
    'save-settings',
  );

  expect(await getCart(buyer)).toMatchObject({ itemCount: 1, total: 20000, hasChanges: false });
  expect(await getOrder(buyer, await checkOut(buyer))).toMatchObject({ totalAmount: 20000 });
  expect(await stockOf(box.id)).toBe(2);

  stopWatching();
  expect(damaged).not.toHaveBeenCalled();
}

// The morning after the fixtures' own clock, while their offer still stands.
beforeEach(() => setClock('2026-12-02T08:00:00Z'));

test('a version 1 database opens with everything in it, and its members stay signed in', async () => {
  await createVersion1Database();
  const { token, accountId } = rowsOf('sessions').find(({ remembered }) => remembered)!;
  expect(await getAccount(token as string)).toMatchObject({ id: accountId });
  await expectVersion1Marketplace(await signInAsAdmin('admin', 'sammet-admin'));
});

test('an encrypted version 1 backup restores with everything in it', async () => {
  const admin = await signInAsAdmin('admin', 'sammet-admin');
  const backup = new Blob([fixture('version-1.sammet')]);
  await restoreBackup(admin, backup, 'version one passphrase', () => undefined);
  await expectVersion1Marketplace(admin);
});
