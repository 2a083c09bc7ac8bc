import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Column<Item> {
  header: string;

  cell: (item: Item) => ReactNode;
  /** `main` takes the spare width. It and `actions` need no label on a phone. A `name` may break anywhere. */
  kind?: 'main' | 'name' | 'number' | 'actions';
}

interface DataTableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: Item[];
  keyOf: (item: Item) => string | number;
  /** By default, when it has more than four columns. */
  isWide?: boolean;
}

/** A table whose rows become cards when there is no room for its columns. */
export function DataTable<Item>({
  label,
  columns,
  items,
  keyOf,
  isWide = columns.length > 4,
}: DataTableProps<Item>): ReactNode {
  return (
    <div className={styles.frame}>
      <table aria-label={label} className={clsx(styles.table, isWide && styles.wide)}>
        <thead>
          <tr>
            {columns.map(({ header, kind }) => (
              <th key={header} scope="col" className={kind && styles[kind]}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)}>
              {columns.map(({ header, cell, kind }) => (
                <td key={header} data-label={header} className={kind && styles[kind]}>
                  <div>{cell(item)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
