import { openDB } from 'idb';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { saveAddress, setAvatar } from '../account/profile';
import { addToCart } from '../cart/cart';
import { saveSearch } from '../catalog/saved-searches';
import { setLiked } from '../likes';
import { contactSeller, sendMessage } from '../messages/messaging';
import { makeOffer } from '../messages/offers';
import { getOrder } from '../orders/orders';
import { moveParcel, reviewParcel } from '../orders/parcels';
import { uploadPhoto } from '../photos/photo-upload';
import { setBlocked } from '../safety/blocks';
import { fileReport } from '../safety/reports';
import { sendContactMessage } from '../support/contact';
import { list } from './selling';
import { ADDRESS, buy } from './steps';
import { idOf } from './talk';

export const SHIPMENT = { carrier: 'dhl', trackingNumber: 'JD 014' };

/** Every stored row that holds one of the texts, as someone with the browser's tools would find it. */
export async function rowsHolding(...texts: string[]) {
  const database = await openDB('sammet');
  const found: { table: string; row: Record<string, unknown> }[] = [];
  for (const table of database.objectStoreNames) {
    for (const row of await database.getAll(table)) {
      const stored = JSON.stringify(row).toLowerCase();
      if (texts.some((text) => stored.includes(text.toLowerCase()))) found.push({ table, row });
    }
  }
  database.close();
  return found;
}

export async function buyParcel(buyer: string, listingId: string) {
  return (await getOrder(buyer, await buy(buyer, listingId)))!.parcels[0]!.id;
}

/** Uses every feature that keeps something, with `words` typed wherever text is free. */
export async function leaveTraces(member: string, other: string, words: string) {
  await saveAddress(member, ADDRESS);
  const photo = { full: new Blob(['a']), thumbnail: new Blob(['b']) };
  await setAvatar(member, await uploadPhoto(member, photo));

  const bought = await buyParcel(member, await list(other));
  await moveParcel(other, bought, 'ship', SHIPMENT);
  await moveParcel(member, bought, 'deliver');
  await moveParcel(member, bought, 'complete');
  await reviewParcel(member, bought, { stars: 5, text: words });

  const own = await list(member, { description: words, stock: '2' });
  await fileReport(other, { kind: 'listing', targetId: own }, { reason: 'spam', details: words });

  const wanted = await list(other);
  await sendMessage(member, await contactSeller(member, wanted), words);
  await makeOffer(member, wanted, '150');
  await setLiked(member, wanted, true);
  await addToCart(member, wanted);
  await saveSearch(member, { ...NO_FILTER, searchQuery: 'walnut' });
  await fileReport(member, { kind: 'listing', targetId: '1' }, { reason: 'spam', details: words });
  const enquiry = { name: ADDRESS.name, email: ADDRESS.email, subject: 'privacy', message: words };
  await sendContactMessage(member, enquiry);
  await setBlocked(member, await idOf(other), true);
  return own;
}
