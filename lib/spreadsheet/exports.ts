import { formatPostalCode } from '@/lib/domain/account/address';
import type { ListingDetails } from '@/lib/domain/catalog/listing';
import { cellsOf, stampOf } from '@/lib/domain/importing/exported-row';
import {
  IMPORT_FIELDS,
  LISTING_COLUMNS,
  type ImportField,
} from '@/lib/domain/importing/import-row';
import { lineTotal } from '@/lib/domain/money';
import { refundedAmount, type ParcelDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { amountText } from '@/lib/domain/selling/price-text';
import { stockholmDay } from '@/lib/domain/time';
import { toCsv } from './csv';

// Headers and keys are the same in every language, so that programs can rely on them.

const headerOf = (field: ImportField): string => (field === 'stock' ? 'quantity' : field);

export function listingsCsv(listings: ListingDetails[]): Blob {
  const rows = listings.map((listing) => {
    const cells = { ...cellsOf(listing), exported: stampOf(listing) };
    return IMPORT_FIELDS.map((field) => cells[field]);
  });
  return toCsv([IMPORT_FIELDS.map(headerOf), ...rows]);
}

export function templateCsv(example: { title: string; description: string }): Blob {
  const cells = {
    id: '',
    sku: 'A-1',
    ...example,
    price: '249,50',
    stock: '1',
    category: 'clothing-lingerie',
    condition: 'new',
    location: 'Malmö',
    images: 'A-1.jpg',
    brand: '',
    size: 'M',
    material: '',
    sealed: 'no',
  };
  const fields = LISTING_COLUMNS.filter((field) => field !== 'id');
  return toCsv([fields.map(headerOf), fields.map((field) => cells[field])]);
}

type Columns = Record<string, (parcel: ParcelDetails) => string>;

const PARCEL_COLUMNS: Columns = {
  order: ({ orderId }) => `#${referenceOf(orderId)}`,
  date: ({ createdAt }) => stockholmDay(createdAt),
  status: ({ status }) => status,
  buyer: ({ buyer }) => buyer?.username ?? '',
  seller: ({ seller }) => seller?.username ?? '',
  items: ({ lines }) =>
    lines
      .map((line) => `${line.title} x ${line.quantity} (${amountText(lineTotal(line))})`)
      .join(' | '),
  price: ({ subtotal }) => amountText(subtotal),
  fee: ({ money }) => amountText(money.fee),
  proceeds: ({ money }) => amountText(money.proceeds),
  carrier: ({ tracking }) => tracking?.carrier ?? '',
  // A bare run of digits would be rounded to 15 of them.
  tracking: ({ tracking }) => tracking?.number.replace(/^\d+$/, '#$&') ?? '',
};

const ADDRESS_COLUMNS: Columns = {
  name: ({ shipTo }) => shipTo?.name ?? '',
  address: ({ shipTo }) => shipTo?.address ?? '',
  postalCode: ({ shipTo }) => formatPostalCode(shipTo?.postalCode ?? ''),
  city: ({ shipTo }) => shipTo?.city ?? '',
  address2: ({ shipTo }) => shipTo?.address2 ?? '',
};

/** Programs count on the order, so what is new goes last. */
const LATER_COLUMNS: Columns = { refunded: (parcel) => amountText(refundedAmount([parcel])) };

/** One row for each parcel. */
export function parcelsCsv(
  parcels: ParcelDetails[],
  { withAddress }: { withAddress: boolean },
): Blob {
  const columns = { ...PARCEL_COLUMNS, ...(withAddress && ADDRESS_COLUMNS), ...LATER_COLUMNS };
  return toCsv([
    Object.keys(columns),
    ...parcels.map((parcel) => Object.values(columns).map((cell) => cell(parcel))),
  ]);
}
