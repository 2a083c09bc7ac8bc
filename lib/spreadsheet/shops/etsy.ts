import { fingerprint } from '@/lib/domain/text';
import { plainText, variantCells, type ShopFormat, type ShopLine } from './shop-rows';

// One row is one listing. It names its variations, but has one price and one quantity for them all.

type Option = [name: string, value: string];

function optionsOf({ cell }: ShopLine, number: number): Option[] {
  const name = cell(`VARIATION ${number} NAME`, `VARIATION ${number} TYPE`);

  const values = cell(`VARIATION ${number} VALUES`).split(',');
  return values.map((value) => [name, value.trim()]);
}

/** Divided evenly, so that no more is offered than there is. */
function shareOf(quantity: string, index: number, count: number): string {
  if (!/^\d+$/.test(quantity)) return quantity;
  return String(Math.floor((Number(quantity) + count - 1 - index) / count));
}

export const etsy: ShopFormat = {
  marks: [['TITLE'], ['CURRENCY_CODE'], ['IMAGE1']],
  *read(lines) {
    for (const shopLine of lines) {
      const { line, cell, price } = shopLine;
      const [firsts, seconds] = [optionsOf(shopLine, 1), optionsOf(shopLine, 2)];
      const count = firsts.length * seconds.length;
      const pictures = Array.from({ length: 20 }, (_, index) => cell(`IMAGE${index + 1}`));
      const shared = {
        title: plainText(cell('TITLE')),
        description: plainText(cell('DESCRIPTION')),
        material: cell('MATERIALS')
          .replaceAll('_', ' ')
          .split(/\s*,\s*/)
          .join(', '),
        price: price('PRICE'),
        currency: cell('CURRENCY_CODE'),
        // The file does not say which of several SKUs is which variation's.
        sku: count > 1 ? '' : cell('SKU'),
        group: count > 1 ? `etsy-${fingerprint(cell('TITLE') + cell('SKU'))}` : '',
      };
      let index = 0;
      for (const first of firsts) {
        for (const second of seconds) {
          const stock = shareOf(cell('QUANTITY'), index++, count);
          yield { line, pictures, cells: { ...shared, ...variantCells([first, second]), stock } };
        }
      }
    }
  },
};
