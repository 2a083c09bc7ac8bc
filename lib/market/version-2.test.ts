import { putAll } from '@/lib/storage/helpers';
import { newAdminSession } from './testing/admin';
import { call, store } from './testing/market';
import { fixture, jsonFixture, type ObjectStore } from './testing/released';
import { expectVersion2Marketplace } from './testing/version-2';

test('an encrypted version 2 backup restores with everything in it', async () => {
  const file = new Blob([fixture('version-2.sammet')]);
  const passphrase = 'version two passphrase';
  await call(await newAdminSession(), 'admin.restoreBackup', { file, passphrase });

  // A backup holds no sessions, and the answers were given to these.
  const stores: ObjectStore[] = jsonFixture('version-2-database.json').stores;
  const sessions = stores.find(({ name }) => name === 'sessions')!.rows;
  await store.write((tables) => putAll(tables, { sessions }));
  // A restore from the screens leaves these two as they are.
  await expectVersion2Marketplace(['admin.listAuditLog', 'admin.listStaff']);
});
