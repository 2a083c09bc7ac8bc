import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { formatCount } from '@/lib/i18n/format';
import { Stack } from '../layout/layout';
import styles from './tabs.module.css';

interface TabsProps<Name extends string> {
  label: string;
  /** Maps each tab to its label. */
  tabs: Record<Name, string>;
  counts?: Partial<Record<Name, number>>;
  current: Name;
  onChange: (tab: Name) => void;
  children: ReactNode;
}

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>(props: TabsProps<Name>): ReactNode {
  const { label, tabs, counts, current, onChange, children } = props;
  const id = useId();
  const names = Object.keys(tabs) as Name[];

  function moveByArrow(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    const next = step && names.at((names.indexOf(current) + step) % names.length);
    if (!next) return;
    onChange(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <Stack>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={moveByArrow}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {tabs[name]}
            {counts?.[name] !== undefined && ` (${formatCount(counts[name])})`}
          </button>
        ))}
      </div>
      <Stack id={id} role="tabpanel" aria-labelledby={id + current}>
        {children}
      </Stack>
    </Stack>
  );
}
