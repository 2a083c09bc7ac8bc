import type { ReactNode } from 'react';
import { ThreadMessages, ViewThreadButton } from '@/components/admin/messages/message-summary';
import { ListingBadge, ListingContents } from '@/components/admin/products/listing-contents';
import { CaseSteps } from '@/components/orders/case-steps';
import { OrderLines } from '@/components/orders/order-lines';
import { ParcelTimeline } from '@/components/orders/parcel-timeline';
import { ReviewWords } from '@/components/orders/review-words';
import { SaleFigures } from '@/components/orders/sale-figures';
import { StatusBadge } from '@/components/orders/status-badge';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Columns } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { type ModeratedListing, type ModeratedMessage } from '@/lib/domain/admin/moderation';
import type { CaseFile } from '@/lib/domain/moderation/case-file';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { adminMessageTexts } from '@/lib/i18n/en/admin-messages';
import { deskTexts } from '@/lib/i18n/en/desk';
import { orderTexts } from '@/lib/i18n/en/orders';
import { openParcelThread, openThread } from '@/stores/admin/admin';
import type { Live } from '@/stores/market/live-store';
import { useParcelThread, useThreadAround } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { BulkButtons } from '../bulk-buttons';
import { MemberLink } from '../member/member-link';

/** How many messages on each side are shown without asking. */
const REACH = 5;

function Conversation({
  from,
  openAll,
}: {
  from: Live<ModeratedMessage[]>;
  openAll: () => Promise<ModeratedMessage[]>;
}): ReactNode {
  const t = useTexts(deskTexts);
  const { viewThread, logged } = useTexts(adminMessageTexts);
  return (
    <Panel
      title={t.conversation}
      subtitle={logged}
      aside={<ViewThreadButton label={viewThread} open={openAll} />}
    >
      <Loaded from={from}>{(messages) => <ThreadMessages messages={messages} />}</Loaded>
    </Panel>
  );
}

function MessageSubject({ messageId }: { messageId: string }): ReactNode {
  return (
    <Conversation
      from={useThreadAround({ messageId, reach: REACH })}
      openAll={() => openThread({ messageId })}
    />
  );
}

function ProblemSubject({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const { number } = useTexts(orderTexts);
  const { id: parcelId, orderId, status, lines, problem } = parcel;
  return (
    <>
      <Panel title={number(referenceOf(orderId))} aside={<StatusBadge status={status} />}>
        <OrderLines lines={lines} />
        {problem && <CaseSteps problem={problem} />}
        <Columns gap={5}>
          <ParcelTimeline parcel={parcel} />
          <SaleFigures parcel={parcel} isForStaff />
        </Columns>
      </Panel>
      <Conversation
        from={useParcelThread({ parcelId, reach: 2 * REACH })}
        openAll={() => openParcelThread({ parcelId })}
      />
    </>
  );
}

function ListingSubject({
  listing,
  batch,
}: {
  listing: ModeratedListing;
  batch: CaseFile['batch'];
}): ReactNode {
  const t = useTexts(deskTexts);
  return (
    <Panel title={listing.title} subtitle={t.asItIs} aside={<ListingBadge listing={listing} />}>
      <ListingContents listing={listing} />
      {batch && batch.count > 1 && (
        <Panel tone="sunken">
          <p>{t.fromImport(isolated(batch.name), batch.count)}</p>
          <BulkButtons
            among={{ batchId: batch.id }}
            count={batch.count}
            seenAt={listing.updatedAt}
          />
        </Panel>
      )}
    </Panel>
  );
}

/** What the case is about, as it is now. */
export function CaseSubject({ file }: { file: CaseFile }): ReactNode {
  const { targets } = useTexts(deskTexts);
  const { listing, batch, message, parcel, reports, decision } = file;
  if (listing) return <ListingSubject listing={listing} batch={batch} />;
  if (message) return <MessageSubject messageId={message.id} />;
  const isOfReview = (reports[0]?.kind ?? decision?.targetKind) === 'review';
  if (!isOfReview) return parcel && <ProblemSubject parcel={parcel} />;
  return (
    parcel?.review && (
      <Panel title={targets.review} subtitle={<MemberLink person={parcel.seller} />}>
        <ReviewWords review={parcel.review} />
        <OrderLines lines={parcel.lines} />
      </Panel>
    )
  );
}
