import { device } from '@/lib/client/client';
import { restart } from '../device/restart';
import { browserStorage, tabStorage } from '../device/web-storage';
import { useConsent } from './consent';

/** Other tabs hear of it, and start afresh at the age gate. */
export async function eraseEverything(): Promise<void> {
  browserStorage.clear();
  tabStorage.clear();
  useConsent.setState({ ageVerified: false, cookies: null });
  await device.erase();
  restart();
}
