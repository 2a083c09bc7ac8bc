import { formatPostalCode } from '@/lib/domain/account/address';
import { FIRST_CATEGORY } from '@/lib/domain/catalog/categories';
import type { ListingDetails } from '@/lib/domain/catalog/listing';
import { variantLabel } from '@/lib/domain/catalog/variants';
import { cellsOf, stampOf } from '@/lib/domain/importing/exported-row';
import { EXPORT_FIELDS, headerOf, LISTING_COLUMNS } from '@/lib/domain/importing/import-row';
import { ore, sum, type Ore, lineTotal } from '@/lib/domain/money';
import type { OrderLine, ParcelDetails } from '@/lib/domain/orders/order';
import { vatByRate, type VatRow } from '@/lib/domain/orders/vat';
import { VAT_PERCENTS } from '@/lib/domain/orders/vat-rate';
import { referenceOf } from '@/lib/domain/reference';
import { amountText } from '@/lib/domain/selling/price-text';
import { stockholmDay } from '@/lib/domain/time';
import { toCsv } from './csv';

// Headers and keys are the same in every language, so that programs can rely on them.

/** A private seller has no VAT rates, and a blank cell changes none. */
export function listingsCsv(listings: ListingDetails[], { withVat }: { withVat: boolean }): Blob {
  const rows = listings.map((listing) => {
    const vatRate = withVat ? listing.vatRate : '';
    const cells = { ...cellsOf(listing), vatRate, exported: stampOf(listing) };
    return EXPORT_FIELDS.map((field) => cells[field]);
  });
  return toCsv([EXPORT_FIELDS.map(headerOf), ...rows]);
}

export function templateCsv(example: { title: string; description: string }): Blob {
  const cells = {
    id: '',
    sku: 'A-1',
    ...example,
    price: '249,50',
    stock: '1',
    category: FIRST_CATEGORY,
    condition: 'new',
    location: 'Malmö',
    images: 'A-1.jpg',
    brand: '',
    size: 'M',
    material: '',
    sealed: 'no',
    ...{ colour: '', group: '', vatRate: '', manufacturer: '', safety: '' },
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

/** In the order of `items`. */
function lineColumn(textOf: (line: OrderLine) => string): Columns[string] {
  return ({ lines }) => (lines.some(textOf) ? lines.map(textOf).join(' | ') : '');
}

function vatColumn(amountOf: (row: VatRow) => number): Columns[string] {
  return ({ lines, money }) =>
    amountText(sum(vatByRate(lines, money.refunded).map((row): Ore => ore(amountOf(row)))));
}

/** Programs count on the order, so what is new goes last. VAT is what is left after refunds. */
const LATER_COLUMNS: Columns = {
  refunded: ({ money }) => amountText(money.refunded),
  refundDates: ({ refunds }) =>
    refunds.map(({ day, amount }) => `${day} (${amountText(amount)})`).join(' | '),
  awaitingReturn: ({ subtotal, money }) =>
    amountText(ore(subtotal - money.refunded - money.revenue)),
  variants: lineColumn(variantLabel),
  skus: lineColumn(({ sku }) => sku),
  vat: vatColumn(({ vat, vatRefunded }) => vat - vatRefunded),
  ...Object.fromEntries(
    VAT_PERCENTS.map((percent) => [
      `vat${percent}`,
      vatColumn(({ rate, vat, vatRefunded }) => (rate === percent ? vat - vatRefunded : 0)),
    ]),
  ),
  vatRefunded: vatColumn(({ vatRefunded }) => vatRefunded),
  marginScheme: vatColumn(({ rate, gross, refunded }) =>
    rate === 'margin' ? gross - refunded : 0,
  ),
};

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
