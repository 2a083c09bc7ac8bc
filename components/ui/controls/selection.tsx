import { useState, type ReactNode } from 'react';
import { selectionTexts } from '@/lib/i18n/en/selection';
import { useTexts } from '@/stores/shell/language';
import { Checkbox } from '../forms/choice';
import { Row } from '../layout/layout';
import styles from './selection.module.css';

export interface Selection {
  /** Only rows on screen count, so that nothing unseen is acted on. */
  ids: string[];
  isAll: boolean;
  set: (id: string, isSelected: boolean) => void;
  setAll: (isSelected: boolean) => void;
}

export function useSelection(rows: { id: string }[]): Selection {
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = rows.map(({ id }) => id);
  const ids = shown.filter((id) => ticked.includes(id));
  return {
    ids,
    isAll: ids.length === shown.length,
    set: (id, isSelected) =>
      setTicked(isSelected ? [...ids, id] : ids.filter((other) => other !== id)),
    setAll: (isSelected) => setTicked(isSelected ? shown : []),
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
