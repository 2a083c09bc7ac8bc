import type { Cells } from '@/lib/domain/importing/import-row';
import { now, stockholmDay } from '@/lib/domain/time';
import { plainText, stockCell, variantCells, type ShopFormat, type ShopLine } from './shop-rows';

// A `variable` row is a parent without a price. Its `variation` rows name it by SKU or as `id:9`.
// The headers are in the shop's language.

const TYPE = ['Type', 'Typ'];
const SKU = ['SKU', 'Artikelnr', 'Artikelnummer'];
const REGULAR_PRICE = ['Regular price', 'Ordinarie pris'];
const MOST_ATTRIBUTES = 10;

const isOfType = ({ cell }: ShopLine, type: string): boolean => cell(...TYPE).includes(type);

const picturesOf = ({ cell }: ShopLine): string[] =>
  cell('Images', 'Bilder').split(/,\s*(?=http)|,\s+/);

function priceOf({ cell, price }: ShopLine): string {
  const today = stockholmDay(now());
  const starts = cell('Date sale price starts', 'Datum då reapriset börjar').slice(0, 10);
  const ends = cell('Date sale price ends', 'Datum då reapriset slutar').slice(0, 10);
  const isSaleOn = starts <= today && today <= (ends || today);
  return (isSaleOn && price('Sale price', 'Reapris')) || price(...REGULAR_PRICE);
}

function attributesOf({ cell }: ShopLine): [name: string, value: string][] {
  return Array.from({ length: MOST_ATTRIBUTES }, (_, index) => [
    cell(`Attribute ${index + 1} name`, `Attribut ${index + 1} namn`),
    cell(`Attribute ${index + 1} value(s)`, `Attribut ${index + 1} värde(n)`).replaceAll(
      '\\,',
      ',',
    ),
  ]);
}

function sharedCells({ cell }: ShopLine): Cells {
  const description = cell('Description', 'Beskrivning', 'Short description', 'Kort beskrivning');
  return {
    title: plainText(cell('Name', 'Namn')),
    description: plainText(description.replace(/\r?\n?\\n/g, '\n')),
    brand: cell('Brands', 'Varumärken'),
    category: cell('Categories', 'Kategorier'),
    published: /^(0|-1|2|false)$/i.test(cell('Published', 'Publicerad')) ? 'no' : 'yes',
  };
}

function ownCells(line: ShopLine): Cells {
  const isVariation = isOfType(line, 'variation');
  // A simple product's other attributes describe it, and are no choice.
  const options = attributesOf(line).filter(
    ([name]) => isVariation || /size|storlek|colou?r|färg/i.test(name),
  );
  // A variation that has been switched off is not for sale either.
  const isOut =
    line.cell('In stock?', 'I lager?') === '0' ||
    (isVariation && line.cell('Published', 'Publicerad') === '0');
  const stock = isOut ? '0' : stockCell(line.cell('Stock', 'Lager').replace(/^parent$/, ''));
  return { ...variantCells(options), sku: line.cell(...SKU), price: priceOf(line), stock };
}

export const woocommerce: ShopFormat = {
  marks: [TYPE, ['Name', 'Namn'], REGULAR_PRICE],
  *read(lines) {
    const parents = new Map<string, ShopLine>();
    for (const line of lines.filter((one) => isOfType(one, 'variable')))
      parents.set(line.cell(...SKU), line).set(`id:${line.cell('ID')}`, line);
    parents.delete('');
    const parentOf = ({ cell }: ShopLine): ShopLine | undefined =>
      parents.get(cell('Parent', 'Överordnad', 'Förälder'));

    const families = new Map<ShopLine, ShopLine[]>();
    for (const line of lines) {
      const head = (isOfType(line, 'variation') && parentOf(line)) || line;
      const variations = families.get(head) ?? [];
      if (line !== head) variations.push(line);
      families.set(head, variations);
    }
    for (const [head, variations] of families) {
      const group = variations.length > 0 ? head.cell(...SKU) || `id-${head.cell('ID')}` : '';
      const shared = { ...sharedCells(head), group };
      const pictures = [head, ...variations].flatMap(picturesOf);
      for (const line of variations.length > 0 ? variations : [head])
        yield { line: line.line, pictures, cells: { ...shared, ...ownCells(line) } };
    }
  },
};
