import {
  EMPTY_LISTING_FORM,
  toListingForm,
  type ListingForm,
} from '@/lib/domain/selling/listing-form';
import { call } from './market';

export const FORM: ListingForm = {
  ...EMPTY_LISTING_FORM,
  title: 'Walnut keepsake box',
  description: 'Lined with velvet, with a working lock.',
  price: '200',
  location: 'Kiruna',
  images: ['https://pictures.example/box.jpg'],
};

export function list(token: string, fields: Partial<ListingForm> = {}) {
  return call(token, 'selling.saveListing', { form: { ...FORM, ...fields } });
}

export async function edit(token: string, id: string, change: Partial<ListingForm> = {}) {
  const original = toListingForm((await call(token, 'selling.getOwnListing', { listingId: id }))!);
  await call(token, 'selling.saveListing', {
    form: { ...original, ...change },
    editing: { id, original },
  });
}

export async function stockOf(id: string) {
  return (await call(null, 'catalog.getProduct', { listingId: id }))!.stock;
}
