import { IS_HOSTED } from '@/lib/build-settings';
import { device, onChange } from '@/lib/client/client';
import { Failure } from '@/lib/domain/failure';
import { concerns } from '@/lib/domain/topic';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { isAgeVerified, useConsent } from '../discretion/consent';
import { restart } from './restart';
import { browserStorage, useStorageTrouble } from './web-storage';

/**
 * The exported pages show the sample listings as they were built. Once any listing has changed,
 * a mark hides that HTML until the database has answered; the head script sets it on later loads.
 */
function markPagesOutdated(): void {
  if (IS_HOSTED || !isAgeVerified()) return;
  browserStorage.write(STORAGE_KEYS.listingsChanged, true);
  document.documentElement.toggleAttribute('data-listings-changed', true);
}

function reportDamage(table: string): void {
  useStorageTrouble.setState(
    (known) => known ?? new Failure('malformed-row', { text: table }),
    true,
  );
}

function startAfresh(): void {
  useConsent.setState({ ageVerified: false, cookies: null });
  restart();
}

export function watchDatabase(): () => void {
  const stops = [
    onChange((topics) => concerns(new Set(topics), ['catalogue']) && markPagesOutdated()),
    device.onDamage(reportDamage),
    device.onErased(startAfresh),
  ];
  return () => stops.forEach((stop) => stop());
}
