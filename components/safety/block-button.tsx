import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import type { Person } from '@/lib/domain/account/account';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { setBlocked, useBlocked } from '@/stores/safety/safety';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';

export function BlockButton({ person }: { person: Person }): ReactNode {
  const t = useTexts(safetyTexts);
  const isBlocked = useBlocked().data?.some(({ id }) => id === person.id);
  if (isBlocked) {
    return (
      <Button
        size="small"
        onClick={() => setBlocked({ accountId: person.id, isBlocked: false }).catch(showFailure)}
      >
        {t.unblock}
      </Button>
    );
  }
  return (
    <ActionButton
      label={t.block}
      title={t.confirmBlock(person.username)}
      variant="quiet"
      isDestructive
      onConfirm={() => setBlocked({ accountId: person.id, isBlocked: true })}
    >
      <p>{t.blockEffect}</p>
    </ActionButton>
  );
}
