'use client';

import type { ReactNode } from 'react';
import { Note, Price } from '@/components/ui/content/text';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Columns } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { StatCard, StatCards } from '@/components/ui/layout/stat-card';
import { formatMoney } from '@/lib/domain/money';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { formatDateTime } from '@/lib/i18n/format';
import { useMoney } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';
import { Chargebacks } from './chargebacks';
import { FailingJobs } from './failing-jobs';
import { LedgerCheckPanel } from './ledger-check-panel';
import { SellerYearPanel } from './seller-year-panel';

const HEADLINES = ['held', 'due', 'owedToBuyers', 'earned'] as const;
const DETAILS = [
  'fees',
  'costs',
  'losses',
  'paid',
  'withdrawn',
  'contested',
  'atProvider',
  'fromBank',
] as const;

export function MoneyScreen(): ReactNode {
  const t = useTexts(adminMoneyTexts);
  return (
    <Loaded from={useMoney()}>
      {(money) => (
        <>
          {money.restoredAt && (
            <Alert tone="yellow">{t.restored(formatDateTime(money.restoredAt))}</Alert>
          )}
          <Note>{t.providers[money.provider]}</Note>
          <StatCards>
            {HEADLINES.map((name) => (
              <StatCard key={name} label={t.figures[name]}>
                {formatMoney(money[name])}
              </StatCard>
            ))}
          </StatCards>
          <FailingJobs />
          <Chargebacks />
          <Columns>
            <Panel title={t.ledger}>
              <Facts>
                {DETAILS.map((name) => (
                  <Fact key={name} label={t.figures[name]}>
                    <Price amount={money[name]} />
                  </Fact>
                ))}
              </Facts>
            </Panel>
            <SellerYearPanel />
          </Columns>
          <LedgerCheckPanel
            hasGateway={money.provider !== 'test-cards'}
            isPaused={money.restoredAt !== null}
          />
        </>
      )}
    </Loaded>
  );
}
