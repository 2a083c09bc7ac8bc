import type { Table } from '../tables';

/** The keys that a write touched, by table, or `everything` when the database was replaced. */
export type Change = Partial<Record<Table, IDBValidKey[]>> | 'everything';

const listeners = new Set<(change: Change) => void>();

const otherTabs = typeof window === 'undefined' ? null : new BroadcastChannel('sammet');
otherTabs?.addEventListener('message', (event: MessageEvent<Change>) => tellThisTab(event.data));

export function tellThisTab(change: Change): void {
  for (const listener of listeners) listener(change);
}

export function announce(change: Change): void {
  otherTabs?.postMessage(change);
  tellThisTab(change);
}

export function subscribe(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
