import { isDeepStrictEqual } from 'node:util';
import { concerns, type Topic } from '@/lib/domain/topic';
import { casesIn } from './testing/examples';
import { ask, call, store } from './testing/market';
import { resetScene, setScene, type Scene } from './testing/scene';
import { list } from './testing/selling';
import { newMember, setClock } from './testing/steps';

let scene: Scene;

beforeEach(async () => {
  // A still clock, so that only the command can change an answer.
  setClock(0);
  scene = await setScene();
});

async function askAll(isWanted: (name: string) => boolean = () => true) {
  const queries = (await casesIn(scene)).filter(
    ({ name, operation }) =>
      operation.kind === 'query' && !operation.carriesFiles && isWanted(name),
  );
  const replies = queries.map(async ({ name, who, input }) => ({
    name,
    // A query that is refused has lost its session, and another query tells of that.
    ...(await ask(who, name, input).catch(() => undefined)),
  }));
  return Promise.all(replies);
}

async function touchedBy(work: () => Promise<unknown>) {
  const touched = new Set<Topic>();
  const stop = store.subscribe((topics) => topics.forEach((topic) => touched.add(topic)));
  await work().finally(stop);
  return touched;
}

async function rerunBy(work: () => Promise<unknown>) {
  const before = await askAll();
  const touched = await touchedBy(work);
  return before
    .filter(({ topics }) => concerns(touched, topics!))
    .map(({ name }) => name)
    .sort();
}

test('whenever a command changes an answer, it touches one of that answer’s topics', async () => {
  const before = await askAll();
  const earlier = new Map(before.map((reply) => [reply.name, reply]));
  const changed = new Set<string>();

  for (const { name, who, input } of (await casesIn(scene)).filter(
    ({ operation }) => operation.kind === 'command',
  )) {
    const touched = await touchedBy(() => ask(who, name, input));
    const isTouched = (query: string) => concerns(touched, earlier.get(query)!.topics!);
    // One that is touched can only be right, so it is asked just until it has been seen to change.
    for (const after of await askAll((query) => !isTouched(query) || !changed.has(query))) {
      if (!after.topics || isDeepStrictEqual(after.answer, earlier.get(after.name)!.answer))
        continue;
      changed.add(after.name);
      expect([name, after.name, isTouched(after.name)]).toEqual([name, after.name, true]);
    }
    await resetScene(scene);
  }
  // Or the examples would leave a query's topics untried. This one never changes.
  expect(before.map(({ name }) => name).filter((name) => !changed.has(name))).toEqual([
    'support.getCapabilities',
  ]);
}, 180_000);

test('a view reruns only what shows that product’s views', async () => {
  expect(await rerunBy(() => call(null, 'catalog.recordView', { listingId: '8' }))).toEqual([
    'admin.getAnalytics',
  ]);
  expect(
    await rerunBy(() => call(null, 'catalog.recordView', { listingId: scene.listingId })),
  ).toEqual([
    'admin.getAnalytics',
    'catalog.getProduct',
    'catalog.listArrivals',
    'catalog.listCards',
    'catalog.listFavourites',
    'catalog.listProducts',
    'catalog.listRelated',
    'catalog.searchProducts',
    'selling.listOwnListings',
  ]);
});

test('a message between two others reruns nothing but the staff’s lists of messages', async () => {
  const [one, other] = [await newMember('one'), await newMember('other')];
  const threadId = await call(one, 'messages.contactSeller', { listingId: await list(other) });

  expect(
    await rerunBy(() => call(other, 'messages.sendMessage', { threadId, message: 'Hello' })),
  ).toEqual(['admin.listReportCases', 'moderation.getCase']);
});
