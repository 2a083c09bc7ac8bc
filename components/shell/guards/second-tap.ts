import { DURATIONS } from '@/lib/timing';
import styles from './second-tap.module.css';

const spotsIn = (layer: ParentNode): Element[] => [...layer.querySelectorAll(`.${styles.spot}`)];

/** Gives the covers that are still up, when a dialog opens, a copy inside it. */
const spreaders = new Set<() => void>();

/** A modal dialog makes all outside it inert, so each open one needs a cover of its own. */
function cover(left: number, top: number): void {
  const spots = new Map<Element, HTMLElement>();
  function spread(): void {
    for (const layer of document.querySelectorAll('body, dialog[open]')) {
      if (spots.has(layer)) continue;
      const spot = layer.appendChild(document.createElement('div'));
      spot.className = styles.spot;
      spot.style.translate = `${left}px ${top}px`;
      // Or the focus would leave whatever the first tap gave it to.
      spot.onmousedown = (event) => event.preventDefault();
      spots.set(layer, spot);
      if (layer === document.body) continue;
      // A sheet that slides in would otherwise take the cover along.
      spot.popover = 'manual';
      spot.showPopover();
    }
  }
  spread();
  spreaders.add(spread);
  setTimeout(() => {
    spreaders.delete(spread);
    spots.forEach((spot) => spot.remove());
  }, DURATIONS.secondTap);
}

function uncover(): void {
  spreaders.clear();
  for (const spot of spotsIn(document)) spot.remove();
}

/** Goes by the place, whichever element the browser has handed the tap to. */
function isCovered(x: number, y: number): boolean {
  return spotsIn(document).some((spot) => {
    const { left, right, top, bottom } = spot.getBoundingClientRect();
    return spot.parentElement === document.body && x > left && x < right && y > top && y < bottom;
  });
}

/**
 * The second tap of a double tap would land on whatever the first put in its place: the next row, a
 * dialog's button, another page. So the spot is covered for a moment, unless the control `data-repeats`.
 */
export function guardAgainstSecondTaps(): () => void {
  function onClick(event: MouseEvent): void {
    const { target, detail, clientX, clientY } = event;
    if (detail > 0 && isCovered(clientX, clientY)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = target instanceof Element && target.closest('a, button');
    // `detail` is 0 from the keyboard.
    if (detail > 0 && control && !control.matches('[data-repeats]')) cover(clientX, clientY);
  }
  const listening = new AbortController();
  addEventListener('click', onClick, { capture: true, signal: listening.signal });
  // A dialog takes the focus as it opens.
  addEventListener('focusin', () => spreaders.forEach((spread) => spread()), {
    signal: listening.signal,
  });
  // A tap after Back is a first one.
  addEventListener('popstate', uncover, { signal: listening.signal });
  return () => listening.abort();
}
