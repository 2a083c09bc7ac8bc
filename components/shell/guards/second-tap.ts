import { DURATIONS } from '@/lib/timing';
import styles from './second-tap.module.css';

/** A modal dialog makes all outside it inert, so each open one needs a cover of its own. */
function cover(left: number, top: number): void {
  for (const layer of document.querySelectorAll('body, dialog[open]')) {
    const spot = layer.appendChild(document.createElement('div'));
    spot.className = styles.spot;
    spot.style.translate = `${left}px ${top}px`;
    // Or the focus would leave whatever the first tap gave it to.
    spot.onmousedown = (event) => event.preventDefault();
    setTimeout(() => spot.remove(), DURATIONS.secondTap);
  }
}

function uncover(): void {
  for (const spot of document.querySelectorAll(`.${styles.spot}`)) spot.remove();
}

/**
 * The second tap of a double tap would land on whatever the first put in its place: the next row, a
 * dialog's button, another page. So the spot is covered for a moment, unless the control `data-repeats`.
 */
export function guardAgainstSecondTaps(): () => void {
  function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
    const control = target instanceof Element && target.closest('a, button');
    // `detail` is 0 from the keyboard. The wait lets a dialog open first.
    if (detail > 0 && control && !control.matches('[data-repeats]'))
      setTimeout(cover, 0, clientX, clientY);
  }
  const listening = new AbortController();
  addEventListener('click', onClick, { capture: true, signal: listening.signal });
  // A tap after Back is a first one.
  addEventListener('popstate', uncover, { signal: listening.signal });
  return () => listening.abort();
}
