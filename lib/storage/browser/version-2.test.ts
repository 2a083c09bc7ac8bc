import { createBrowserDatabase, jsonFixture } from '@/lib/market/testing/released';
import { expectVersion2Marketplace } from '@/lib/market/testing/version-2';

test('a version 2 database opens with everything in it, and its people stay signed in', async () => {
  await createBrowserDatabase(2, jsonFixture('version-2-database.json').stores);
  await expectVersion2Marketplace();
});
