import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Panel } from '@/components/ui/layout/panel';
import type { Capabilities } from '@/lib/domain/capabilities';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { DECLINED_CARD, SUCCESSFUL_CARD } from '@/lib/payments/test-cards';
import { useLiveCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import type { CardFieldProps } from './card-reader';
import { DemoCardField } from './demo-card-field';
import { StripeCardField } from './stripe-card-field';

export function PaymentPanel({ onReady }: CardFieldProps): ReactNode {
  const t = useTexts(checkoutTexts);

  function hintFor({ provider, publishableKey }: Capabilities): string {
    if (provider === 'stripe') return t.realCardHint;
    if (provider === 'stripe-test' || !publishableKey)
      return t.testCardHint(SUCCESSFUL_CARD, DECLINED_CARD);
    return publishableKey.startsWith('pk_live_')
      ? t.unchargedHint
      : `${t.unchargedHint} ${t.anyTestCard(SUCCESSFUL_CARD)}`;
  }

  return (
    <Panel title={t.payment}>
      <Loaded from={useLiveCapabilities()}>
        {(capabilities) => (
          <>
            {capabilities.publishableKey ? (
              <StripeCardField publishableKey={capabilities.publishableKey} onReady={onReady} />
            ) : (
              <DemoCardField onReady={onReady} />
            )}
            <Note>{hintFor(capabilities)}</Note>
          </>
        )}
      </Loaded>
      <Note>
        <strong>{t.protection.title}</strong> {t.protection.text}
      </Note>
    </Panel>
  );
}
