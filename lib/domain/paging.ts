export interface Page<Item> {
  items: Item[];
  /** How many items there are on all pages together. */
  total: number;
  /** Counted from 1. A request past the end gives the last page. */
  page: number;
  pageCount: number;
  /** Set when counting stopped at `total`, and there are more. */
  isCapped?: true;
}

/** A page of one tab, with the number of rows in each. */
export interface TabbedPage<Item, Tab extends string> extends Page<Item> {
  counts: Record<Tab, number>;
}

export const ROWS_PER_PAGE = 20;

export function locatePage(
  total: number,
  wanted: number,
  size: number,
): Omit<Page<never>, 'items'> & { start: number } {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(1, wanted), pageCount);
  return { total, page, pageCount, start: (page - 1) * size };
}

export function paginate<Item>(all: Item[], wanted: number, size = ROWS_PER_PAGE): Page<Item> {
  const { start, ...position } = locatePage(all.length, wanted, size);
  return { ...position, items: all.slice(start, start + size) };
}

/** The page with other items, which are looked up together. */
export async function withItems<From, To>(
  page: Page<From>,
  describe: (items: From[]) => Promise<To[]>,
): Promise<Page<To>> {
  return { ...page, items: await describe(page.items) };
}

export function mapPage<From, To>(
  page: Page<From>,
  describe: (item: From) => Promise<To>,
): Promise<Page<To>> {
  return withItems(page, (items) => Promise.all(items.map(describe)));
}

export function readPageNumber(text: string | null): number {
  return /^[1-9]\d{0,6}$/.test(text ?? '') ? Number(text) : 1;
}
