import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** How far from the end, in pixels, still counts as being there. */
const NEAR_END = 60;

interface ChatScroll {
  ref: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
  /** Whether messages have arrived below what is being read. */
  hasUnseen: boolean;
  jumpToEnd: () => void;
}

/** Follows the newest message, but leaves someone who is reading older ones where they are. */
export function useChatScroll(first: number, last: number, isLastMine: boolean): ChatScroll {
  const ref = useRef<HTMLDivElement>(null);
  const before = useRef({ first, last, height: 0, room: 0, isAtEnd: true });
  const [leftEndAt, setLeftEndAt] = useState<number | null>(null);

  function jumpToEnd(): void {
    ref.current?.scrollTo(0, ref.current.scrollHeight);
  }

  useLayoutEffect(() => {
    const log = ref.current;
    if (!log) return;
    const { current } = before;
    if (first < current.first) log.scrollTop += log.scrollHeight - current.height;
    else if (current.isAtEnd || (isLastMine && last > current.last)) jumpToEnd();
    before.current = { ...current, first, last, height: log.scrollHeight };
  });

  // The keyboard, and a growing input, shrink the log.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      before.current.room = ref.current?.clientHeight ?? 0;
      if (before.current.isAtEnd) jumpToEnd();
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  function onScroll(): void {
    const log = ref.current;
    if (!log) return;
    // A log that changes size is scrolled by the browser, not by its reader.
    if (log.clientHeight !== before.current.room) return;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
    before.current.isAtEnd = isAtEnd;
    setLeftEndAt((number) => (isAtEnd ? null : (number ?? last)));
  }

  return { ref, onScroll, jumpToEnd, hasUnseen: leftEndAt !== null && last > leftEndAt };
}
