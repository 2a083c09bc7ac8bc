import { use, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { download } from '@/components/ui/controls/download';
import { ActionButton, ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Alert } from '@/components/ui/feedback/alert';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { FormContext } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import type { CaseFile } from '@/lib/domain/moderation/case-file';
import { type CaseName, VERDICTS, type Verdict, needsReason } from '@/lib/domain/moderation/desk';
import { reopeningOf } from '@/lib/domain/moderation/statement';
import { oneOf } from '@/lib/domain/one-of';
import { referenceOf } from '@/lib/domain/reference';
import { hasGrave } from '@/lib/domain/safety/report';
import { adminTexts } from '@/lib/i18n/en/admin';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useIsOwner } from '@/stores/admin/staff-session';
import { decideCase, exportCase, reopenCase } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { DaysField, GroundsFields, NO_GROUNDS, readDays, readGrounds } from '../grounds-fields';

const KEYS = ['a', 'r'];
const BLANK = { ...NO_GROUNDS, sanction: '' };

function SanctionFields(): ReactNode {
  const t = useTexts(deskTexts);
  const { sanction } = (use(FormContext)?.values ?? BLANK) as typeof BLANK;
  return (
    <>
      <SelectField name="sanction" label={t.sanction} options={t.sanctions} />
      {sanction === 'suspension' && <DaysField />}
    </>
  );
}

interface VerdictsProps extends CaseName {
  version: string;
  isGrave: boolean;
  onDecided?: () => void;
}

function Verdicts({ kind, id, version, isGrave, onDecided }: VerdictsProps): ReactNode {
  const t = useTexts(deskTexts);
  // The case follows the market, but a decision is on what the moderator has seen.
  const [seen, setSeen] = useState(version);
  const [asked, setAsked] = useState<keyof typeof t.effects>();

  async function decide(verdict: Verdict, form = BLANK): Promise<void> {
    const sanction = oneOf(['warning', 'suspension'], form.sanction) ?? undefined;
    await decideCase({
      kind,
      id,
      version: seen,
      verdict,
      ...readGrounds(form),
      sanction,
      days: readDays(form),
    });
    onDecided?.();
  }

  return (
    <>
      {VERDICTS[kind].map((verdict, index) => (
        <Button
          key={verdict}
          variant={verdict === 'approve' ? 'primary' : 'secondary'}
          aria-keyshortcuts={KEYS[index]}
          onClick={() =>
            needsReason(verdict, isGrave) ? setAsked(verdict) : decide(verdict).catch(showFailure)
          }
        >
          {t.verdicts[verdict]}
        </Button>
      ))}
      {seen !== version && (
        <Alert
          tone="yellow"
          action={
            <Button size="small" onClick={() => setSeen(version)}>
              {t.haveLooked}
            </Button>
          }
        >
          {t.hasChanged}
        </Alert>
      )}
      {asked && (
        <ActionDialog
          label={t.verdicts[asked]}
          isDestructive={asked === VERDICTS[kind][1]}
          initial={BLANK}
          onConfirm={(form) => decide(asked, form)}
          onClose={() => setAsked(undefined)}
        >
          <p>{t.effects[asked]}</p>
          <GroundsFields
            withGround={asked === 'reject' || asked === 'uphold'}
            isForLog={asked === 'dismiss'}
          >
            {asked === 'uphold' && <SanctionFields />}
          </GroundsFields>
        </ActionDialog>
      )}
    </>
  );
}

export function CaseActions({
  file,
  onDecided,
}: {
  file: CaseFile;
  onDecided?: () => void;
}): ReactNode {
  const t = useTexts(deskTexts);
  const { reason } = useTexts(adminTexts);
  const isOwner = useIsOwner();
  const { kind, id, version, decision } = file;
  return (
    <Row>
      {version !== null && (
        <Verdicts {...{ kind, id, version, onDecided }} isGrave={hasGrave(file.reports)} />
      )}
      {decision && reopeningOf(decision) && (
        <ActionButton
          label={t.reopen}
          initial={{ reason: '' }}
          onConfirm={(form) =>
            reopenCase({ decisionId: id, ...form }).then(() => showNotice(t.reopened))
          }
        >
          <p>{t.reopenEffect}</p>
          <TextArea name="reason" label={reason} rows={2} required />
        </ActionButton>
      )}
      {isOwner && (
        <ActionButton
          label={t.export}
          variant="quiet"
          initial={{ reason: '' }}
          onConfirm={async (form) =>
            download(`case-${referenceOf(id)}.zip`, await exportCase({ kind, id, ...form }))
          }
        >
          <p>{t.exportEffect}</p>
          <TextField name="reason" label={reason} hint={t.exportReason} required />
        </ActionButton>
      )}
    </Row>
  );
}
