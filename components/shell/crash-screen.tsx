import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { BASE_PATH } from '@/lib/build-settings';
import { commonTexts } from '@/lib/i18n/en/common';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/shell/language';

/** Both ways out load the page afresh, since the running one cannot be trusted. */
export function CrashScreen(): ReactNode {
  const t = useTexts(shellTexts).crash;
  const { reload } = useTexts(commonTexts);
  return (
    <main>
      <EmptyState isPage icon={TriangleAlert} title={t.title} text={t.text}>
        <Button variant="primary" onClick={() => location.reload()}>
          {reload}
        </Button>
        <a href={`${BASE_PATH}/`} className={buttonClass({})}>
          {t.home}
        </a>
      </EmptyState>
    </main>
  );
}
