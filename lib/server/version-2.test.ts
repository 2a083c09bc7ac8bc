import { allOperations } from '@/lib/market/areas';
import { services } from '@/lib/market/testing/market';
import { fixture, jsonFixture } from '@/lib/market/testing/released';
import { runOn } from '@/lib/market/testing/stores/current';
import { expectVersion2Marketplace } from '@/lib/market/testing/version-2';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { describeApi } from './http/openapi';
import { openMarketplace } from './marketplace';
import { readServerSettings } from './settings';
import { breaksOf } from './testing/api-breaks';
import { newDatabase } from './testing/shop';

test('a version 2 PostgreSQL dump opens with everything in it, and its people stay signed in', async () => {
  const database = await newDatabase();
  await runSql(database.DATABASE_URL, fixture('version-2-dump.sql'));
  const settings = readServerSettings(database);
  const { store, sessionKey } = await openMarketplace({ root: '.', isDemo: true, settings });
  runOn({ ...store, guestId: async () => 'a-guest', onDamage: () => () => undefined });
  services.always = { sessionKey };
  await expectVersion2Marketplace().finally(() => store.close());
});

test('every call that version 2’s OpenAPI document allowed is still allowed', async () => {
  const today = JSON.parse(JSON.stringify(describeApi(await allOperations())));
  const { paths, components } = jsonFixture('version-2-openapi.json');
  expect(breaksOf({ paths, components }, today)).toEqual([]);
});

test.each([
  [{ properties: { a: {} } }, { properties: { b: {} } }, ['/properties/a']],
  [{ required: ['a'] }, { required: ['a', 'b'] }, ['/required']],
  [{}, { required: ['a'] }, ['/required']],
  [{ enum: ['a', 'b'] }, { enum: ['a'] }, ['/enum']],
  [{ maxLength: 9, minimum: 1 }, { maxLength: 8, minimum: 2 }, ['/maxLength', '/minimum']],
  [{}, { additionalProperties: false }, ['/additionalProperties']],
  [{ type: 'string' }, { type: 'number' }, ['/type']],
  [{ type: 'string' }, { type: 'string', maxLength: 9 }, ['/maxLength']],
  [{ required: ['a'], enum: [1], maxItems: 1 }, { enum: [1, 2], maxItems: 2, properties: {} }, []],
])('%j as %j breaks %j', (released, today, breaks) => {
  expect(breaksOf(released, today)).toEqual(breaks);
});
