import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Loaded } from '@/components/ui/feedback/loaded';
import { SelectField } from '@/components/ui/forms/field';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Row, Stack } from '@/components/ui/layout/layout';
import { StatCard, StatCards } from '@/components/ui/layout/stat-card';
import { PERIODS, type Analytics, type Period } from '@/lib/domain/admin/analytics';
import { formatMoney } from '@/lib/domain/money';
import { oneOf } from '@/lib/domain/one-of';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { formatCount, formatDecimal } from '@/lib/i18n/format';
import { useAnalytics } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import styles from './analytics-section.module.css';

type Month = Analytics['months'][number];

function Figures({ analytics }: { analytics: Analytics }): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { orders, revenue, fees, averageOrder, conversion, views } = analytics;
  return (
    <StatCards>
      <StatCard label={t.orders}>{formatCount(orders)}</StatCard>
      <StatCard label={t.revenue}>{formatMoney(revenue)}</StatCard>
      <StatCard label={t.fees}>{formatMoney(fees)}</StatCard>
      <StatCard label={t.average}>{formatMoney(averageOrder)}</StatCard>
      <StatCard label={t.conversion} note={t.conversionNote(views)}>
        {conversion === null ? '–' : `${formatDecimal(conversion * 100)}\u00a0%`}
      </StatCard>
    </StatCards>
  );
}

function MonthlyTrends({ months }: { months: Month[] }): ReactNode {
  const t = useTexts(adminOrderTexts);
  const highest = Math.max(1, ...months.map(({ revenue }) => revenue));
  const columns: Column<Month>[] = [
    { header: t.columns.month, cell: ({ month }) => month },
    { header: t.columns.orders, kind: 'number', cell: ({ orders }) => formatCount(orders) },
    { header: t.columns.revenue, kind: 'number', cell: ({ revenue }) => formatMoney(revenue) },
    { header: t.columns.fees, kind: 'number', cell: ({ fees }) => formatMoney(fees) },
  ];
  return (
    <Stack>
      <h2>{t.trends}</h2>
      <div role="img" aria-label={t.chart} className={styles.chart}>
        {months.map(({ month, revenue }) => (
          <div key={month} title={`${month}: ${formatMoney(revenue)}`}>
            <div className={styles.bar} style={{ height: `${(revenue / highest) * 100}%` }} />
            <span>{month.slice(5)}</span>
          </div>
        ))}
      </div>
      <DataTable label={t.trends} columns={columns} items={months} keyOf={({ month }) => month} />
    </Stack>
  );
}

function TopProducts({ products }: { products: Analytics['topProducts'] }): ReactNode {
  const t = useTexts(adminOrderTexts);
  const columns: Column<(typeof products)[number]>[] = [
    { header: t.columns.product, kind: 'main', cell: ({ title }) => title },
    { header: t.columns.units, kind: 'number', cell: ({ units }) => formatCount(units) },
    { header: t.columns.revenue, kind: 'number', cell: ({ revenue }) => formatMoney(revenue) },
  ];
  return (
    <Stack>
      <h2>{t.topProducts}</h2>
      {products.length === 0 ? (
        <Note>{t.noSales}</Note>
      ) : (
        <DataTable
          label={t.topProducts}
          columns={columns}
          items={products}
          keyOf={({ listingId }) => listingId}
        />
      )}
    </Stack>
  );
}

export function AnalyticsSection(): ReactNode {
  const t = useTexts(adminOrderTexts);
  const [period, setPeriod] = useState<Period>('all');
  return (
    <>
      <Row spread gap={4}>
        <Note>{t.scope}</Note>
        <SelectField
          name="period"
          label={t.period}
          hideLabel
          options={t.periods}
          value={period}
          onChange={(event) => setPeriod(oneOf(PERIODS, event.target.value) ?? 'all')}
        />
      </Row>
      <Loaded from={useAnalytics({ period })}>
        {(analytics) => (
          <>
            <Figures analytics={analytics} />
            <div className={styles.tables}>
              <MonthlyTrends months={analytics.months} />
              <TopProducts products={analytics.topProducts} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
