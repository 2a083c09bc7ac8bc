import { BASE_PATH } from '@/lib/build-settings';
import { leaveSite } from '../shell/overlay-entry';

/** Loads the front page anew in this entry's place, which drops all that the tab had in memory. */
export function restart(): void {
  leaveSite(() => location.replace(`${BASE_PATH}/`));
}
