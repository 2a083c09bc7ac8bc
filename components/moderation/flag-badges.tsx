import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import type { Flag } from '@/lib/domain/moderation/flags';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useTexts } from '@/stores/shell/language';

export function FlagBadges({ flags }: { flags: Flag[] }): ReactNode {
  const t = useTexts(deskTexts);
  const details: Partial<Record<Flag, string>> = t.flags;
  return flags.map((flag) => (
    <Badge key={flag} tone="yellow">
      {details[flag] ?? t.watchWord(flag.slice('word:'.length))}
    </Badge>
  ));
}
