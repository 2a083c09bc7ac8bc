import { useState, type ReactNode } from 'react';
import { selectionTexts } from '@/lib/i18n/en/selection';
import { useTexts } from '@/stores/shell/language';
import { Checkbox } from '../forms/choice';
import { Row } from '../layout/layout';
import styles from './selection.module.css';

export interface Selection<Item = unknown> {
  /** Only rows on screen count, so that nothing unseen is acted on. */
  ids: string[];
  /** Those rows, as they were when they were ticked. */
  items: Item[];
  isAll: boolean;
  set: (id: string, isSelected: boolean) => void;
  setAll: (isSelected: boolean) => void;
}

export function useSelection<Item extends { id: string }>(rows: Item[]): Selection<Item> {
  const [ticked, setTicked] = useState<Item[]>([]);
  const items = ticked.filter(({ id }) => rows.some((row) => row.id === id));
  return {
    ids: items.map(({ id }) => id),
    items,
    isAll: items.length === rows.length,
    set: (id, isSelected) =>
      setTicked([
        ...items.filter((item) => item.id !== id),
        ...rows.filter((row) => isSelected && row.id === id),
      ]),
    setAll: (isSelected) => setTicked(isSelected ? rows : []),
  };
}

/** Select all, and the bulk actions once something is selected. */
export function SelectionBar({
  selection,
  children,
}: {
  selection: Selection;
  children: ReactNode;
}): ReactNode {
  const t = useTexts(selectionTexts);
  return (
    <Row gap={3} className={styles.bar}>
      <Checkbox
        label={t.all}
        checked={selection.isAll}
        onChange={(event) => selection.setAll(event.target.checked)}
      />
      {selection.ids.length > 0 && children}
    </Row>
  );
}

interface SelectableProps {
  selection: Selection;
  id: string;
  name: string;
  children: ReactNode;
}

/** A row's first cell, with its checkbox. */
export function Selectable({ selection, id, name, children }: SelectableProps): ReactNode {
  const t = useTexts(selectionTexts);
  return (
    <div className={styles.cell}>
      <Checkbox
        label={null}
        aria-label={t.one(name)}
        checked={selection.ids.includes(id)}
        onChange={(event) => selection.set(id, event.target.checked)}
      />
      {children}
    </div>
  );
}
