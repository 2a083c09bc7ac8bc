import { useState, type ReactNode } from 'react';
import { selectionTexts } from '@/lib/i18n/en/selection';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { Note } from '../content/text';
import { Checkbox } from '../forms/choice';
import { Row } from '../layout/layout';
import { Button } from './button';
import styles from './selection.module.css';

export interface Selection<Item = unknown> {
  /** Only rows on screen count, so that nothing unseen is acted on, unless all that match are asked for. */
  ids: string[];
  /** The ticked rows on screen, as they were when they were ticked. */
  items: Item[];
  isAll: boolean;
  set: (id: string, isSelected: boolean) => void;
  setAll: (isSelected: boolean) => void;
  /** Set when the list has more than is selected. */
  more: { total: number; select: () => Promise<void> } | null;
}

/** The list that the rows on screen are a page of. */
interface WholeList {
  total: number;
  /** Changes with the tab and the search, which ends a selection of the whole list. */
  listKey: string;
  findIds: () => Promise<string[]>;
}

export function useSelection<Item extends { id: string }>(
  rows: Item[],
  list?: WholeList,
): Selection<Item> {
  const [ticked, setTicked] = useState<Item[]>([]);
  const [whole, setWhole] = useState<{ listKey: string; ids: string[] } | null>(null);
  if (whole && whole.listKey !== list?.listKey) setWhole(null);
  const items = ticked.filter(({ id }) => rows.some((row) => row.id === id));
  const ids =
    whole?.ids ?? rows.map(({ id }) => id).filter((id) => items.some((item) => item.id === id));
  const isAll = rows.every(({ id }) => ids.includes(id));

  async function selectWhole({ listKey, findIds }: WholeList): Promise<void> {
    setWhole({ listKey, ids: await findIds() });
    setTicked([]);
  }

  return {
    ids,
    items,
    isAll,
    set(id, isSelected) {
      if (whole)
        return setWhole({
          ...whole,
          ids: isSelected ? [...ids, id] : ids.filter((other) => other !== id),
        });
      setTicked([
        ...items.filter((item) => item.id !== id),
        ...rows.filter((row) => isSelected && row.id === id),
      ]);
    },
    setAll(isSelected) {
      setWhole(null);
      setTicked(isSelected ? rows : []);
    },
    more:
      list && !whole && list.total > rows.length
        ? { total: list.total, select: () => selectWhole(list) }
        : null,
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
      {selection.ids.length > 0 && (
        <>
          <Note role="status">{t.selected(selection.ids.length)}</Note>
          {selection.more && (
            <Button
              size="small"
              variant="quiet"
              onClick={() => selection.more?.select().catch(showFailure)}
            >
              {t.allMatching(selection.more.total)}
            </Button>
          )}
          {children}
        </>
      )}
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
