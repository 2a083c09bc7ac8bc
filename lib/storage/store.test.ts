import fc from 'fast-check';
import { queueOf } from '@/lib/domain/admin/moderation';
import { isForSale, isPublic } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { OWN_TABS, standingOf } from '@/lib/domain/selling/own-listings';
import { store } from '@/lib/market/testing/market';
import { expectFailure } from '@/lib/market/testing/steps';
import { sampleListings } from '@/lib/samples/listings';
import { SAMPLE_ACCOUNT_IDS } from '@/lib/samples/people';
import { putAll, readWhole } from './helpers';
import type { Writer } from './store';

const AT = '2030-01-01T00:00:00.000Z';
const message = (threadId: string, number: number) => ({
  ...{ id: `${threadId}${number}`, threadId, number, senderId: 'a', content: '' },
  ...{ photos: [], listingId: null, offerId: null, isRemoved: false, createdAt: AT },
});
const numbers = (messages: { number: number }[]) => messages.map(({ number }) => number);

describe('rows', () => {
  const THREADS = ['s', 't', 'tt'];
  beforeEach(() =>
    store.write((tables) =>
      putAll(tables, {
        threads: THREADS.map((id) => ({ id, pair: id, lastNumber: 25, createdAt: AT })),
        messages: THREADS.flatMap((id) =>
          Array.from({ length: 25 }, (_, index) => message(id, index + 1)),
        ),
      }),
    ),
  );

  test('a range is a prefix of an index, with both of its bounds included', () =>
    store.read(async ({ find, last, count }) => {
      const by = ['messages', 'threadId,number'] as const;
      expect(numbers(await find(...by, ['t', { from: 9, to: 11 }]))).toEqual([9, 10, 11]);
      expect(numbers(await find(...by, ['t', { to: 2 }]))).toEqual([1, 2]);
      expect(numbers(await find(...by, ['t', { from: 20 }], 2))).toEqual([20, 21]);
      expect(numbers(await find(...by, ['t', 7]))).toEqual([7]);
      expect(numbers(await last(...by, ['t'], 2))).toEqual([25, 24]);
      expect(await count(...by, ['t'])).toBe(25);
      expect(await count('messages', 'createdAt', [{ from: AT }])).toBe(75);
    }));

  test('pages run from the end, and one past the end is the last', () =>
    store.read(async (tables) => {
      const page = await tables.page('messages', 'threadId,number', ['t'], 9);
      expect(page).toMatchObject({ total: 25, page: 2, pageCount: 2 });
      expect(numbers(page.items)).toEqual([5, 4, 3, 2, 1]);
    }));

  test('a row is added only under a new key', async () => {
    const thread = { id: 'u', pair: 'u', lastNumber: 0, createdAt: AT };
    await store.write((tables) => tables.add('threads', thread));
    const again = store.write((tables) => tables.add('threads', { ...thread, pair: 'other' }));
    await expect(again).rejects.toBeDefined();
    expect(await store.read((tables) => tables.get('threads', 'u'))).toEqual(thread);
  });

  test('of several who look for a row and then add it, one adds it and none fails', async () => {
    async function addIfMissing(tables: Writer, threadId: string, number: number) {
      if ((await tables.count('messages', 'threadId,number', [threadId])) > 25) return;
      await tables.add('messages', { ...message(threadId, 26), number });
    }
    for (const id of THREADS) {
      await Promise.all(
        [26, 27, 28, 29].map((number) => store.write((tables) => addIfMissing(tables, id, number))),
      );
      expect(await store.read((tables) => tables.count('messages', 'threadId,number', [id]))).toBe(
        26,
      );
    }
  });

  test('many are got in the order asked, without the missing', () =>
    store.read(async (tables) => {
      expect(await tables.getMany('messages', ['t2', 'none', 's1'])).toEqual([
        message('t', 2),
        message('s', 1),
      ]);
      expect(await tables.getParts('messages', ['t2', 'none', 's1'], ['number'])).toEqual([
        { number: 2 },
        { number: 1 },
      ]);
    }));

  test('a write that throws stores nothing and announces nothing', async () => {
    const heard = jest.fn();
    const stop = store.subscribe(heard);
    const write = store.write(async (tables) => {
      await tables.delete('messages', message('t', 1));
      throw new Failure('gone');
    });
    await expectFailure(write, 'gone');
    stop();
    expect(await store.read((tables) => tables.get('messages', 't1'))).toEqual(message('t', 1));
    expect(heard).not.toHaveBeenCalled();
  });
});

test('a row comes back as it was put: no derived column, and an absent one stays absent', async () => {
  const [listing] = sampleListings(AT, []);
  const entry = { id: 'a', number: 99, action: 'reset', createdAt: AT } as const;
  await store.write((tables) =>
    putAll(tables, { listings: [{ ...listing, stray: 1 }], auditLog: [entry] }),
  );

  await store.read(async (tables) => {
    expect(await tables.get('listings', listing.id)).toEqual(listing);
    expect(Object.keys((await tables.get('auditLog', 'a'))!).sort()).toEqual(
      Object.keys(entry).sort(),
    );
  });
});

test('a null keeps a row out of an index', async () => {
  const side = { accountId: 'a', otherId: 'b', readUpTo: 0, unreadCount: 1 };
  await store.write((tables) =>
    tables.put('threadMembers', [
      { ...side, threadId: 'said', updatedAt: AT },
      { ...side, threadId: 'unsaid', updatedAt: null },
    ]),
  );
  await store.read(async (tables) => {
    expect(await tables.count('threadMembers', 'accountId', ['a'])).toBe(2);
    expect(await tables.find('threadMembers', 'accountId,updatedAt', ['a'])).toMatchObject([
      { threadId: 'said' },
    ]);
  });
});

test('counters lose nothing that is added at once', async () => {
  const twenty = (work: (tables: Writer) => Promise<unknown>) =>
    Promise.all(Array.from({ length: 20 }, () => store.write(work)));
  await twenty((tables) => tables.addView('new', '2030-01-01'));
  await twenty((tables) => tables.addSearch('silk', true));
  const earlier = await twenty((tables) => tables.addToThrottle('key', 1000, 60));

  expect(earlier.map(({ length }) => length).sort((a, b) => a - b)).toEqual([...Array(20).keys()]);
  expect(await store.write((tables) => tables.addToThrottle('key', 1060, 60))).toEqual([]);
  await store.read(async (tables) => {
    expect(await tables.countViews(['none', 'new'])).toEqual([0, 20]);
    expect(await tables.sumTrade('2030-01-01')).toMatchObject({ views: 20 });
    expect(await tables.listSearchTerms('top', 1)).toEqual([{ term: 'silk', count: 20 }]);
  });
});

test('a search counts as fruitless only the times that it found nothing', async () => {
  for (const hasResults of [true, true, false, true])
    await store.write((tables) => tables.addSearch('silk', hasResults));
  expect(await store.read((tables) => tables.listSearchTerms('fruitless', 5))).toEqual([
    { term: 'silk', count: 1 },
  ]);
});

test('the listing tables and their counts follow any run of writes', async () => {
  const [sample] = sampleListings(AT, []);
  const [x, y] = SAMPLE_ACCOUNT_IDS;
  const listings = fc.record({
    id: fc.constantFrom(...'abcdef'),
    sellerId: fc.constantFrom(x, y),
    status: fc.constantFrom('draft', 'pending', 'approved', 'rejected', 'resubmitted'),
    stock: fc.constantFrom(0, 1),
    sellerSuspended: fc.boolean(),
    title: fc.constantFrom('Oak 100%', 'Ash'),
  });
  const writes = fc.array(
    fc.tuple(
      fc.constantFrom('put', 'put', 'delete'),
      fc.uniqueArray(listings, { selector: ({ id }) => id }),
    ),
    { maxLength: 3 },
  );
  await store.write((tables) => tables.clear('listings'));

  await fc.assert(
    fc.asyncProperty(writes, async (steps) => {
      await store.write(async (tables) => {
        for (const [method, rows] of steps)
          await tables[method](
            'listings',
            rows.map((row) => ({ ...sample, description: '', ...row, leadId: row.id })),
          );
      });
      await store.read(async (tables) => {
        const all = (await readWhole(tables, 'listings')).reverse();
        for (const searchQuery of ['', '0% OAK']) {
          const expectTab = (page, tab, rows) =>
            expect([page.counts[tab], page.items]).toEqual([
              rows.length,
              rows.filter(({ title }) => !searchQuery || title !== 'Ash'),
            ]);
          for (const tab of OWN_TABS) {
            const own = all.filter(
              (row) => row.sellerId === x && (tab === 'all' || standingOf(row) === tab),
            );
            expectTab(await tables.pageOwnListings(x, { tab, searchQuery }, 1), tab, own);
          }
          for (const tab of ['pending', 'approved', 'rejected'] as const) {
            expectTab(
              await tables.pageModeratedListings({ tab, searchQuery }, 1),
              tab,
              all.filter((row) => queueOf(row) === tab),
            );
          }
        }
        const shelf = all.filter((row) => row.sellerId === x && isPublic(row));
        expect(await tables.pageShelf(x, 1)).toMatchObject({ total: shelf.length, items: shelf });
        expect(await tables.countTotals()).toMatchObject({
          activeListings: all.filter(isForSale).length,
        });
      });
    }),
    { numRuns: 40 },
  );
});
