import {
  EMPTY_LISTING_FORM,
  toListingForm,
  type ListingForm,
} from '@/lib/domain/selling/listing-form';
import type { VariantForm, VariantRow } from '@/lib/domain/selling/variant-form';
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

export const variant = (size: string, colour = '', own: Partial<VariantForm> = {}) => ({
  edit: { form: { size, colour, sku: '', price: '200', stock: '1', ...own } },
});

/** The ids of a new group, by colour and size. */
export async function listGroup(
  token: string,
  variants: VariantRow[],
  fields: Partial<ListingForm> = {},
) {
  const listingId = await call(token, 'selling.saveListing', {
    form: { ...FORM, ...fields },
    variants,
  });
  return (await call(token, 'selling.getOwnListing', { listingId }))!.variants.map(({ id }) => id);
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
