import { useSyncExternalStore } from 'react';
import { FIRST_DATA_ID, FIRST_PAGE_MARK, type FirstData } from '@/lib/hosting/first-data';

const NONE: FirstData = {};
const never = (): (() => void) => () => undefined;

let sent: FirstData | undefined;
let firstPath: string | undefined;

function read(): FirstData {
  const json = document.getElementById(FIRST_DATA_ID)?.textContent;
  return (sent ??= json ? (JSON.parse(json) as FirstData) : NONE);
}

/** What a server sent with the page. The exported HTML was drawn without it. */
export function useFirstData(): FirstData {
  return useSyncExternalStore(never, read, () => NONE);
}

/** A browser's Share takes the canonical link, so that must not outlast its page. */
export function dropFirstPageOnceLeft(): void {
  if ((firstPath ??= location.pathname) === location.pathname) return;
  document.querySelectorAll(`[${FIRST_PAGE_MARK}]`).forEach((tag) => tag.remove());
}
