import type { ReactNode } from 'react';
import { SelectField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { oneOf } from '@/lib/domain/one-of';
import { importTexts } from '@/lib/i18n/en/import';
import { ENCODINGS } from '@/lib/spreadsheet/encodings';
import type { ReadChoices, Sheet } from '@/lib/spreadsheet/sheet';
import { useTexts } from '@/stores/shell/language';

/** How the file was read, and the way to read it otherwise. */
export function ReadChoiceFields({
  sheet: { encoding, sheetName, sheetNames = [] },
  onChange,
}: {
  sheet: Sheet;
  onChange: (choices: ReadChoices) => void;
}): ReactNode {
  const t = useTexts(importTexts).source;
  return (
    <Columns>
      {encoding ? (
        <SelectField
          name="encoding"
          label={t.encoding}
          hint={t.encodingHint}
          options={t.encodings}
          value={encoding}
          onChange={({ target }) =>
            onChange({ encoding: oneOf(ENCODINGS, target.value) ?? encoding })
          }
        />
      ) : (
        <SelectField
          name="sheet"
          label={t.sheet}
          options={sheetNames.map((name): [string, string] => [name, name])}
          value={sheetName}
          onChange={({ target }) => onChange({ sheetName: target.value })}
        />
      )}
    </Columns>
  );
}
