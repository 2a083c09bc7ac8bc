import type { ReactNode } from 'react';
import { BlockButton } from '@/components/safety/block-button';
import { ReportButton } from '@/components/safety/report-button';
import { Avatar } from '@/components/ui/content/avatar';
import { Badge } from '@/components/ui/content/badge';
import { RatingLine } from '@/components/ui/content/rating';
import { Note, UserText } from '@/components/ui/content/text';
import { Alert } from '@/components/ui/feedback/alert';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { SellerProfile } from '@/lib/domain/account/account';
import { commonTexts } from '@/lib/i18n/en/common';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { formatDate } from '@/lib/i18n/format';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { BusinessFacts } from './business-facts';
import styles from './seller-screen.module.css';

export function SellerHeader({ seller }: { seller: SellerProfile }): ReactNode {
  const t = useTexts(sellerTexts);
  const { sellerTypes } = useTexts(commonTexts);
  const { reportTitles } = useTexts(safetyTexts);
  const account = useAccount().data;
  const { username, business, city, bio } = seller;
  return (
    <div className={styles.header}>
      <DocumentTitle>{username}</DocumentTitle>
      <Avatar person={seller} size="large" />
      <Stack gap={2} className={styles.about}>
        <h1>{username}</h1>
        <Row gap={3}>
          <Badge>{sellerTypes[seller.type]}</Badge>
          <RatingLine rating={seller.rating} withCount />
        </Row>
        <Note>
          {[city, t.memberSince(formatDate(seller.createdAt))].filter(Boolean).join(' · ')}
        </Note>
        {business && <BusinessFacts business={business} />}
        {seller.isAway && <Alert>{t.isAway}</Alert>}
        {bio && <UserText>{bio}</UserText>}
      </Stack>
      {account?.id !== seller.id && (
        <Row>
          {account && <BlockButton person={seller} />}
          <ReportButton kind="seller" targetId={seller.id} label={reportTitles.seller} />
        </Row>
      )}
    </div>
  );
}
