/** Calls back whenever someone uses the page. Returns the way to stop. */
export function onActivity(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, listener, { signal: listening.signal, capture: true, passive: true });
  }
  return () => listening.abort();
}
