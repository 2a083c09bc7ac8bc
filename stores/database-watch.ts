import { Failure } from '@/lib/domain/failure';
import { onDamage, onListingsChange } from '@/lib/market/changes';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage, useStorageTrouble } from './web-storage';

/**
 * The exported pages show the sample listings as they were built. Once any listing has changed,
 * a mark hides that HTML until the database has answered; the head script sets it on later loads.
 */
export function watchForOutdatedPages(): () => void {
  return onListingsChange(() => {
    browserStorage.write(STORAGE_KEYS.listingsChanged, true);
    document.documentElement.toggleAttribute('data-listings-changed', true);
  });
}

export function watchForDamage(): () => void {
  return onDamage((table) =>
    useStorageTrouble.setState(
      (known) => known ?? new Failure('malformed-row', { text: table }),
      true,
    ),
  );
}
