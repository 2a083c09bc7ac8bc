import type { NamedPhotos, PlannedRow } from '@/lib/domain/importing/import-row';
import { readSheet } from '@/lib/spreadsheet/read-sheet';
import { guessMapping, toImportRows } from '@/lib/spreadsheet/sheet';
import { previewImport, runImport } from '../importing/importing';
import { uploadPhoto } from '../photos/photo-upload';
import { listOwnListings } from '../selling/own-listings';
import { FORM } from './selling';

export const HEADER = 'sku;title;description;price;location;images;quantity';

export const row = (sku: string, price = '200') =>
  `${sku};Box ${sku};${FORM.description};${price};Kiruna;https://pictures.example/${sku}.jpg;3`;

export const boxes = (...skus: string[]) => [HEADER, ...skus.map((sku) => row(sku))].join('\n');

async function read(file: BlobPart, photos: NamedPhotos = {}) {
  const sheet = await readSheet(new Blob([file]));
  return { rows: toImportRows(sheet, guessMapping(sheet)), photos };
}

export const preview = async (seller: string, file: BlobPart, photos?: NamedPhotos) =>
  previewImport(seller, await read(file, photos));

export const bring = async (seller: string, file: BlobPart, photos?: NamedPhotos) =>
  runImport(seller, await read(file, photos), () => {});

export const own = async (seller: string) =>
  (await listOwnListings(seller, { tab: 'all', searchQuery: '' }, 1)).items.toSorted(
    (a, b) => a.sku.localeCompare(b.sku) || a.id.localeCompare(b.id),
  );

export const fate = (planned: PlannedRow) =>
  planned.outcome === 'faulty'
    ? planned.problems.map(({ field, code }) => `${field} ${code}`).join()
    : planned.outcome;

export const upload = (seller: string) =>
  uploadPhoto(seller, { full: new Blob(['full']), thumbnail: new Blob(['small']) });
