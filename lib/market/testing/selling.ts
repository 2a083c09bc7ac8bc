import { EMPTY_LISTING_FORM, type ListingForm } from '@/lib/domain/listing-form';
import { getProduct } from '../product';
import { saveListing } from '../selling';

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

export async function stockOf(id: string) {
  return (await getProduct(null, id))!.stock;
}
