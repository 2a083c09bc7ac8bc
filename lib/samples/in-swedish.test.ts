import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { now } from '@/lib/domain/time';
import { newAdminSession } from '@/lib/market/testing/admin';
import { call } from '@/lib/market/testing/market';
import { edit, list } from '@/lib/market/testing/selling';
import { buy, everyPage, newMember, signInAs } from '@/lib/market/testing/steps';
import { threadWith } from '@/lib/market/testing/talk';
import { answerInSwedish } from './in-swedish';
import { sampleRows } from './rows';

const product = async (listingId: string) =>
  answerInSwedish(await call(null, 'catalog.getProduct', { listingId }));

async function linesWith(token: string, username: string) {
  const threadId = (await threadWith(token, username))!.id;
  const messages = await call(token, 'messages.listMessages', { threadId });
  return answerInSwedish(messages).map(({ content }) => content);
}

test('every sample review, report and message has a twin', async () => {
  const admin = await newAdminSession();
  const { reviews = [], reports = [] } = sampleRows(now());
  const messages = await everyPage((page) => call(admin, 'admin.listAllMessages', { page }));
  const stored = { reviews, reports, messages };
  const textsOf = (rows: typeof stored) => [
    ...rows.reviews.map(({ text }) => text),
    ...rows.reports.map(({ details }) => details),
    ...rows.messages.map(({ content }) => content),
  ];
  const english = textsOf(stored).filter(Boolean);
  // Messages go one at a time, as a page may end anywhere in a thread.
  const swedish = textsOf({ ...answerInSwedish(stored), messages: messages.map(answerInSwedish) });

  expect(english.length).toBeGreaterThan(30);
  expect(swedish.filter((text) => english.includes(text))).toEqual([]);
});

test('sample goods are Swedish on their page, in the cart, in an order and in a thread', async () => {
  const buyer = await newMember('bruno');
  const mask = { title: 'Midnattsblå ögonmask i siden', size: 'En storlek' };
  expect(await product('12')).toMatchObject({ ...mask, material: 'Mullbärssiden' });

  await call(buyer, 'cart.addToCart', { listingId: '12' });
  expect(answerInSwedish(await call(buyer, 'cart.getCart')).items).toMatchObject([
    { product: mask },
  ]);

  const order = await call(buyer, 'orders.getOrder', { orderId: await buy(buyer) });
  expect(answerInSwedish(order)).toMatchObject({ parcels: [{ lines: [mask] }] });
  expect(order).toMatchObject({ parcels: [{ lines: [{ title: 'Midnight silk eye mask' }] }] });

  const threadId = await call(buyer, 'messages.contactSeller', { listingId: '12' });
  expect(answerInSwedish(await call(buyer, 'messages.listMessages', { threadId }))).toMatchObject([
    { listing: mask },
  ]);
});

test('a welcome thread is Swedish, but not the same words from a member', async () => {
  const [selma, bruno] = [await newMember('selma'), await newMember('bruno')];
  const message = 'Perfect, thank you.';
  expect(answerInSwedish(await threadWith(bruno, 'nordlys'))).toMatchObject({
    lastMessage: { content: 'Perfekt, tack!' },
  });

  const welcome = (await threadWith(bruno, 'nordlys'))!.id;
  await call(bruno, 'messages.sendMessage', { threadId: welcome, message });
  expect((await linesWith(bruno, 'nordlys')).slice(2)).toEqual(['Perfekt, tack!', message]);

  const threadId = await call(bruno, 'messages.contactSeller', { listingId: await list(selma) });
  await call(selma, 'messages.sendMessage', { threadId, message: 'Hello' });
  await call(bruno, 'messages.sendMessage', { threadId, message });
  expect(await linesWith(bruno, 'selma')).toEqual(['', 'Hello', message]);
});

test("a member's listing with a sample's words is left alone, as the same object", async () => {
  const words = { title: 'Rose bath salts', size: 'One size', material: 'Leather' };
  const listingId = await list(await newMember('selma'), words);
  const own = await call(null, 'catalog.getProduct', { listingId });
  expect(answerInSwedish(own)).toBe(own);

  const { items } = answerInSwedish(
    await call(null, 'catalog.searchProducts', { filter: NO_FILTER }),
  );
  expect(items.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['Rose bath salts', 'Badsalt med ros']),
  );
});

test('an edited text shows as it was written, and the rest of the sample stays Swedish', async () => {
  const buyer = await newMember('bruno');
  await call(buyer, 'cart.addToCart', { listingId: '6' });
  await edit(await signInAs('demo_seller'), '6', { title: 'Cedar candle' });

  expect(await product('6')).toMatchObject({
    title: 'Cedar candle',
    material: 'Sojavax',
  });
  expect(answerInSwedish(await call(buyer, 'cart.getCart')).items).toMatchObject([
    { editedFrom: 'Massageljus med ceder', product: { title: 'Cedar candle' } },
  ]);
});
