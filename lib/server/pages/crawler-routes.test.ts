import { toProfileForm } from '@/lib/domain/account/profile-form';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { Person } from '../testing/person';
import { newDatabase, startOpenShop, type Shop } from '../testing/shop';

async function pathsIn({ url }: Shop, sitemap: string) {
  const xml = await (await fetch(url + sitemap)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => new URL(address!).pathname);
}

async function setFindable(person: Person, isFindable: boolean) {
  const form = { ...toProfileForm((await person.account())!), isFindable };
  await person.call('account.saveProfile', { form });
}

test('a private seller is in the sitemap only while they wish, and only with what is public', async () => {
  const shop = await startOpenShop(await newDatabase());
  const selma = await new Person(shop).register('selma');
  const listingId = await selma.list();
  await selma.list({}, true);
  expect(await pathsIn(shop, '/sitemap.xml')).toEqual(['/sitemap-pages.xml']);

  await setFindable(selma, true);
  expect(await pathsIn(shop, '/sitemap-sellers-1.xml')).toEqual(['/sellers/selma']);
  expect(await pathsIn(shop, '/sitemap-listings-1.xml')).toEqual([`/products/${listingId}`]);
  expect((await fetch(`${shop.url}/sitemap-listings-2.xml`)).status).toBe(404);

  await setFindable(selma, false);
  for (const kind of ['sellers', 'listings'])
    expect(await pathsIn(shop, `/sitemap-${kind}-1.xml`)).toEqual([]);
});

test('its pages hold everything once', async () => {
  const database = await newDatabase();
  const shop = await startOpenShop(database);
  await setFindable(await new Person(shop).register('selma'), true);
  await runSql(
    database.DATABASE_URL,
    `insert into accounts select (jsonb_populate_record(accounts, jsonb_build_object('id', n, 'username', n))).*
     from accounts, generate_series(1, 10004) n`,
  );

  const [, ...sitemaps] = await pathsIn(shop, '/sitemap.xml');
  const pages = await Promise.all(sitemaps.map((sitemap) => pathsIn(shop, sitemap)));
  expect(pages.map(({ length }) => length)).toEqual([10_000, 5]);
  expect(new Set(pages.flat()).size).toBe(10_005);
});
