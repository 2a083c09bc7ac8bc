import { ShieldCheck } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Stack } from '@/components/ui/layout/layout';
import { type CaseKind, caseKey } from '@/lib/domain/moderation/desk';
import { type ShownEntry, countMisplaced } from '@/lib/domain/moderation/shown-queue';
import { deskTexts } from '@/lib/i18n/en/desk';
import { DURATIONS } from '@/lib/timing';
import { useCase } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { CaseView } from '../case/case-view';
import { QueueRow } from './queue-row';
import styles from './queue.module.css';
import { type ShownQueue, useShownQueue } from './use-shown-queue';

const STEPS: Partial<Record<string, number>> = { j: 1, k: -1, arrowdown: 1, arrowup: -1 };

/** The nearest open case in that direction. */
function findNext(entries: ShownEntry[], from: number, step: number): ShownEntry | undefined {
  const ahead = step > 0 ? entries.slice(from + 1) : entries.slice(0, from).reverse();
  return ahead.find(({ isSettled }) => !isSettled);
}

function Workplace({ entries, queue }: { entries: ShownEntry[]; queue: ShownQueue }): ReactNode {
  const t = useTexts(deskTexts);
  const desk = useRef<HTMLDivElement>(null);
  const decidedAt = useRef(0);
  const [chosen, setChosen] = useState<{ key: string; takesFocus?: true }>();
  const place = entries.findIndex((entry) => caseKey(entry) === chosen?.key);
  const current = entries[place];
  const [first] = entries;
  if (!current && first) setChosen({ key: caseKey(first) });
  const next = findNext(entries, place, 1);
  const misplaced = countMisplaced(entries);

  useEffect(() => {
    if (chosen?.takesFocus) desk.current?.querySelector<HTMLElement>('[aria-current]')?.focus();
  }, [chosen]);
  useEffect(() => {
    if (next) useCase.preload({ kind: next.kind, id: next.id });
  }, [next]);

  function goTo(entry?: ShownEntry): void {
    if (entry) setChosen({ key: caseKey(entry), takesFocus: true });
  }

  function press(event: KeyboardEvent): void {
    const [key, target] = [event.key.toLowerCase(), event.target as HTMLElement];
    const isTyping = target.closest('dialog, input, select, textarea');
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = key.length === 1 || target.matches('[aria-current]') ? STEPS[key] : undefined;
    // A key that is held must not decide case after case.
    const shortcut = /^[a-z]$/.test(key) && !event.repeat && `[aria-keyshortcuts="${key}"]`;
    const button = shortcut && desk.current?.querySelector<HTMLElement>(shortcut);
    if (!step && !button) return;
    event.preventDefault();
    if (step) return goTo(findNext(entries, place, step));
    // Nor may the second of a double press decide the next case unseen.
    if (!button || Math.abs(Date.now() - decidedAt.current) < DURATIONS.secondTap) return;
    decidedAt.current = Date.now();
    button.click();
  }

  return (
    <div ref={desk} className={styles.desk} onKeyDown={press}>
      <Stack gap={2} className={styles.side}>
        <Button
          size="small"
          variant={misplaced > 0 ? 'primary' : 'secondary'}
          className={styles.sort}
          onClick={queue.sortAnew}
        >
          {misplaced > 0 ? t.sortAnew(misplaced) : t.clearSettled}
        </Button>
        <ul aria-label={t.queue} className={styles.list}>
          {entries.map((entry) => (
            <QueueRow
              key={caseKey(entry)}
              entry={entry}
              isCurrent={entry === current}
              onChoose={() => goTo(entry)}
            />
          ))}
        </ul>
        {queue.showMore && (
          <Button size="small" onClick={queue.showMore}>
            {t.showMore}
          </Button>
        )}
        <Note className={styles.keys}>{t.keys}</Note>
      </Stack>
      {current && (
        <CaseView
          key={caseKey(current)}
          name={{ kind: current.kind, id: current.id }}
          onDecided={() => goTo(next ?? findNext(entries.slice(0, place), -1, 1) ?? current)}
        />
      )}
    </div>
  );
}

export function Queue({ kind }: { kind?: CaseKind }): ReactNode {
  const t = useTexts(deskTexts);
  const queue = useShownQueue(kind);
  return (
    <Loaded from={queue}>
      {(entries) =>
        entries.length === 0 ? (
          <EmptyState icon={ShieldCheck} title={t.empty} />
        ) : (
          <Workplace entries={entries} queue={queue} />
        )
      }
    </Loaded>
  );
}
