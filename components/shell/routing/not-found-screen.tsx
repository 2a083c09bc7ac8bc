'use client';

import { Compass } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { LoadingPage } from '@/components/ui/feedback/loaded';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { commonTexts } from '@/lib/i18n/en/common';
import { notFoundTexts } from '@/lib/i18n/en/not-found';
import { RUNTIME_ROUTE } from '@/lib/routing/routes';
import { currentAddress, usePath } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './not-found-screen.module.css';

/** A file host also answers with this page for ids made at run time; those are sent on unseen. */
export function NotFoundScreen(): ReactNode {
  const t = useTexts(notFoundTexts);
  const { loading } = useTexts(commonTexts);
  const navigate = useNavigate();
  const path = usePath();
  const isRuntimeRoute = RUNTIME_ROUTE.test(path);

  useEffect(() => {
    if (isRuntimeRoute) navigate(currentAddress(), 'replace');
  }, [isRuntimeRoute, navigate]);

  if (isRuntimeRoute) return <LoadingPage />;
  return (
    <div className={path ? undefined : styles.unplaced}>
      <EmptyState
        isPage
        icon={Compass}
        title={t.title}
        documentTitle={path ? t.title : loading}
        text={t.text}
      >
        <Button onClick={() => (history.length > 1 ? history.back() : navigate('/'))}>
          {t.back}
        </Button>
        <ButtonLink href="/" variant="primary">
          {t.home}
        </ButtonLink>
      </EmptyState>
      <nav aria-label={t.elsewhere} className={styles.links}>
        <ButtonLink href="/products" variant="quiet">
          {t.products}
        </ButtonLink>
        <ButtonLink href="/sell" variant="quiet">
          {t.sell}
        </ButtonLink>
        <ButtonLink href="/cart" variant="quiet">
          {t.cart}
        </ButtonLink>
        <ButtonLink href="/contact" variant="quiet">
          {t.contact}
        </ButtonLink>
      </nav>
    </div>
  );
}
