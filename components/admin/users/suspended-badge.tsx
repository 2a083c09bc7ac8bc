import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import type { ModeratedPerson } from '@/lib/domain/admin/moderation';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { useTexts } from '@/stores/shell/language';

export function SuspendedBadge({ person }: { person: ModeratedPerson | null }): ReactNode {
  const t = useTexts(adminUserTexts);
  return person?.isSuspended && <Badge tone="red">{t.statuses.suspended}</Badge>;
}
