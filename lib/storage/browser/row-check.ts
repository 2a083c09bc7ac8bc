import type { Table } from '../tables';

/** The fields that code would trip over: texts, then whole numbers, then lists. */
const NEEDED: Partial<Record<Table, [texts: string, integers?: string, lists?: string]>> = {
  accounts: ['username email createdAt'],
  listings: ['sellerId title description location brand size createdAt', 'price stock', 'images'],
  cartLines: ['listingId', 'quantity agreedPrice'],
  orders: ['createdAt', 'totalAmount'],
  parcels: ['orderId status createdAt', 'subtotal fee', 'history'],
  orderLines: ['title', 'quantity unitPrice'],
  reviews: ['text', 'stars'],
  threadMembers: ['otherId', 'unreadCount'],
  messages: ['content createdAt'],
  offers: ['expiresAt', 'price'],
  notifications: ['kind'],
  settings: ['key', 'rateLimit sessionTimeout'],
  throttles: ['key', undefined, 'times'],
};

const TESTS = [(value: unknown) => typeof value === 'string', Number.isSafeInteger, Array.isArray];

const CHECKS = new Map(
  Object.entries(NEEDED).map(([table, groups]) => [
    table,
    TESTS.flatMap((test, kind) => groups[kind]?.split(' ').map((field) => ({ field, test })) ?? []),
  ]),
);

export function isWellFormed(table: Table, row: object): boolean {
  return CHECKS.get(table)?.every(({ field, test }) => test(Reflect.get(row, field))) ?? true;
}

const listeners = new Set<(table: Table) => void>();

export function onMalformedRow(listener: (table: Table) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A damaged row is reported and passed over, so that it cannot take a whole screen down. */
export function isUsable(table: Table, row: object): boolean {
  if (isWellFormed(table, row)) return true;
  for (const listener of listeners) listener(table);
  return false;
}
