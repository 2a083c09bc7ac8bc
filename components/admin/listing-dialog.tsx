import type { ReactNode } from 'react';
import { Note, UserText } from '@/components/ui/content/text';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import type { ModeratedListing } from '@/lib/domain/admin/moderation';
import { variantLabel } from '@/lib/domain/catalog/variants';
import { formatMoney } from '@/lib/domain/money';
import { adminProductTexts } from '@/lib/i18n/en/admin-products';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import { DismissButton, Evidence, Pictures, ReportBadge } from './report-parts';

/** Shown here rather than in the shop, where a rejected listing has no page. */
export function ListingDialog({
  listing,
  onClose,
}: {
  listing: ModeratedListing;
  onClose: () => void;
}): ReactNode {
  const t = useTexts(adminProductTexts);
  const { fields } = useTexts(sellingTexts);
  const { categories, conditions } = useTexts(commonTexts);
  return (
    <Dialog title={listing.title} size="wide" onClose={onClose}>
      <Stack>
        {listing.openReports.map((report) => (
          <Panel key={report.id} tone="sunken">
            <Row spread>
              <ReportBadge report={report} />
              <Note>{formatDateTime(report.createdAt)}</Note>
              <DismissButton report={report} />
            </Row>
            {report.details && <UserText>{report.details}</UserText>}
            <Evidence report={report} />
          </Panel>
        ))}
        <Pictures pictures={listing.images} />
        <UserText>{listing.description}</UserText>
        <Facts>
          <Fact label={t.columns.seller}>{listing.seller?.username ?? null}</Fact>
          <Fact label={t.columns.price}>{formatMoney(listing.price)}</Fact>
          <Fact label={fields.stock}>{listing.stock}</Fact>
          <Fact label={fields.category}>{categories[listing.category]}</Fact>
          <Fact label={fields.condition}>{conditions[listing.condition]}</Fact>
          {(
            ['location', 'brand', 'size', 'colour', 'material', 'manufacturer', 'safety'] as const
          ).map((name) => (
            <Fact key={name} label={fields[name]}>
              {listing[name]}
            </Fact>
          ))}
          <Fact label={t.rejectedFor}>{listing.rejectionReason}</Fact>
        </Facts>
        {listing.variants.length > 1 && (
          <>
            <h3>{t.variants(listing.variants.length)}</h3>
            <Facts>
              {listing.variants.map((variant) => (
                <Fact key={variant.id} label={variantLabel(variant) || '–'}>
                  {formatMoney(variant.price)}
                </Fact>
              ))}
            </Facts>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
