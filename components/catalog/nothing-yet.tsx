import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';

/** For a marketplace with nothing for sale. */
export function NothingYet(): ReactNode {
  const { title, text, action } = useTexts(commonTexts).nothingYet;
  return (
    <EmptyState icon={Sparkles} title={title} text={text}>
      <ButtonLink href="/sell" variant="primary">
        {action}
      </ButtonLink>
    </EmptyState>
  );
}
