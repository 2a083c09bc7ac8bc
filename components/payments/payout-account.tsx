import { useEffect, type ReactNode } from 'react';
import { CurrentPasswordField } from '@/components/account/current-password-field';
import { Badge } from '@/components/ui/content/badge';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { payoutTexts } from '@/lib/i18n/en/payouts';
import { checkPayoutAccount, openPayoutAccount } from '@/stores/payments/payouts';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { leaveSite } from '@/stores/shell/overlay-entry';

export function PayoutAccount({
  state,
}: {
  state: 'not-needed' | 'none' | 'begun' | 'ready';
}): ReactNode {
  const t = useTexts(payoutTexts).account;

  // The seller may be back from the provider ahead of its webhook.
  useEffect(() => {
    if (state === 'begun') checkPayoutAccount().catch(showFailure);
  }, [state]);

  const isNeeded = state !== 'not-needed';
  const badge = isNeeded && (
    <Badge tone={state === 'ready' ? 'green' : 'yellow'}>{t.badges[state]}</Badge>
  );
  return (
    <Panel title={t.title} aside={badge}>
      <p>{t.states[state]}</p>
      {isNeeded && (
        <Row>
          <ActionButton
            label={t.actions[state]}
            variant={state === 'ready' ? 'secondary' : 'primary'}
            initial={{ currentPassword: '' }}
            onConfirm={(form) =>
              openPayoutAccount(form).then((url) => leaveSite(() => location.assign(url)))
            }
          >
            <p>{t.leaving}</p>
            <CurrentPasswordField />
          </ActionButton>
        </Row>
      )}
    </Panel>
  );
}
