import { newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { edit, list } from '../testing/selling';
import { checkOut, expectFailure, newMember } from '../testing/steps';
import { idOf, notificationsOf, offersWith, threadWith } from '../testing/talk';
import { buyParcel, SHIPMENT } from '../testing/traces';

const WORDS = 'I know where you live';

let alva: string;
let bosse: string;
beforeEach(async () => {
  [alva, bosse] = [await newMember('alva'), await newMember('bosse')];
});

const block = async () =>
  call(alva, 'safety.setBlocked', { accountId: await idOf(bosse), isBlocked: true });

test('a block stops purchases both ways, also from a cart or an offer from before it', async () => {
  const [hers, his] = [await list(alva), await list(bosse)];
  await call(bosse, 'messages.makeOffer', { listingId: hers, price: '150' });
  const [offer] = await offersWith(alva, 'bosse');
  await call(alva, 'messages.answerOffer', { offerId: offer!.id, status: 'accepted' });
  await call(bosse, 'cart.addOfferToCart', { listingId: hers });
  await block();

  await expectFailure(checkOut(bosse), 'cart-changed');
  await expectFailure(call(bosse, 'cart.addToCart', { listingId: hers }), 'cannot-buy');
  await expectFailure(call(alva, 'cart.addToCart', { listingId: his }), 'seller-blocked');
});

test('parcels under way can finish, but without words', async () => {
  const listingId = await list(alva, { stock: '2' });
  const [cancelled, kept] = [await buyParcel(bosse, listingId), await buyParcel(bosse, listingId)];
  await block();
  await call(bosse, 'orders.moveParcel', { parcelId: cancelled, action: 'cancel', reason: WORDS });
  const wordy = { parcelId: kept, carrier: 'dhl', trackingNumber: WORDS } as const;
  await expectFailure(
    call(alva, 'orders.moveParcel', { ...wordy, action: 'ship' }),
    'invalid-input',
  );
  await call(alva, 'orders.moveParcel', { parcelId: kept, action: 'ship', ...SHIPMENT });
  await expectFailure(call(alva, 'orders.correctTracking', wordy), 'invalid-input');
  await call(bosse, 'orders.moveParcel', { parcelId: kept, action: 'deliver' });
  await call(bosse, 'orders.moveParcel', {
    parcelId: kept,
    action: 'reportProblem',
    reason: WORDS,
  });
  await expectFailure(
    call(bosse, 'orders.reviewParcel', { parcelId: kept, stars: 1, text: WORDS }),
    'stars-only',
  );
  await call(bosse, 'orders.reviewParcel', { parcelId: kept, stars: 1, text: '' });

  expect(JSON.stringify(await call(alva, 'orders.listSales', {}))).not.toContain(WORDS);
  expect(await (await call(alva, 'account.downloadMyData')).text()).not.toContain(WORDS);
  const problems = await call(await newAdminSession(), 'admin.listAllOrders', { tab: 'problems' });
  expect(JSON.stringify(problems)).toContain(WORDS);
});

test('a listing’s title carries nothing through alerts, old notifications, the thread or the cart', async () => {
  const listingId = await list(bosse, { stock: '3' });
  await call(alva, 'catalog.setLiked', { listingId, isLiked: true });
  await call(alva, 'catalog.saveSearch', { filter: { searchQuery: 'live' } });
  await call(alva, 'cart.addToCart', { listingId });
  const threadId = await call(alva, 'messages.contactSeller', { listingId });
  await edit(bosse, listingId, { price: '190' });
  await block();
  await edit(bosse, listingId, { title: WORDS, price: '100' });

  expect(await notificationsOf(alva, 'price-drop')).toMatchObject([{ amount: 19000, title: null }]);
  expect(await notificationsOf(alva, 'search-match')).toEqual([]);
  const shown = [
    await call(alva, 'messages.listMessages', { threadId }),
    await call(alva, 'cart.getCart'),
    await call(alva, 'catalog.listFavourites'),
    await call(alva, 'catalog.listCards', { listingIds: [listingId] }),
  ];
  expect(JSON.stringify(shown)).not.toContain(WORDS);
  expect(
    await call(alva, 'messages.getThread', { threadId: (await threadWith(alva, 'bosse'))!.id }),
  ).toMatchObject({ isActiveRecently: false });
});
