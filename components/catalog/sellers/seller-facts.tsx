import type { ReactNode } from 'react';
import { BlockButton } from '@/components/safety/block-button';
import { ReportButton } from '@/components/safety/report-button';
import { Note, SectionHeading } from '@/components/ui/content/text';
import { Row, Stack } from '@/components/ui/layout/layout';
import type { SellerProfile } from '@/lib/domain/account/account';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { formatDate } from '@/lib/i18n/format';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { BusinessFacts } from './business-facts';
import styles from './seller-screen.module.css';

/** The small print of a shop, and the ways to report or block it. */
export function SellerFacts({ seller }: { seller: SellerProfile }): ReactNode {
  const t = useTexts(sellerTexts);
  const { reportTitles } = useTexts(safetyTexts);
  const account = useAccount().data;
  return (
    <Stack gap={3} className={styles.section}>
      <SectionHeading>{t.about}</SectionHeading>
      <Note>{t.memberSince(formatDate(seller.createdAt))}</Note>
      {seller.business && <BusinessFacts business={seller.business} />}
      {account?.id !== seller.id && (
        <Row>
          {account && <BlockButton person={seller} />}
          <ReportButton kind="seller" targetId={seller.id} label={reportTitles.seller} />
        </Row>
      )}
    </Stack>
  );
}
