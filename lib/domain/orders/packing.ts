import { compareVariants } from '../catalog/variants';
import { referenceOf } from '../reference';
import { visibleText } from '../text';
import { unitsLeft, type OrderLine, type ParcelDetails } from './order';
import { CARRIERS, type Carrier } from './tracking';

export interface PickLine {
  line: OrderLine;
  units: number;
  /** How many of them go into each order, by its reference. */
  orders: [reference: string, units: number][];
}

/** What to fetch from the shelves for these parcels, in the order of the shelves' SKUs. */
export function pickList(parcels: ParcelDetails[]): PickLine[] {
  const picks = new Map<string, PickLine>();
  for (const { orderId, lines } of parcels) {
    for (const line of lines.filter((one) => unitsLeft(one) > 0)) {
      // A listing may have been edited into other goods between two sales.
      const key = JSON.stringify([line.listingId, line.title, line.size, line.colour]);
      const { units = 0, orders = [] } = picks.get(key) ?? {};
      orders.push([referenceOf(orderId), unitsLeft(line)]);
      picks.set(key, { line, units: units + unitsLeft(line), orders });
    }
  }
  const { compare } = new Intl.Collator('sv', { numeric: true });
  return [...picks.values()].sort(
    ({ line: one }, { line: other }) =>
      compare(one.sku, other.sku) || compare(one.title, other.title) || compareVariants(one, other),
  );
}

export interface PastedShipment {
  number: string;
  carrier?: Carrier;
}

export interface PastedTracking {
  /** By the order's reference. */
  found: Map<string, PastedShipment>;
  /** The lines that name none of the orders, or no one number. A header is among them. */
  unused: string[];
}

const asReference = (cell: string): string => cell.replace(/^#/, '').toUpperCase();

/** Mostly digits, and longer than a postal code. A date or a rounded `7,35E+12` is none. */
const isTrackingNumber = (cell: string): boolean =>
  /^[\w-]{6,40}$/.test(cell) && /\d{3}/.test(cell) && !/^\d{4}-\d\d-\d\d$/.test(cell);

/** Rows of a sheet that each have an order's reference and a tracking number, in any columns. */
export function readPastedTracking(text: string, references: string[]): PastedTracking {
  const pasted: PastedTracking = { found: new Map(), unused: [] };
  for (const line of visibleText(text).split(/\r\n?|\n/)) {
    if (line.trim() === '') continue;
    const cells = line
      .split([/\t/, /;/, /,/].find((separator) => separator.test(line)) ?? /\s+/)
      .map((cell) => cell.replace(/[\s"]/g, ''));
    const reference = cells.map(asReference).find((cell) => references.includes(cell));
    const [number, another] = cells
      .filter((cell) => asReference(cell) !== reference)
      .map((cell) => cell.replace(/^#/, ''))
      .filter(isTrackingNumber);
    const carrier = CARRIERS.find((name) => cells.some((cell) => cell.toLowerCase() === name));
    if (!reference || !number || another || pasted.found.has(reference)) pasted.unused.push(line);
    else pasted.found.set(reference, { number, carrier });
  }
  return pasted;
}
