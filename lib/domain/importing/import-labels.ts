import { CATEGORIES } from '@/lib/settings';
import type { Category } from '../catalog/categories';
import type { Condition } from '../catalog/listing';
import { fold } from '../catalog/search';
import type { VatRate } from '../orders/vat-rate';
import type { CategorySetting } from '../shop-settings';
import type { ImportField } from './import-row';

// What sellers write in English and Swedish. These are data to recognise, not interface texts.

/** Drops case, accents, spacing, punctuation, words in brackets, and "and" in either language. */
export function simplify(text: string): string {
  return fold(text)
    .replace(/\(.*?\)|\[.*?\]|\b(and|och)\b/g, '')
    .replace(/[åä]/g, 'a')
    .replaceAll('ö', 'o')
    .replace(/[^a-z0-9]/g, '');
}

type Recognise<Key> = (text: string) => Key | undefined;

function recogniser<Key extends string>(names: Record<Key, string>): Recognise<Key> {
  const keys = Object.keys(names) as Key[];
  const known = new Map(
    keys.flatMap((key) => [key, ...names[key].split(',')].map((name) => [simplify(name), key])),
  );
  known.delete('');
  return (text) => (Object.hasOwn(names, text) ? (text as Key) : known.get(simplify(text)));
}

const fieldByName = recogniser<ImportField>({
  id: 'listing id, annons-id',
  sku: 'article number, article no, item number, artikelnr, artikelnummer, art nr, art.no',
  title:
    'name, product, product name, product title, item, titel, rubrik, namn, produkt, produktnamn, benämning',
  description: 'details, desc, product description, beskrivning, produktbeskrivning',
  price:
    'price sek, price kr, unit price, pris, pris sek, pris kr, pris i kr, pris inkl moms, styckpris, à-pris',
  stock: 'quantity, qty, in stock, antal, lager, lagersaldo, saldo, kvantitet, antal i lager',
  category: 'kategori',
  condition: 'skick',
  location: 'city, town, ort, stad, plats',
  images:
    'image, image url, image urls, picture, pictures, photo, photos, bild, bilder, bildadress, bild-url, bildlänk, foto, foton',
  brand: 'make, märke, varumärke',
  size: 'storlek, strl, stl',
  material: 'fabric',
  sealed: 'factory sealed, förseglad, fabriksförseglad, obruten, obruten förpackning, plomberad',
  colour: 'color, färg, kulör',
  group: 'variant group, grupp, variantgrupp',
  vatRate: 'vat, vat rate, moms, momssats',
  manufacturer: 'tillverkare',
  safety: 'safety information, warnings, säkerhet, säkerhetsinformation, varningar',
  published: 'publicerad',
  currency: 'currency code, valuta',
  exported: 'export stamp, exportstämpel',
});

/** Such a price is not in kronor, so the seller has to decide what to do with it. */
const OTHER_UNIT = /[€$£%]|(?<!\p{L})(eur|euro|usd|gbp|nok|dkk|öre|cents?)(?!\p{L})/iu;

export function recogniseHeader(header: string): ImportField | undefined {
  if (fieldByName(header) === 'price' && OTHER_UNIT.test(header)) return undefined;
  // Pictures often come as Image 1, Image 2 and so on.
  const isNumberedImage = fieldByName(header.replace(/\d+\s*$/, '')) === 'images';
  return isNumberedImage ? 'images' : fieldByName(header);
}

const categoryBy = (names: (category: CategorySetting) => string[]): Recognise<Category> =>
  recogniser(Object.fromEntries(CATEGORIES.map((each) => [each.key, names(each).join()])));
const categoryByLabel = categoryBy(({ en, sv, alsoCalled = [] }) =>
  [en, sv, ...alsoCalled].map(simplify),
);
const partsOf = ({ en, sv }: CategorySetting): string[] =>
  `${en} & ${sv}`.split(/[&,]/).map(simplify);
const isUnambiguous = (part: string): boolean =>
  CATEGORIES.filter((category) => partsOf(category).includes(part)).length === 1;
const categoryByPart = categoryBy((category) => partsOf(category).filter(isUnambiguous));

/** By a whole label, or else by one of the things that it names: `Books & Media`, `böcker`. */
export function recogniseCategory(text: string): Category | undefined {
  return categoryByLabel(text) ?? categoryByPart(text);
}

export const recogniseCondition = recogniser<Condition>({
  new: 'ny, nytt, nya, oanvänd',
  'like-new': 'as new, som ny, som nytt, nyskick',
  'used-good':
    'good, used, second hand, begagnad, begagnat, begagnade, beg, bra, bra skick, gott, gott skick, god',
  'used-fair': 'fair, använd, använt, okej, ok, godtagbar, godtagbart, hyfsat',
});

const vatRateByName = recogniser<VatRate>({
  25: '',
  12: '',
  6: '',
  none: '0, no vat, exempt, ingen, ingen moms, momsfri, momsfritt',
  margin: 'margin scheme, vmb, vinstmarginal, vinstmarginalbeskattning',
});

/** `25`, `25 %` and `25,00` alike, and `0,25`, which is how a spreadsheet stores a percentage. */
export function recogniseVatRate(text: string): VatRate | undefined {
  const number = /^\d+(?:[.,]\d+)?(?=\s*%?$)/.exec(text.trim())?.[0].replace(',', '.');
  if (number === undefined) return /\p{L}/u.test(text) ? vatRateByName(text) : undefined;
  const percent = Number(Number(number) < 1 ? `${number}e2` : number);
  return Number.isInteger(percent) ? vatRateByName(String(percent)) : undefined;
}

const answerByName = recogniser({
  yes: 'y, true, 1, x, ja, j, sant',
  no: 'n, false, 0, nej, falskt',
});

export function recogniseAnswer(text: string): 'yes' | 'no' | undefined {
  return /^\p{Pd}*$/u.test(text) ? 'no' : answerByName(text);
}
