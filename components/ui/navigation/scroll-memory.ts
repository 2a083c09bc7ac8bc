import { onActivity } from '@/stores/device/activity';
import { currentAddress } from '@/stores/shell/address-bar';

// On Back and Forward the browser restores the scroll position before the database has answered,
// when the page is still too short. So the position is kept here until the content is there.

const places = new Map<string, number>();
let wanted: number | undefined;
let hasContent = false;

if (typeof window !== 'undefined') {
  wanted = history.state?.scrollY;
  addEventListener('scroll', () => wanted === undefined && places.set(currentAddress(), scrollY));
  addEventListener('popstate', () => {
    hasContent = false;
    wanted = places.get(currentAddress()) ?? history.state?.scrollY;
  });
  onActivity(() => (wanted = undefined));
  // A list grows in steps after its answer has come.
  new ResizeObserver(() => hasContent && restoreScroll()).observe(document.body);
}

/** Before following a link. The history entry keeps the position too, as that outlasts a reload. */
export function rememberScroll(destination: string): void {
  wanted = undefined;
  places.delete(destination);
  if (scrollY !== (history.state?.scrollY ?? 0))
    history.replaceState({ ...history.state, scrollY }, '');
}

/** Call when content has arrived. If the page is still too short, it is tried again as the page grows. */
export function restoreScroll(): void {
  hasContent = true;
  if (wanted === undefined) return;
  scrollTo(0, wanted);
  if (Math.abs(scrollY - wanted) >= 1) return;
  wanted = undefined;
  const { scrollY: place, ...state } = history.state ?? {};
  if (place !== undefined) history.replaceState(state, '');
}
