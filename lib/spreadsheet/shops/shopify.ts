import {
  plainText,
  stockCell,
  variantCells,
  type ShopFormat,
  type ShopLine,
  type ShopRow,
} from './shop-rows';

// Rows that share a handle are one product. Only its first row has the title and the options' names,
// and a row without a price or an option only adds a picture. Newer exports have other headers.

const HANDLE = ['Handle', 'URL handle'];
const PRICE = ['Variant Price', 'Price'];

function readProduct(handle: string, first: ShopLine, lines: ShopLine[]): ShopRow[] {
  const variants = lines.filter(
    (line) => line === first || line.cell(...PRICE, 'Option1 Value') !== '',
  );
  const pictures = lines.flatMap(({ cell }) => [
    cell('Image Src', 'Product image URL'),
    cell('Variant Image', 'Variant image URL'),
  ]);
  const isHidden =
    /^false$/i.test(first.cell('Published', 'Published on online store')) ||
    /^(draft|archived)$/i.test(first.cell('Status'));
  const shared = {
    title: first.cell('Title'),
    description: plainText(first.cell('Body (HTML)', 'Description')),
    brand: first.cell('Vendor'),
    category: first.cell('Type', 'Product Category'),
    group: variants.length > 1 ? handle : '',
    published: isHidden ? 'no' : 'yes',
  };
  return variants.map(({ line, cell, price }) => ({
    line,
    pictures,
    cells: {
      ...shared,
      ...variantCells(
        [1, 2, 3].map((n) => [first.cell(`Option${n} Name`), cell(`Option${n} Value`)]),
      ),
      // An apostrophe keeps a spreadsheet from taking it for a number.
      sku: cell('Variant SKU', 'SKU').replace(/^'/, ''),
      price: price(...PRICE),
      stock: stockCell(cell('Variant Inventory Qty', 'Inventory quantity').replace(/^'/, '')),
    },
  }));
}

export const shopify: ShopFormat = {
  marks: [HANDLE, ['Title'], ['Variant Price', 'Option1 Value']],
  *read(lines) {
    const products = new Map<string, ShopLine[]>();
    for (const line of lines) {
      const handle = line.cell(...HANDLE) || `line-${line.line}`;
      const own = products.get(handle) ?? [];
      own.push(line);
      products.set(handle, own);
    }
    for (const [handle, own] of products) {
      const first = own.find(({ cell }) => cell('Title')) ?? own[0];
      if (first) yield* readProduct(handle, first, own);
    }
  },
};
