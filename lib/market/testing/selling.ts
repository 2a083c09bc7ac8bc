import {
  EMPTY_LISTING_FORM,
  toListingForm,
  type ListingForm,
} from '@/lib/domain/selling/listing-form';
import { getProduct } from '../catalog/product';
import { getOwnListing } from '../listing-editor';
import { saveListing } from '../selling/selling';

export const FORM: ListingForm = {
  ...EMPTY_LISTING_FORM,
  title: 'Walnut keepsake box',
  description: 'Lined with velvet, with a working lock.',
  price: '200',
  location: 'Kiruna',
  images: ['https://pictures.example/box.jpg'],
};

export function list(token: string, fields: Partial<ListingForm> = {}) {
  return saveListing(token, { form: { ...FORM, ...fields } });
}

export async function edit(token: string, id: string, change: Partial<ListingForm> = {}) {
  const original = toListingForm((await getOwnListing(token, id))!);
  await saveListing(token, { form: { ...original, ...change }, editing: { id, original } });
}

export async function stockOf(id: string) {
  return (await getProduct(null, id))!.stock;
}
