import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Picture } from '@/components/ui/content/picture';
import { Note, UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Stack } from '@/components/ui/layout/layout';
import type { PictureRef } from '@/lib/domain/photos/picture';
import type { Report } from '@/lib/domain/safety/report';
import { adminTexts } from '@/lib/i18n/en/admin';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { dismissReport } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import styles from './report-parts.module.css';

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

export function Pictures({ pictures }: { pictures: PictureRef[] }): ReactNode {
  const { photos } = useTexts(sellingTexts);
  return (
    <div className={styles.pictures}>
      {pictures.map((picture, index) => (
        <Picture key={picture} picture={picture} alt={photos.name(index + 1)} size="full" />
      ))}
    </div>
  );
}

export function Evidence({
  report: { evidence, pictures },
  caption,
}: {
  report: Pick<Report, 'evidence' | 'pictures'>;
  caption?: string;
}): ReactNode {
  const t = useTexts(adminTexts);
  return (
    (evidence || pictures.length > 0) && (
      <Stack gap={1}>
        <Note>{caption ?? t.whenReported}</Note>
        <UserText>{evidence}</UserText>
        <Pictures pictures={pictures} />
      </Stack>
    )
  );
}
