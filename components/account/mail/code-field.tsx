import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Row } from '@/components/ui/layout/layout';
import { isolated } from '@/lib/domain/text';
import { mailTexts } from '@/lib/i18n/en/mail';
import { resendCode, type AwaitedCode } from '@/stores/account/mail';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

interface CodeFieldProps {
  awaited: AwaitedCode;
  wording?: 'sent' | 'maybeSent';
  onStartOver?: () => void;
}

export function CodeField({
  awaited: { ticket, sentTo },
  wording = 'sent',
  onStartOver,
}: CodeFieldProps): ReactNode {
  const t = useTexts(mailTexts).code;
  const resend = (): Promise<void> =>
    resendCode({ ticket }).then(() => showNotice(t.resent), showFailure);
  return (
    <>
      <p role="status">{t[wording](isolated(sentTo))}</p>
      <TextField
        name="code"
        label={t.label}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        required
      />
      <Row>
        <Button size="small" onClick={resend}>
          {t.resend}
        </Button>
        {onStartOver && (
          <Button size="small" variant="quiet" onClick={onStartOver}>
            {t.startOver}
          </Button>
        )}
      </Row>
    </>
  );
}
