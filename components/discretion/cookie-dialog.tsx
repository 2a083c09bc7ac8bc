import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { consentTo, OPTIONAL_COOKIES } from '@/lib/domain/discretion/consent';
import { cookieTexts } from '@/lib/i18n/en/cookies';
import { chooseCookies } from '@/stores/cookie-choice';
import { useConsent } from '@/stores/discretion/consent';
import { useTexts } from '@/stores/shell/language';

export function CookieDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(cookieTexts);
  const cookies = useConsent((consent) => consent.cookies);

  function save(form: HTMLFormElement): void {
    const ticked = new FormData(form);
    chooseCookies(consentTo((category) => ticked.has(category)));
    onClose();
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <Form onSubmit={(event) => save(event.currentTarget)}>
        <Checkbox name="necessary" checked disabled {...t.categories.necessary} />
        {OPTIONAL_COOKIES.map((category) => (
          <Checkbox
            key={category}
            name={category}
            defaultChecked={cookies?.[category]}
            {...t.categories[category]}
          />
        ))}
        <SubmitButton>{t.save}</SubmitButton>
      </Form>
    </Dialog>
  );
}
