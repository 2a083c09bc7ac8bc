import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note, UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import type { Report } from '@/lib/domain/safety/report';
import { adminTexts } from '@/lib/i18n/en/admin';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { dismissReport } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

export function ReportBadge({ report }: { report: Report }): ReactNode {
  const { reported } = useTexts(adminTexts);
  return <Badge tone="red">{reported(useTexts(safetyTexts).reasons[report.reason])}</Badge>;
}

export function DismissButton({ report }: { report: Report }): ReactNode {
  const t = useTexts(adminTexts);
  return (
    <Button
      size="small"
      onClick={() =>
        dismissReport({ reportId: report.id }).then(() => showNotice(t.dismissed), showFailure)
      }
    >
      {t.dismiss}
    </Button>
  );
}

export function Evidence({ report: { evidence } }: { report: Report }): ReactNode {
  const t = useTexts(adminTexts);
  return (
    evidence && (
      <div>
        <Note>{t.whenReported}</Note>
        <UserText>{evidence}</UserText>
      </div>
    )
  );
}
