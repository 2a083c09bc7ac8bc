import sharp from 'sharp';
import { allOperations } from '@/lib/market/areas';
import { outcomeOf, Person, picture } from './testing/person';
import { newDatabase, startShop } from './testing/shop';

const open = async (settings = {}, ...args: string[]) =>
  startShop({ ...(await newDatabase()), ...settings }, ...args);

test('a bad request gets a 4xx with its cause, and the server goes on', async () => {
  const selma = await new Person(await open()).register('selma');
  const ofUnknownLength = new Blob([new Uint8Array(2 ** 20)]).stream();
  const bodies = {
    'not-json': '{"page":',
    'too-deep': '['.repeat(100_000),
    'nul-character': '{"filter":{"searchQuery":"a\\u0000"}}',
  };
  for (const [problem, body] of Object.entries(bodies)) {
    expect(await selma.post('catalog.searchProducts', body)).toEqual({
      status: 400,
      failure: { code: 'bad-request', details: { problem } },
    });
  }
  expect(await selma.post('catalog.searchProducts', '{"page":"x"}')).toMatchObject({
    status: 400,
    failure: { details: { field: 'page' } },
  });
  expect(await selma.post('catalog.searchProducts', ' '.repeat(300_000))).toMatchObject({
    status: 413,
    failure: { code: 'too-large' },
  });
  const streamed = await selma
    .request('catalog.searchProducts', { method: 'POST', body: ofUnknownLength, duplex: 'half' })
    .catch(() => null);
  // The connection may be closed under the sender before it has read the refusal.
  expect(streamed?.status ?? 413).toBe(413);
  expect(await selma.post('catalog.nothing', '{}')).toMatchObject({ status: 404 });
  expect(await selma.post('photos.uploadPhoto', '{}')).toMatchObject({
    status: 400,
    failure: { details: { problem: 'not-a-form' } },
  });

  const jpeg = await picture(900, 900).jpeg().toBuffer();
  const files = [
    ['photo-not-image', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
    ['photo-not-image', ''],
    ['photo-damaged', jpeg.subarray(0, jpeg.length / 2)],
    ['photo-large', await picture(8200, 8000).jpeg({ optimiseCoding: false }).toBuffer()],
  ] as const;
  for (const [code, file] of files) expect((await selma.upload(file)).failure?.code).toBe(code);

  expect(await (await selma.request('health')).json()).toEqual({ status: 'ok' });
});

test('a page of another origin gets 403', async () => {
  const statusFor = async (shop, headers) =>
    (await new Person(shop, headers).post('cart.getCart', '{}')).status;
  const shop = await open();
  expect(await statusFor(shop, { origin: shop.url })).toBe(200);
  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1'])
    expect(await statusFor(shop, { origin })).toBe(403);
  expect(await statusFor(shop, { 'sec-fetch-site': 'cross-site' })).toBe(403);

  const named = await open({ SAMMET_URL: 'https://shop.example/' });
  expect(await statusFor(named, { origin: 'https://shop.example' })).toBe(200);
  expect(await statusFor(named, { origin: named.url })).toBe(403);
});

test('the description has every operation, and the log has nothing personal', async () => {
  const shop = await open();
  const selma = await new Person(shop).register('selma');
  await selma.call('catalog.searchProducts', { filter: { searchQuery: 'walnut' } });
  await selma.post('selma@example.com', '{}');
  const { paths } = await (await selma.request('openapi.json')).json();
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining([...(await allOperations()).keys()].map((name) => `/api/${name}`)),
  );

  expect(await shop.stop()).toBe(0);
  const log = shop
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'));
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: 'account.register', status: 200 }),
  );
  expect(log.join()).not.toMatch(/selma|walnut|127\.0\.0\.1/);
});

test('a forwarded address counts only from a named proxy', async () => {
  async function outcomesBehind(SAMMET_PROXIES: string) {
    const shop = await open({ SAMMET_PROXIES, SAMMET_REGISTRATIONS_PER_ADDRESS: '1' });
    const outcomes = [];
    for (const [index, forwarded] of ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.2'].entries()) {
      outcomes.push(
        await outcomeOf(
          new Person(shop, { 'x-forwarded-for': forwarded }).register(`member${index}`),
        ),
      );
    }
    return outcomes;
  }
  expect(await outcomesBehind('')).toEqual(['done', 'too-many-requests', 'too-many-requests']);
  expect(await outcomesBehind('127.0.0.0/8')).toEqual(['done', 'done', 'too-many-requests']);
});

test('reads and uploads are limited too', async () => {
  const shop = await open({ SAMMET_REQUESTS_PER_SESSION: '5', SAMMET_UPLOADS_PER_ACCOUNT: '1' });
  const selma = await new Person(shop).register('selma');
  const jpeg = await picture().jpeg().toBuffer();
  expect([(await selma.upload(jpeg)).status, (await selma.upload(jpeg)).status]).toEqual([
    200, 429,
  ]);
  // Twice the limit and one, since a new minute may start on the way.
  const reads = await Promise.all(Array.from({ length: 11 }, () => outcomeOf(selma.account())));
  expect(reads).toContain('too-many-requests');
  expect(await outcomeOf(new Person(shop).account())).toBe('done');
});

test('a photo is drawn anew, and is public only while its listing is', async () => {
  const shop = await open({}, '--demo');
  const [selma, stranger, staff] = [
    await new Person(shop).register('selma'),
    new Person(shop),
    await new Person(shop).signInAsStaff(),
  ];
  const original = await picture(3000, 2000)
    .withExif({ IFD0: { Artist: 'Selma' } })
    .jpeg()
    .toBuffer();
  const [shown, drafted] = [
    (await selma.upload(original)).answer,
    (await selma.upload(original)).answer,
  ];
  const listingId = await selma.list({ images: [shown] });
  await selma.list({ images: [drafted] }, true);
  const get = (person: Person, photo: string) =>
    person.request(`photos/${photo.replace('photo:', '')}/full`);

  const response = await get(stranger, shown);
  expect(response.headers.get('cache-control')).toMatch(/^public, .*s-maxage=300$/);
  const { width, exif } = await sharp(await response.bytes()).metadata();
  expect({ isSmaller: width < 3000, exif }).toEqual({ isSmaller: true, exif: undefined });

  await staff.call('admin.rejectListing', { listingId, reason: 'Blurred' });
  for (const photo of [shown, drafted]) {
    expect((await get(stranger, photo)).status).toBe(404);
    for (const person of [selma, staff])
      expect((await get(person, photo)).headers.get('cache-control')).toBe('private, no-store');
  }
});

test('a shop takes no picture by address, and only so many photos from one account', async () => {
  const selma = await new Person(await open({ SAMMET_PHOTO_MEGABYTES: '1' })).register('selma');
  await expect(selma.list({ images: ['https://pictures.example/box.jpg'] })).rejects.toMatchObject({
    status: expect.any(Number),
  });

  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const heavy = await sharp({
    create: { width: 900, height: 900, channels: 3, background: 'grey', noise },
  })
    .png()
    .toBuffer();
  const outcomes = [];
  for (let count = 0; count < 5; count++)
    outcomes.push((await selma.upload(heavy)).failure?.code ?? 'done');
  expect([outcomes[0], outcomes[4]]).toEqual(['done', 'photos-full']);
});
