import { subscribe } from '@/lib/storage/browser/change-feed';
import { onDeletion, refuseToConnect } from '@/lib/storage/browser/connection';
import { onMalformedRow } from '@/lib/storage/browser/row-check';

/** Calls back after every write, whichever tab made it. Returns the way to stop. */
export function onChange(listener: () => void): () => void {
  return subscribe(listener);
}

export function onListingsChange(listener: () => void): () => void {
  return subscribe((change) => {
    if (change === 'everything' || change.listings) listener();
  });
}

/** Calls back with the table's name when a damaged row has been skipped. */
export function onDamage(listener: (table: string) => void): () => void {
  return onMalformedRow(listener);
}

/** Calls back when another tab is deleting the database, after which this one must reload. */
export function onErased(listener: () => void): () => void {
  return onDeletion(() => {
    refuseToConnect();
    listener();
  });
}
