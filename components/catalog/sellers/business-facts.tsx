import { type ReactNode, Fragment } from 'react';
import { Note } from '@/components/ui/content/text';
import type { Business } from '@/lib/domain/account/account';
import { cardTexts } from '@/lib/i18n/en/card';
import { useTexts } from '@/stores/shell/language';
/** Who a business is, and how to reach it. */
export function BusinessFacts({ business }: { business: Business }): ReactNode {
  const t = useTexts(cardTexts).business;
  const { name, organisationNumber, address, phone, email } = business;
  return (
    <Note>
      {t(name, organisationNumber)}
      {[address, phone, email].filter(Boolean).map((line) => (
        <Fragment key={line}>
          <br />
          {line}
        </Fragment>
      ))}
    </Note>
  );
}
