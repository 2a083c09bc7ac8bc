import { Plus, Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/controls/button';
import { FieldError, TextField } from '@/components/ui/forms/field';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { VARIANT_FIELDS } from '@/lib/domain/selling/variant-form';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';
import type { VariantGrid } from './use-variant-grid';
import styles from './variant-grid.module.css';

function Combinations({ grid }: { grid: VariantGrid }): ReactNode {
  const t = useTexts(sellingTexts).variants;
  const { typed, setTyped, addTyped } = grid;

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    addTyped();
  }

  return (
    <>
      <Columns>
        {(['sizes', 'colours'] as const).map((name) => (
          <TextField
            key={name}
            name={name}
            {...t[name]}
            autoComplete="off"
            value={typed[name]}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
            onKeyDown={addOnEnter}
          />
        ))}
      </Columns>
      <Row>
        <Button size="small" onClick={addTyped}>
          {t.combine}
        </Button>
        <Button size="small" variant="quiet" onClick={grid.addRow}>
          <Plus />
          {t.addRow}
        </Button>
      </Row>
    </>
  );
}

const INPUT_MODES = { price: 'decimal', stock: 'numeric' } as const;

export function VariantGridPanel({
  grid,
  error,
}: {
  grid: VariantGrid;
  error?: string;
}): ReactNode {
  const { variants: t, fields } = useTexts(sellingTexts);
  return (
    <Panel title={t.title} subtitle={t.lead}>
      <div tabIndex={-1} data-stands-for="variants" className={styles.rows}>
        {grid.rows.map(({ key, form, errors }, index) => (
          <div key={key} role="group" aria-label={t.row(index + 1)} className={styles.row}>
            {VARIANT_FIELDS.map((field) => (
              <TextField
                key={field}
                name={`variants.${index}.${field}`}
                label={fields[field]}
                inputMode={field === 'price' || field === 'stock' ? INPUT_MODES[field] : undefined}
                autoComplete="off"
                value={form[field]}
                error={errors[field]}
                onChange={({ target }) => grid.set(key, { [field]: target.value })}
              />
            ))}
            <IconButton
              label={t.remove(index + 1)}
              disabled={grid.rows.length === 1}
              onClick={() => grid.remove(key)}
            >
              <Trash2 />
            </IconButton>
          </div>
        ))}
      </div>
      {grid.rows.some(({ errors }) => Object.keys(errors).length > 0) && (
        <FieldError>{error}</FieldError>
      )}
      <Combinations grid={grid} />
    </Panel>
  );
}
