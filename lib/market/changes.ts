import { subscribe } from './db/change-feed';

/** Calls back after every write, whichever tab made it. Returns the way to stop. */
export function onChange(listener: () => void): () => void {
  return subscribe(listener);
}

export function onListingsChange(listener: () => void): () => void {
  return subscribe((change) => {
    if (change === 'everything' || change.listings) listener();
  });
}
