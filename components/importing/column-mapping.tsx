import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/feedback/alert';
import { SelectField } from '@/components/ui/forms/field';
import { Panel } from '@/components/ui/layout/panel';
import { recogniseHeader } from '@/lib/domain/importing/import-labels';
import { IMPORT_FIELDS } from '@/lib/domain/importing/import-row';
import { oneOf } from '@/lib/domain/one-of';
import { importTexts } from '@/lib/i18n/en/import';
import { findClash, type Mapping } from '@/lib/spreadsheet/sheet';
import { useTexts } from '@/stores/shell/language';
import styles from './column-mapping.module.css';
import type { Source } from './use-import';

export function ColumnMapping({
  source: { sheet, mapping },
  onChange,
}: {
  source: Source;
  onChange: (mapping: Mapping) => void;
}): ReactNode {
  const { columns: t, fields, problemsColumn } = useTexts(importTexts);
  const clash = findClash(mapping);
  const used = [...sheet.headers.keys()].filter(
    (column) => sheet.rows.some(({ cells }) => cells[column]) || mapping[column],
  );
  const nameOf = (column: number): string => sheet.headers[column] || t.unnamed(column + 1);
  const leftOut = used
    .filter((column) => !mapping[column])
    .map(nameOf)
    .filter((name) => name !== problemsColumn);

  return (
    <Panel title={t.title}>
      {clash && <Alert tone="red">{t.clash(fields[clash])}</Alert>}
      {sheet.headers.every((header) => !recogniseHeader(header)) && (
        <Alert tone="yellow">{t.unknownHeader}</Alert>
      )}
      {leftOut.length > 0 && <Alert tone="yellow">{t.leftOut(leftOut.join(', '))}</Alert>}
      <div className={styles.columns}>
        {used.map((column) => (
          <SelectField
            key={column}
            label={nameOf(column)}
            options={{ '': t.ignore, ...fields }}
            value={mapping[column] ?? ''}
            onChange={(event) =>
              onChange(mapping.with(column, oneOf(IMPORT_FIELDS, event.target.value)))
            }
          />
        ))}
      </div>
    </Panel>
  );
}
