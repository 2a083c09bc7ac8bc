// Open dialogs share one history entry, laid over the page's own, so that Back closes them. Whatever
// is written to the address meanwhile goes into that entry, and is handed down when it is left.

type Write = (state: unknown, title: string, url?: string | URL | null) => void;

/** How long to wait for the browser to go back, which it may refuse to do. */
const LONGEST_STEP = 1000;

/** The ways to close the open dialogs, the topmost last. */
const closers: (() => void)[] = [];
let push: Write;
let replace: Write;
let isOver = false;
/** Tells the entry that lies under this one from those that have lain under others. */
let layer: number | undefined;
let isLeavingSite = false;
/** Whether the entry underneath is already the step that a change of query in a dialog makes. */
let hasStepped = false;
let latest: { state: object; url: string } | null = null;
let leaving: { done: Promise<void>; finish: () => void } | null = null;

let afterLateWrite = (): void => undefined;

/** A write may have to wait for a step back, and then changes the address later than its caller knows. */
export function onLateWrite(listener: () => void): void {
  afterLateWrite = listener;
}

function mark(state: unknown, overlay?: 'over' | 'under'): object {
  return { ...(state as object), overlay, layer: overlay && layer };
}

function remember(): void {
  latest = { state: history.state, url: location.href };
}

function enter(): void {
  layer = Math.random();
  replace(mark(history.state, 'under'), '');
  push(mark(history.state, 'over'), '');
  isOver = true;
  remember();
}

function leave(): Promise<void> {
  if (isOver && !leaving) {
    let finish = (): void => undefined;
    const done = new Promise<void>((resolve) => {
      const timer = setTimeout(() => finish(), LONGEST_STEP);
      finish = () => {
        clearTimeout(timer);
        [isOver, hasStepped, leaving] = [false, false, null];
        resolve();
      };
    });
    leaving = { done, finish };
    history.back();
  }
  return leaving?.done ?? Promise.resolve();
}

/** Adds or leaves the entry, as the open dialogs require. */
export function settleOverlayEntry(): void {
  if (isLeavingSite) return;
  if (closers.length > 0 && !isOver) enter();
  else if (leaving || (closers.length === 0 && isOver)) void leave().then(settleOverlayEntry);
}

function write(isStep: boolean, state: unknown, url?: string | URL | null): void {
  // A write would call the step back off.
  if (leaving) return void leaving.done.then(() => write(isStep, state, url)).then(afterLateWrite);
  if (!isOver) return (isStep ? push : replace)(mark(state), '', url);

  const isElsewhere = new URL(url ?? '', location.href).pathname !== location.pathname;
  if (isStep && isElsewhere) {
    // The new page takes the entry's place.
    replace(mark(state), '', url);
    isOver = hasStepped = false;
    return queueMicrotask(closeAll);
  }
  replace(mark(state, 'over'), '', url);
  remember();
  // Made now, as browsers skip entries that a page adds in answer to Back.
  if (isStep && !hasStepped) enter();
  hasStepped ||= isStep;
}

function closeAll(): void {
  for (const close of closers.toReversed()) close();
}

function onTraversal(event: PopStateEvent): void {
  const [wasOver, wasAsked, handed] = [isOver, leaving !== null, latest];
  leaving?.finish();
  [isOver, hasStepped, latest] = [event.state?.overlay === 'over', false, null];

  if (wasOver && handed && event.state?.overlay === 'under' && event.state.layer === layer) {
    // The router has no business with this step: its page is still on show.
    event.stopImmediatePropagation();
    replace(mark(handed.state), '', handed.url);
    if (!wasAsked) closers.at(-1)?.();
  } else if (!wasAsked) {
    // Forward has reached the entry of a dialog that is gone, and is sent back below.
    if (isOver) event.stopImmediatePropagation();
    closeAll();
  }
  // Once React has taken the closed ones away. A busy one stays.
  setTimeout(settleOverlayEntry);
}

/** Lets Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  // Later, so that one dialog can take another's place without a step in the history.
  queueMicrotask(settleOverlayEntry);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(settleOverlayEntry);
  };
}

/** For going to another page: closes the dialogs, and calls back once the history is rid of their entry. */
export function afterOverlays(then: () => void): void {
  if (!isOver) return then();
  void leave().then(then);
  closeAll();
}

/** For loading another document, which a step in the history would call off, or leave this page behind. */
export function leaveSite(go: () => void): void {
  isLeavingSite = true;
  void leave().then(go);
}

// Before the router listens to the history and wraps it, and before `hidePlaceholders` does.
if (typeof window !== 'undefined') {
  [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
  history.pushState = (state, _, url) => write(true, state, url);
  history.replaceState = (state, _, url) => write(false, state, url);
  // A reload leaves the entry without its dialog.
  isOver = history.state?.overlay === 'over';
  addEventListener('popstate', onTraversal);
  addEventListener('pageshow', () => (isLeavingSite = false));
}
