import { BASE_PATH } from '@/lib/settings';

/** Loads the front page anew in this entry's place, which drops all that the tab had in memory. */
export function restart(): void {
  location.replace(`${BASE_PATH}/`);
}
