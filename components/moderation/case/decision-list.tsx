import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Row } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import type { DecisionDetails } from '@/lib/domain/moderation/case-file';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useTexts } from '@/stores/shell/language';
import { CaseView } from './case-view';
import { DecisionLine } from './decision-line';

/** Closed cases, each of which opens whole. */
export function DecisionList({ decisions }: { decisions: DecisionDetails[] }): ReactNode {
  const t = useTexts(deskTexts);
  const { view } = useTexts(adminTexts);
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      <DividedList>
        {decisions.map((decision) => (
          <li key={decision.id}>
            <Row spread>
              <DecisionLine decision={decision} />
              <Button size="small" onClick={() => setOpenId(decision.id)}>
                {view}
              </Button>
            </Row>
          </li>
        ))}
      </DividedList>
      {openId && (
        <Dialog
          title={`${t.case} #${referenceOf(openId)}`}
          size="wide"
          onClose={() => setOpenId(undefined)}
        >
          <CaseView name={{ kind: 'appeal', id: openId }} />
        </Dialog>
      )}
    </>
  );
}
