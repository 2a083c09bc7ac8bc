'use client';

import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Page } from '@/components/ui/layout/page';
import { StatCard, StatCards } from '@/components/ui/layout/stat-card';
import { formatMoney, ore } from '@/lib/domain/money';
import { payoutTexts } from '@/lib/i18n/en/payouts';
import { usePayouts } from '@/stores/payments/payouts';
import { useTexts } from '@/stores/shell/language';
import { PayoutAccount } from './payout-account';
import { StatementPanel } from './statement-panel';

export function PayoutsScreen(): ReactNode {
  const t = useTexts(payoutTexts);
  return (
    <Page title={t.title} lead={t.lead} width="medium">
      <Loaded from={usePayouts()}>
        {(payouts) => (
          <>
            <StatCards>
              {(['held', 'due', 'paid'] as const).map((place) => (
                <StatCard key={place} {...t[place]}>
                  {formatMoney(ore(Math.max(0, payouts[place])))}
                </StatCard>
              ))}
            </StatCards>
            {payouts.due < 0 && (
              <Alert tone="yellow">{t.debt(formatMoney(ore(-payouts.due)))}</Alert>
            )}
            <PayoutAccount state={payouts.account} />
            <StatementPanel />
          </>
        )}
      </Loaded>
    </Page>
  );
}
