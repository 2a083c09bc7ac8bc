import { FIRST_DATA_ID, FIRST_PAGE_MARK, type FirstData } from '@/lib/protocol/first-data';

let sent: FirstData | undefined;
let firstPath: string | undefined;

/** What a server sent with the page that was loaded. */
export function sentWithPage(): FirstData {
  const json = document.getElementById(FIRST_DATA_ID)?.textContent;
  return (sent ??= JSON.parse(json ?? '{}') as FirstData);
}

/** A browser's Share takes the canonical link, so that must not outlast its page. */
export function dropFirstPageOnceLeft(): void {
  if ((firstPath ??= location.pathname) === location.pathname) return;
  document.querySelectorAll(`[${FIRST_PAGE_MARK}]`).forEach((tag) => tag.remove());
}
