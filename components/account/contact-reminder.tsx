import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { lacksContact } from '@/lib/domain/account/account';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { useTexts } from '@/stores/shell/language';

/** For a business that has not yet said how buyers can reach it. */
export function ContactReminder(): ReactNode {
  const t = useTexts(myListingsTexts).contact;
  const { business } = useMember();
  const link = (
    <ButtonLink href="/profile" size="small">
      {t.action}
    </ButtonLink>
  );
  return (
    business &&
    lacksContact(business) && (
      <Alert tone="yellow" action={link}>
        {t.text}
      </Alert>
    )
  );
}
