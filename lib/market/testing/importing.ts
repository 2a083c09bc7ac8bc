import {
  type ImportChoices,
  NO_CHOICES,
  applyChoices,
} from '@/lib/domain/importing/import-choices';
import type { Lookalikes, PreviewedRow } from '@/lib/domain/importing/import-row';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { listingsCsv, parcelsCsv } from '@/lib/spreadsheet/exports';
import { readSheet } from '@/lib/spreadsheet/read-sheet';
import { guessMapping, toImportRows } from '@/lib/spreadsheet/sheet';
import { call } from './market';
import { FORM } from './selling';

export const HEADER = 'sku;title;description;price;location;images;quantity';

export const row = (sku: string, price = '200') =>
  `${sku};Box ${sku};${FORM.description};${price};Kiruna;https://pictures.example/${sku}.jpg;3`;

export const boxes = (...skus: string[]) => [HEADER, ...skus.map((sku) => row(sku))].join('\n');

type NamedPhotos = Record<string, PictureRef>;

interface Choices extends Partial<ImportChoices> {
  lookalikes?: Lookalikes;
}

async function read(
  file: BlobPart,
  photos: NamedPhotos = {},
  { lookalikes, ...choices }: Choices = {},
) {
  const sheet = await readSheet(new Blob([file]));
  return {
    lookalikes,
    rows: applyChoices(toImportRows(sheet, guessMapping(sheet)), { ...NO_CHOICES, ...choices }),
    photos: Object.entries(photos).map(([name, picture]) => ({ name, picture })),
  };
}

export const preview = async (
  seller: string,
  file: BlobPart,
  photos?: NamedPhotos,
  choices?: Choices,
) => call(seller, 'importing.previewImport', await read(file, photos, choices));

export const bring = async (
  seller: string,
  file: BlobPart,
  photos?: NamedPhotos,
  choices?: Choices,
) => call(seller, 'importing.runImport', await read(file, photos, choices));

export const importsOf = (seller: string) => call(seller, 'selling.listBatches', { of: 'imports' });

export const undoImport = async (seller: string) =>
  call(seller, 'selling.undoBatch', { batchId: (await importsOf(seller))[0]?.id ?? '' });

export const own = async (seller: string) =>
  (await call(seller, 'selling.listOwnListings', { tab: 'all', searchQuery: '' })).items.toSorted(
    (a, b) => a.sku.localeCompare(b.sku) || a.id.localeCompare(b.id),
  );

export const fate = (planned: PreviewedRow) =>
  planned.outcome === 'faulty'
    ? planned.problems.map(({ field, code }) => `${field} ${code}`).join()
    : planned.outcome;

export const upload = (seller: string, content = 'full') =>
  call(seller, 'photos.uploadPhoto', {
    full: new Blob([content], { type: 'image/jpeg' }),
    thumbnail: new Blob(['small'], { type: 'image/jpeg' }),
  });

export const exportedListings = async (seller: string) =>
  listingsCsv(await call(seller, 'selling.exportListings'), { withVat: true });

export const exportedSales = async (seller: string) =>
  parcelsCsv(await call(seller, 'orders.exportSales'), { withAddress: true });
