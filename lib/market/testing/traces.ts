import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { newAdminSession, statementsOf } from './admin';
import { call, store } from './market';
import { list } from './selling';
import { ADDRESS, buy, newMember } from './steps';
import { idOf } from './talk';

export const SHIPMENT = { carrier: 'dhl', trackingNumber: 'JD 014' };

/** Every stored row that holds one of the texts. */
export async function rowsHolding(...texts: string[]) {
  return (await store.storedRows()).filter(({ row }) =>
    texts.some((text) => JSON.stringify(row).toLowerCase().includes(text.toLowerCase())),
  );
}

export async function buyParcel(buyer: string, listingId: string) {
  return (await call(buyer, 'orders.getOrder', { orderId: await buy(buyer, listingId) }))!
    .parcels[0]!.id;
}

/** Uses every feature that keeps something, with `words` typed wherever text is free. */
export async function leaveTraces(member: string, other: string, words: string) {
  await call(member, 'account.saveAddress', { form: ADDRESS });
  const photo = {
    full: new Blob(['a'], { type: 'image/jpeg' }),
    thumbnail: new Blob(['b'], { type: 'image/jpeg' }),
  };
  await call(member, 'account.setAvatar', {
    avatar: await call(member, 'photos.uploadPhoto', photo),
  });
  await call(member, 'account.setShopHeader', {
    shopHeader: await call(member, 'photos.uploadPhoto', { ...photo, full: photo.thumbnail }),
  });

  const bought = await buyParcel(member, await list(other));
  await call(other, 'orders.moveParcel', { parcelId: bought, action: 'ship', ...SHIPMENT });
  await call(member, 'orders.moveParcel', { parcelId: bought, action: 'deliver' });
  await call(member, 'orders.moveParcel', { parcelId: bought, action: 'complete' });
  await call(member, 'orders.reviewParcel', { parcelId: bought, stars: 5, text: words });

  const own = await list(member, { description: words, stock: '2' });
  await call(other, 'safety.fileReport', {
    kind: 'listing',
    targetId: own,
    reason: 'spam',
    details: 'Listed twice',
  });

  const wanted = await list(other);
  await call(member, 'messages.sendMessage', {
    threadId: await call(member, 'messages.contactSeller', { listingId: wanted }),
    message: words,
  });
  await call(member, 'messages.makeOffer', { listingId: wanted, price: '150' });
  await call(member, 'catalog.setLiked', { listingId: wanted, isLiked: true });
  await call(member, 'cart.addToCart', { listingId: wanted });
  await call(member, 'catalog.saveSearch', { filter: { ...NO_FILTER, searchQuery: 'walnut' } });
  await call(member, 'safety.fileReport', {
    kind: 'listing',
    targetId: '1',
    reason: 'spam',
    details: words,
  });
  const enquiry = { name: ADDRESS.name, email: ADDRESS.email, subject: 'privacy', message: words };
  await call(member, 'support.sendContactMessage', enquiry);
  const staff = await newAdminSession();
  const accountId = await idOf(member);
  await call(staff, 'moderation.addNote', { accountId, text: words });
  await call(staff, 'moderation.warnMember', { accountId, reason: words });
  await call(member, 'safety.appeal', {
    decisionId: (await statementsOf(member))[0]!.id,
    reason: words,
  });
  const blocked = await newMember('a_pest');
  await call(member, 'safety.setBlocked', { accountId: await idOf(blocked), isBlocked: true });
  return own;
}
