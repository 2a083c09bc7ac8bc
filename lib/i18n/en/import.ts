import { defineTexts } from '../dictionary';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'listing', 'listings');

export const importTexts = defineTexts('importing', {
  title: 'Import Listings',
  lead: 'Bring your spreadsheet as it is, or an export from Shopify, WooCommerce or Etsy. You see every row before anything is saved.',
  template: 'Download template',
  example: { title: 'Silk slip', description: 'Rose silk with a lace edge, never worn.' },
  source: {
    title: 'Spreadsheet and photos',
    choose: 'Choose files',
    hint: 'Or drop them here: a CSV, TSV or XLSX file, and the photos that it names.',
    paste: 'Or paste cells, with their header row',
    pasted: 'Pasted cells',
    read: 'Preview',
    sheet: 'Sheet',
    encoding: 'Encoding',
    encodingHint: 'Try another if å, ä and ö look wrong below.',
    encodings: {
      'utf-8': 'UTF-8',
      'windows-1252': 'Windows (1252)',
      macroman: 'Mac (Roman)',
      cp850: 'MS-DOS (850)',
      'utf-16': 'UTF-16',
      'utf-16-le': 'UTF-16 LE',
      'utf-16-be': 'UTF-16 BE',
    },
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
    exported: 'Export stamp',
    colour: 'Colour',
    group: 'Group',
    vatRate: 'VAT',
    manufacturer: 'Manufacturer',
    safety: 'Safety information',
    published: 'Published',
    currency: 'Currency',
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
    skipped: 'Passed over',
  },
  problem: (line: number, column: string | null, cause: string) =>
    `Line ${line}${column ? `, ${column}` : ''}: ${cause}`,
  changes: (fields: string) => `Changes: ${fields}`,
  outdated: (fields: string) => `Changed after the export, so kept as it is now: ${fields}`,
  staysSold: 'It has been sold since, and stays sold.',
  backOnSale: 'It is sold out now. This puts it on sale again.',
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
  updates: (title: string) => `Updates your listing “${title}”.`,
  looksLike: (title: string, sku: string) =>
    `Looks like your listing “${title}”${sku && `, SKU ${sku}`}`,
  notPublished: 'Not published in the file, so it becomes a draft.',
  choices: {
    title: 'What the file leaves open',
    lead: 'A value for all rows replaces what the file says.',
    forAll: (field: string) => `${field} for all rows`,
    asInFile: 'As in the file',
    unknown: 'Values that are not ours',
    meaning: (field: string, value: string, rows: number) =>
      `${field} “${value}” (${counted(rows, 'row', 'rows')})`,
    unmapped: 'Choose what it means',
    shorten: (count: number, most: number) =>
      `Shorten the title to ${most} characters on ${counted(count, 'row', 'rows')}`,
  },
  notes: {
    shops: {
      shopify:
        'This is a Shopify export. It does not name its currency: import it only if its prices are in SEK.',
      woocommerce:
        'This is a WooCommerce export. It does not name its currency: import it only if its prices are in SEK. A sale price that is in force is used.',
      etsy: 'This is an Etsy export. It has one price and one quantity for all of a listing’s variations, so the quantity is divided between them. Check both afterwards.',
    },
    morePictures: (most: number) => `Only the first ${most} pictures of a product are taken.`,
    defaulted: (count: number, field: string, value: string) =>
      `${field} is missing for ${listings(count)}, which will get: ${value}.`,
    addresses:
      'This shop takes uploaded photos only. Add the files that the addresses end in, or those rows become drafts.',
    lookalikes: (count: number) =>
      `${counted(count, 'row looks', 'rows look')} like what you have already listed.`,
    lookalikeChoices: {
      add: 'Add them as new listings',
      skip: 'Pass them over',
      update: 'Update the listings that I have',
    },
  },
});
