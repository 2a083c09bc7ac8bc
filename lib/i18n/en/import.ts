import { defineTexts } from '../dictionary';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'listing', 'listings');

export const importTexts = defineTexts('importing', {
  title: 'Import Listings',
  lead: 'Bring your spreadsheet as it is. You see every row before anything is saved.',
  template: 'Download template',
  example: { title: 'Silk slip', description: 'Rose silk with a lace edge, never worn.' },
  source: {
    title: 'Spreadsheet and photos',
    choose: 'Choose files',
    hint: 'Or drop them here: a CSV, TSV or XLSX file, and the photos that it names.',
    paste: 'Or paste cells, with their header row',
    pasted: 'Pasted cells',
    read: 'Preview',
    photos: (count: number) => counted(count, 'photo', 'photos'),
  },
  columns: {
    title: 'Columns',
    ignore: 'Leave out',
    unnamed: (number: number) => `Column ${number}`,
    leftOut: (names: string) =>
      `These columns will be left out unless you say what they are: ${names}.`,
    unknownHeader:
      'No column name was recognised. If the names below are really your first listing, add a header row above it.',
    clash: (field: string) => `Two columns both look like ${field}. Leave one of them out.`,
  },
  fields: {
    id: 'Listing id',
    sku: 'SKU',
    title: 'Title',
    description: 'Description',
    price: 'Price',
    stock: 'Quantity',
    category: 'Category',
    condition: 'Condition',
    location: 'Location',
    images: 'Images',
    brand: 'Brand',
    size: 'Size',
    material: 'Material',
    sealed: 'Factory sealed',
  },
  preview: 'Preview',
  tabs: { all: 'All rows', faulty: 'With problems' },
  line: 'Line',
  result: 'Result',
  outcomes: {
    new: 'New listing',
    draft: 'Draft',
    update: 'Update',
    unchanged: 'Unchanged',
    faulty: 'Left out',
  },
  problem: (line: number, column: string | null, cause: string) =>
    `Line ${line}${column ? `, ${column}` : ''}: ${cause}`,
  changes: (fields: string) => `Changes: ${fields}`,
  goesLive: 'This draft is complete, and will be published.',
  noProblems: 'No row has a problem.',
  noPicture: 'No image, so it becomes a draft.',
  missingPhotos: (names: string) => `Not among the photos: ${names}`,
  problemsColumn: 'Problems',
  downloadFaulty: 'Download faulty rows',
  submit: (count: number) => `Import ${count} ${count === 1 ? 'listing' : 'listings'}`,
  startOver: 'Start over',
  progress: 'Progress',
  imported: (count: number) => `${listings(count)} imported.`,
  toMyListings: 'My Listings',
  undo: {
    label: 'Undo',
    last: (count: number, when: string) => `Last import: ${listings(count)}, ${when}.`,
    effect:
      'New listings are deleted and changed ones put back. Those that have been sold or edited since then stay.',
    done: (undone: number, kept: number) =>
      `Undone for ${listings(undone)}.${kept > 0 ? ` ${listings(kept)} stayed.` : ''}`,
  },
});
