'use client';

import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReviewWords } from '@/components/orders/review-words';
import { Note } from '@/components/ui/content/text';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Row } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { Link } from '@/components/ui/navigation/link';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { LIMITS } from '@/lib/domain/limits';
import { adminMemberTexts } from '@/lib/i18n/en/admin-member';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { commonTexts } from '@/lib/i18n/en/common';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useReviews } from '@/stores/catalog/sellers';
import { removeReview, useMemberFile } from '@/stores/moderation/moderation';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { DecisionList } from '../case/decision-list';
import { GroundsFields, NO_GROUNDS, readGrounds } from '../grounds-fields';
import { MemberCard } from './member-card';

function ReviewsOf({ sellerId }: { sellerId: string }): ReactNode {
  const t = useTexts(adminMemberTexts);
  const { removeReview: remove } = useTexts(deskTexts);
  const { rating } = useTexts(commonTexts);
  const [page, setPage] = usePage({ history: 'replace' });
  return (
    <Panel title={t.reviews}>
      <Paged
        from={useReviews({ sellerId, page })}
        onPageChange={setPage}
        whenEmpty={<Note>{rating.none}</Note>}
      >
        {(reviews) => (
          <DividedList>
            {reviews.map(({ parcelId, ...review }) => (
              <li key={parcelId}>
                <Row spread>
                  <ReviewWords review={review} />
                  <ActionButton
                    label={remove}
                    isDestructive
                    initial={NO_GROUNDS}
                    onConfirm={(form) => removeReview({ parcelId, ...readGrounds(form) })}
                  >
                    <GroundsFields />
                  </ActionButton>
                </Row>
              </li>
            ))}
          </DividedList>
        )}
      </Paged>
    </Panel>
  );
}

export function MemberScreen(): ReactNode {
  const t = useTexts(adminMemberTexts);
  const { noMatch } = useTexts(adminUserTexts);
  const accountId = (useQueryParams().get('id') ?? '').slice(0, LIMITS.shortText);
  return (
    <>
      <Link href="/admin/users">{t.back}</Link>
      <Loaded from={useMemberFile({ accountId })}>
        {(member) =>
          member ? (
            <>
              <MemberCard member={member}>
                <DecisionList decisions={member.decisions} />
              </MemberCard>
              <ReviewsOf sellerId={member.id} />
            </>
          ) : (
            <EmptyState icon={UserX} title={noMatch} />
          )
        }
      </Loaded>
    </>
  );
}
