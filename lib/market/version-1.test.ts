import { newAdminSession } from './testing/admin';
import { call } from './testing/market';
import { fixture } from './testing/released';
import { expectVersion1Marketplace } from './testing/version-1';

test('an encrypted version 1 backup restores with everything in it', async () => {
  const admin = await newAdminSession();
  const backup = new Blob([fixture('version-1.sammet')]);
  await call(admin, 'admin.restoreBackup', { file: backup, passphrase: 'version one passphrase' });
  await expectVersion1Marketplace(admin);
});
