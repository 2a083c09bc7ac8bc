import type { ReactNode } from 'react';
import { Note, UserText } from '@/components/ui/content/text';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import type { ModeratedListing } from '@/lib/domain/admin/moderation';
import { formatDateTime } from '@/lib/i18n/format';
import { DismissButton, Evidence, ReportBadge } from '../messages/report-parts';
import { ListingContents } from './listing-contents';

/** Shown here rather than in the shop, where a rejected listing has no page. */
export function ListingDialog({
  listing,
  onClose,
}: {
  listing: ModeratedListing;
  onClose: () => void;
}): ReactNode {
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
        <ListingContents listing={listing} />
      </Stack>
    </Dialog>
  );
}
