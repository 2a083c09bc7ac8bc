import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { consentTo, OPTIONAL_COOKIES } from '@/lib/domain/discretion/consent';
import { cookieTexts } from '@/lib/i18n/en/cookies';
import { chooseCookies, useConsent } from '@/stores/discretion/consent';
import { useTexts } from '@/stores/shell/language';

export function CookieDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(cookieTexts);
  const cookies = useConsent((consent) => consent.cookies);

  const form = useForm({
    initial: consentTo((category) => Boolean(cookies?.[category])),
    onSubmit(ticked) {
      chooseCookies(consentTo((category) => ticked[category]));
      onClose();
    },
  });

  return (
    <Dialog title={t.title} onClose={onClose}>
      <Form form={form}>
        <Checkbox name="necessary" disabled {...t.categories.necessary} />
        {OPTIONAL_COOKIES.map((category) => (
          <Checkbox
            key={category}
            name={category}

            {...t.categories[category]}
          />
        ))}
        <SubmitButton>{t.save}</SubmitButton>
      </Form>
    </Dialog>
  );
}
