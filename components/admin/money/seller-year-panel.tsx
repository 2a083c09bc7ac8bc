import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { download } from '@/components/ui/controls/download';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { now, stockholmDay } from '@/lib/domain/time';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { exportSellerYear } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';

/** This year, and the seven that books are kept for. */
const YEARS_OFFERED = 8;

export function SellerYearPanel(): ReactNode {
  const t = useTexts(adminMoneyTexts).year;
  const [thisYear] = useState(() => parseInt(stockholmDay(now())));
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => String(thisYear - ago));
  const form = useForm({
    initial: { year: String(thisYear), euroRate: '11' },
    onSubmit: async ({ year, euroRate }) =>
      download(`sellers-${year}.csv`, await exportSellerYear({ year: Number(year), euroRate })),
  });
  return (
    <Panel title={t.title}>
      <Note>{t.lead}</Note>
      <Form form={form}>
        <SelectField
          name="year"
          label={t.year}
          options={years.map((year): [string, string] => [year, year])}
        />
        <TextField name="euroRate" label={t.rate} hint={t.rateHint} inputMode="decimal" required />
        <FormAlert />
        <Row>
          <SubmitButton variant="secondary">
            <Download />
            {t.export}
          </SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}
