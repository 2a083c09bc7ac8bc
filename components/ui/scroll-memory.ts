// On Back the browser restores the scroll position before the database has answered, when the page
// is still too short. So the position is kept with the history entry, until the content is there.

export function rememberScroll(): void {
  if (scrollY !== (history.state?.scrollY ?? 0))
    history.replaceState({ ...history.state, scrollY }, '');
}

export function restoreScroll(): void {
  const { scrollY: place, ...state } = history.state ?? {};
  if (typeof place !== 'number') return;
  history.replaceState(state, '');
  scrollTo(0, place);
}
