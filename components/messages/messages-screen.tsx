'use client';

import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { LoadingPage } from '@/components/ui/feedback/loaded';
import { DocumentTitle } from '@/components/ui/layout/page';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { messageTexts } from '@/lib/i18n/en/messages';
import { threadPath, withQuery } from '@/lib/routing/routes';
import { contactAboutParcel, contactSeller } from '@/stores/messages/threads';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './panes.module.css';
import { ThreadList } from './thread-list';

/** With `?listing=` or `?parcel=`, goes on to the thread with the other party. */
function useThreadOpener(): { isOpening: boolean; failure?: Failure } {
  const leadOn = useLeadOn();
  const { listing, parcel, offer } = Object.fromEntries(useQueryParams());
  const [failure, setFailure] = useState<Failure>();

  useEffect(() => {
    const opening = listing
      ? contactSeller({ listingId: listing, postsCard: !offer })
      : parcel
        ? contactAboutParcel({ parcelId: parcel })
        : null;
    opening?.then(
      (id) => leadOn(withQuery(threadPath(id), { offer: (offer && listing) ?? null }), 'replace'),
      (error: unknown) => setFailure(toFailure(error)),
    );
  }, [listing, parcel, offer, leadOn]);

  const isAsked = Boolean(listing || parcel);
  return { isOpening: isAsked && !failure, failure: isAsked ? failure : undefined };
}

export function MessagesScreen(): ReactNode {
  const t = useTexts(messageTexts);
  const { isOpening, failure } = useThreadOpener();
  if (isOpening) return <LoadingPage />;
  return (
    <div className={styles.panes}>
      <DocumentTitle>{t.title}</DocumentTitle>
      <ThreadList heading={<h1 className={styles.heading}>{t.title}</h1>}>
        <FailureAlert failure={failure} />
      </ThreadList>
      <Note className={clsx(styles.wideOnly, styles.placeholder)}>{t.choose}</Note>
    </div>
  );
}
