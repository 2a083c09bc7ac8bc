/** Does the work once the next frame has been painted. Returns the way to call it off. */
export function afterPaint(work: () => void): () => void {
  let isWanted = true;
  requestAnimationFrame(() => setTimeout(() => isWanted && work()));
  return () => void (isWanted = false);
}
