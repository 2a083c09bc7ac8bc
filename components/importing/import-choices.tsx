import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Checkbox, FieldGroup } from '@/components/ui/forms/choice';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { Panel } from '@/components/ui/layout/panel';
import type { ListedField } from '@/lib/domain/importing/import-choices';
import { LIMITS } from '@/lib/domain/limits';
import { VAT_RATES } from '@/lib/domain/orders/vat-rate';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { importTexts } from '@/lib/i18n/en/import';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';
import styles from './import-choices.module.css';
import type { ImportState } from './use-import';
/** More would be no help: the rest take the value for all rows. */
const MOST_MAPPED = 60;

function useOptions(blank: string): Record<ListedField, [string, string][]> {
  const { categories, conditions } = useTexts(commonTexts);
  const { vatRates } = useTexts(sellingTexts);
  return {
    category: [['', blank], ...Object.entries(categories)],
    condition: [['', blank], ...Object.entries(conditions)],
    vatRate: [['', blank], ...VAT_RATES.map((rate): [string, string] => [rate, vatRates[rate]])],
  };
}

function Meanings({
  state: { unknownValues, choices, choose },
}: {
  state: ImportState;
}): ReactNode {
  const { choices: t, fields } = useTexts(importTexts);
  const options = useOptions(t.unmapped);
  if (unknownValues.length === 0) return null;
  return (
    <FieldGroup label={t.unknown}>
      <div className={styles.columns}>
        {unknownValues.slice(0, MOST_MAPPED).map(({ key, field, value, rowCount }) => (
          <SelectField
            key={key}
            name={key}
            label={t.meaning(fields[field], isolated(value.slice(0, LIMITS.shortText)), rowCount)}
            options={options[field]}
            value={choices.meanings[key] ?? ''}
            onChange={({ target }) =>
              choose({ meanings: { ...choices.meanings, [key]: target.value } })
            }
          />
        ))}
      </div>
    </FieldGroup>
  );
}

/** What the file does not say, or says in words of its own. */
export function ImportChoicesPanel({ state }: { state: ImportState }): ReactNode {
  const { choices: t, fields } = useTexts(importTexts);
  const { choices, choose, longTitles } = state;
  const options = useOptions(t.asInFile);
  const listed: ListedField[] = useMember().business
    ? ['category', 'condition', 'vatRate']
    : ['category', 'condition'];
  const setForAll = (field: string, value: string): void =>
    choose({ forAll: { ...choices.forAll, [field]: value } });

  return (
    <Panel title={t.title} subtitle={t.lead}>
      <div className={styles.columns}>
        <TextField
          name="location"
          label={t.forAll(fields.location)}
          autoComplete="address-level2"
          maxLength={LIMITS.shortText}
          value={choices.forAll.location}
          onChange={({ target }) => setForAll('location', target.value)}
        />
        {listed.map((field) => (
          <SelectField
            key={field}
            name={field}
            label={t.forAll(fields[field])}
            options={options[field]}
            value={choices.forAll[field]}
            onChange={({ target }) => setForAll(field, target.value)}
          />
        ))}
      </div>
      <Meanings state={state} />
      {longTitles > 0 && (
        <Checkbox
          name="shortensTitles"
          label={t.shorten(longTitles, LIMITS.title)}
          checked={choices.shortensTitles}
          onChange={({ target }) => choose({ shortensTitles: target.checked })}
        />
      )}
    </Panel>
  );
}
